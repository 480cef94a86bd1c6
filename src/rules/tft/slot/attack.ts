// What becomes of a face-down attack: it is shown, aborted or fizzled, or turns out to be a bluff.
import { baseOf, mention, phrase, placeArea, refuse, type Point, type Where } from "../../core";
import type { Seat, TftFigure, TftTable } from "../game";
import type { AttackCard } from "../items";
import { effectText, writeCard } from "../lines";
import { areaOf, blastOf, caughtBystanders, centreOf, unmeasuredBystanders } from "../map/area";
import { type Plan } from "../plans/plan";
import { spend } from "../stats";
import { checkReach } from "../targets";
import { isInFight, markDone, type Participant } from "../turn/participants";
import { turnOver } from "./turn-over";

export const newVictim = ({ id }: TftFigure): Seat["victims"][number] => ({ id, blank: null, beaten: null });

/** Names every card that has lost its figure, decoy or not, so that the plan stays secret. */
function writeLostTargets(table: TftTable, { figure, seat }: Participant): void {
  const lost = seat.laid.filter((id) => !isInFight(table, id));
  const [who, targets] = [mention(figure), table.findAll(lost).map(mention)];
  if (targets.length) table.say("tft.slot.targetOut", { who, targets }, { tone: "warn" });
  if (targets.length < lost.length) table.say("tft.slot.targetDeleted", { who }, { tone: "warn" });
}

export function abort(table: TftTable, psion: Participant): void {
  writeLostTargets(table, psion);
  psion.seat.attack = "aborted";
  markDone(psion);
  table.say("tft.slot.aborts", { who: mention(psion.figure) });
  table.report({ type: "aborted", figure: psion.figure.id });
}

function showBluff(table: TftTable, { figure, seat }: Participant, slot: number): void {
  seat.attack = "bluffed";
  seat.freedAt = slot;
  seat.tieDice = "";
  // One who was held only by the opening of the slot moves to their adjDX.
  if (!seat.done) seat.held = null;
  table.show({ kind: "cards", cards: [{ title: phrase("tft.noAttack") }] });
  table.verdict("tft.slot.bluff", { who: mention(figure) });
  table.report({ type: "bluffed", figure: figure.id });
}

/** Where the area can't be measured, the attacker names who is inside. */
export function catchInArea(table: TftTable, seat: Seat, named: readonly string[]): void {
  const caught = caughtBystanders(table, blastOf(seat), named);
  seat.aiming = false;
  seat.victims.push(...caught.map(newVictim));
  const key = seat.centre ? "tft.slot.hexCatches" : "tft.slot.catches";
  if (!table.seen(caught).length) table.say(`${key}Nobody`);
  if (caught.length) table.say(key, { who: caught.map(mention) });
}

type Aimed = Omit<Plan["attack"], "salt">;

/** An attack that can no longer be made is aborted, and its card stays secret. An empty pool can't make even a free one. */
export function canMake(table: TftTable, psion: TftFigure, { card, target, point }: Aimed): boolean {
  const hasAim = point ? baseOf(table, psion) !== undefined : isInFight(table, target);
  return !card || (Math.max(1, card.cost) <= psion.state.pool.value && hasAim);
}

/** What range and sight are checked to. */
export const aimOf = (table: TftTable, psion: TftFigure, { target, point }: Aimed): Where =>
  point ? centreOf(table, { psion, target, point }) : { id: target };

function showArea(table: TftTable, { figure, seat }: Participant, name: string): void {
  const blast = blastOf(seat);
  const area = areaOf(table, blast);
  // It would show where a hidden target stands.
  if (area && !table.find(blast.target)?.stored.hidden) placeArea(table, figure, area, name);
  seat.aiming = unmeasuredBystanders(table, blast).length > 0;
  if (!seat.aiming) catchInArea(table, seat, []);
}

/** Pays for an attack, and finds its victims as far as they can be measured. */
export function makeAttack(table: TftTable, psion: Participant, card: AttackCard, aim: string | Point): void {
  const { figure, seat } = psion;
  const targets = typeof aim === "string" ? [table.figure(aim)] : [];
  spend(figure.state, card.cost, table.time);
  seat.attack = "shown";
  seat.attackCard = card;
  seat.victims = targets.map(newVictim);
  seat.centre = typeof aim === "string" ? null : aim;
  seat.owesRoll = seat.centre !== null;
  const target = targets.map(mention)[0] ?? phrase("tft.slot.aHex");
  table.say("tft.slot.attacks", { who: mention(figure), target, cost: card.cost });
  writeCard(table, figure, card, effectText(card));
  if (card.area) showArea(table, psion, card.name);
}

export function showAttack(table: TftTable, psion: Participant, secret: Plan["attack"]): void {
  const { figure, seat } = psion;
  const { card, target, point } = secret;
  turnOver(table, psion, secret);
  if (!card) return showBluff(table, psion, psion.initiative);
  if (point ? !card.area || target : !seat.laid.includes(target)) refuse("tft.refusal.wrongCard");
  if (!canMake(table, figure, secret)) return abort(table, psion);
  table.expose(figure);
  table.expose({ id: target });
  checkReach(table, figure, aimOf(table, figure, secret), card.touch);
  makeAttack(table, psion, card, point ?? target);
}

/** A fizzled attack is paid for all the same, unless its card is lost. */
export function wasteAttack(table: TftTable, psion: Participant, card: AttackCard | null): void {
  const { figure, seat } = psion;
  seat.attack = "fizzled";
  seat.attackCard = card;
  markDone(psion);
  if (card) writeCard(table, figure, card);
  const cost = spend(figure.state, card?.cost ?? 0, table.time);
  table.verdict("tft.fizzle.wasted", { who: mention(figure), cost }, { tone: "bad" });
  table.report({ type: "fizzled", figure: figure.id });
  if (card) table.report({ type: "powerUsed", figure: figure.id, power: card.name, result: "stopped" });
}

export function showFizzle(table: TftTable, psion: Participant, secret: Plan["attack"]): void {
  turnOver(table, psion, secret);
  if (secret.card) wasteAttack(table, psion, secret.card);
  else showBluff(table, psion, psion.seat.hurtAt ?? psion.initiative);
}
