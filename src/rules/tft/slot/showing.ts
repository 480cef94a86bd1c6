import { mention, phrase, refuse, type Phrase, type Rolling } from "../../core";
import { effectText, type AttackCard, type DefenceCard } from "../items";
import type { Seat, TftFigure, TftTable } from "../game";
import { strikeMind } from "../harm/wounds";
import { NO_DEFENCE, NON_PSION, offsetOf } from "../charts";
import { finish, placeFor, type Place } from "../turn/participants";
import { outcomeOf, tell, test, TONES } from "../rolls/wills";
import { has, isDead, rangeOf, spend, willOf } from "../stats";
import { sealOf, type Plan } from "../plans/seal";

export function checkSeal(table: TftTable, { seat }: Place, secret: Plan["attack"] | Plan["defence"]): void {
  const seal = "target" in secret ? seat.attackSeal : seat.defenceSeal;
  if (sealOf(seat.id, table.encounter?.state.turn ?? 0, secret) !== seal) refuse("tft.refusal.wrongCard");
}

function lay(table: TftTable, owner: TftFigure, card: AttackCard | DefenceCard, note?: Phrase) {
  const suit = "effect" in card ? "attack" : "defence";
  const img = owner.items(suit).find(({ name }) => name === card.name)?.img;
  const face = { title: card.name, note: note ?? phrase("tft.cost", { cost: card.cost }), suit };
  table.show({ kind: "cards", cards: [img ? { ...face, img } : face] });
}

export function abort(table: TftTable, place: Place): void {
  place.seat.attack = "aborted";
  finish(place);
  table.say("tft.slot.aborts", { who: mention(place.figure) });
}

export function showBluff(table: TftTable, { figure, seat }: Place, at: number): void {
  Object.assign(seat, { attack: "bluffed", freedAt: at, tieDice: "" });
  // One who was held only by the opening of the slot moves to their adjDX.
  if (!seat.done) seat.held = null;
  table.show({ kind: "cards", cards: [{ title: phrase("tft.noAttack") }] });
  table.verdict("tft.slot.bluff", { who: mention(figure) });
}

/** Refuses a target out of reach, and says so if that can't be measured. */
export function checkRange(table: TftTable, attacker: TftFigure, target: TftFigure, touch: boolean): void {
  const distance = table.distance(attacker, target);
  const range = touch ? 1 : rangeOf(attacker.state);
  if (distance === null) table.say("tft.slot.unmeasured", { who: mention(target) }, { tone: "quiet" });
  else if (distance > range) table.forbid("tft.refusal.outOfRange", { who: mention(target), distance, range });
}

/** Who might be inside a shown area, which is the target's hex and the six around it, and how far each is from its centre. */
export function aroundTarget(table: TftTable, { id, victims }: Seat) {
  const centre = { id: victims[0]?.id ?? "" };
  const others = table.inPlay((state) => !isDead(state)).filter((each) => each.id !== id && each.id !== centre.id);
  return others.map((figure) => ({ figure, distance: table.distance(centre, figure) }));
}

/** Where the area can't be measured, the attacker names who is inside. */
export function catchInArea(table: TftTable, { seat }: Place, named: readonly string[]): void {
  const inside = aroundTarget(table, seat).flatMap(({ figure, distance }) =>
    (distance === null ? named.includes(figure.id) : distance < 1.5) ? figure : [],
  );
  seat.aiming = false;
  seat.victims.push(...inside.map(({ id }) => ({ id, blank: null, beaten: null })));
  if (!table.seen(inside).length) table.say("tft.slot.catchesNobody");
  if (inside.length) table.say("tft.slot.catches", { who: inside.map(mention) });
}

/** An attack that can no longer be made is aborted, and its card stays secret. An empty pool can't make even a free one. */
export const canMake = (table: TftTable, { state }: TftFigure, { card, target }: Plan["attack"]): boolean =>
  !card || (Math.max(1, card.cost) <= state.pool.value && table.find(target) !== undefined);

export function showAttack(table: TftTable, place: Place, secret: Plan["attack"]): void {
  const { figure, seat } = place;
  const { card } = secret;
  if (!card) return showBluff(table, place, place.at);
  if (!seat.laid.includes(secret.target)) refuse("tft.refusal.wrongCard");
  if (!canMake(table, figure, secret)) return abort(table, place);
  const target = table.figure(secret.target);
  table.expose(figure);
  table.expose(target);
  checkRange(table, figure, target, card.touch);
  spend(figure.state, card.cost, table.time);
  seat.attack = "shown";
  seat.attackCard = card;
  seat.victims = [{ id: target.id, blank: null, beaten: null }];
  table.say("tft.slot.attacks", { who: mention(figure), target: mention(target), cost: card.cost });
  lay(table, figure, card, effectText(card));
  seat.aiming = card.area && aroundTarget(table, seat).some(({ distance }) => distance === null);
  if (card.area && !seat.aiming) catchInArea(table, place, []);
}

const works = ({ state }: TftFigure, card: DefenceCard) => !has(state, "barred") && !has(state, "paralysed", card.line);

export function showDefence(table: TftTable, { figure, seat }: Place, card: DefenceCard | null): void {
  const words = { who: mention(figure), cost: card?.cost ?? 0 };
  if (!card || !works(figure, card)) seat.defence = "none";
  else seat.defence = card.cost > figure.state.pool.value ? "unaffordable" : "paid";
  if (seat.defence === "paid") spend(figure.state, words.cost, table.time);
  seat.defenceCard = card;
  table.say(`tft.defence.${card && seat.defence === "none" ? "paralysed" : seat.defence}`, words);
  if (card) lay(table, figure, card);
}

export function showFizzle(table: TftTable, place: Place, card: AttackCard | null): void {
  const { figure, seat } = place;
  if (!card) return showBluff(table, place, seat.hurtAt ?? place.at);
  Object.assign(seat, { attack: "fizzled", attackCard: card });
  finish(place);
  lay(table, figure, card);
  const cost = spend(figure.state, card.cost, table.time);
  table.verdict("tft.fizzle.wasted", { who: mention(figure), cost }, { tone: "bad" });
}

export interface Front {
  victim: TftFigure;
  entry: Seat["victims"][number];
  defence: DefenceCard | null;
  /** Null if the attack can't reach this mind. */
  offset: number | null;
}

/** What a shown attack meets in each of its victims. */
export function frontsOf(table: TftTable, { victims, attackCard }: Seat): Front[] {
  return victims.flatMap((entry) => {
    const victim = table.find(entry.id);
    if (!victim || !attackCard) return [];
    const seat = placeFor(table, entry.id)?.seat;
    const card = !entry.blank && seat?.defence === "paid" ? seat.defenceCard : null;
    const defence = card && works(victim, card) ? card : null;
    const column = entry.blank ? NON_PSION : (defence?.line ?? NO_DEFENCE);
    return { victim, entry, defence, offset: offsetOf(table.settings.matrix, attackCard.line, column) };
  });
}

/** How the guess came out, as the dice that it gives or costs the defender. */
function tellMatch(table: TftTable, { attackCard }: Seat, { victim, entry, defence, offset }: Front): void {
  if (offset === null) return;
  const met = defence?.name ?? phrase(entry.blank ? "tft.match.noPool" : "tft.noDefence");
  const dice = offset
    ? phrase(`tft.match.${offset > 0 ? "more" : "fewer"}`, { count: Math.abs(offset) })
    : phrase("tft.match.even");
  table.say("tft.match.meets", { attack: attackCard?.name ?? "", defence: met, who: mention(victim), dice });
}

/** The attacker rolls once, and each victim against that. */
export function* contest(table: TftTable, { figure, seat }: Place, x: number): Rolling<void> {
  const touch = seat.attackCard?.touch;
  const stat = touch ? "psi" : "iq";
  const fronts = frontsOf(table, seat);
  for (const front of fronts) tellMatch(table, seat, front);
  const attack = yield* test(willOf(figure.state, touch), x, figure);
  tell(table, attack, stat, figure);
  for (const { victim, entry, offset } of fronts) {
    if (offset === null) continue;
    const defence = yield* test(willOf(victim.state, touch), x + offset, victim);
    tell(table, defence, stat, victim);
    const outcome = outcomeOf(attack.made, defence.made);
    entry.beaten = outcome === "success";
    const words = { who: mention(figure), target: mention(victim) };
    table.verdict(`tft.wills.${outcome}`, words, { tone: TONES[outcome] });
  }
}

/** Every battle of the slot is rolled before any effect lands, so their order can't matter. */
export function* land(table: TftTable, attackers: readonly Place[]): Rolling<void> {
  const blows = attackers.flatMap(({ seat }) => frontsOf(table, seat).map((front) => ({ ...front, seat })));
  for (const { victim, entry, seat, defence } of blows) {
    if (entry.beaten && seat.attackCard) yield* strikeMind(table, victim, seat.attackCard, defence);
  }
  for (const place of attackers) {
    place.seat.attack = "made";
    finish(place);
  }
}
