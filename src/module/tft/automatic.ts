import { idFrom, Refusal, type OpenOffer, type RuleSet } from "../../rules/core";
import { tft } from "../../rules/tft";
import type { Seat, TftTable } from "../../rules/tft/game";
import { isUnshown } from "../../rules/tft/turn/participants";
import { needsLock, unplanned } from "../../rules/tft/plans/planning";
import { isNow, needsCall, owing, type Step, type TurnMark } from "../../rules/tft/slot/stages";
import { momentOf } from "../../rules/tft/turns";
import { followUp, post, start } from "../commands/send";
import type { Card } from "../world/card";
import type { Command } from "../world/command";
import { chooseEncounter, encounterOf, recordOf } from "../world/encounters";
import { cardsThatAre } from "../world/message-index";
import { tableAt } from "../world/read";
import { rulesNamed } from "../world/registry";
import { owns } from "../world/rights";
import { askFor, sendCopies } from "./plans/sharing";
import { allKept, encounterTables, keptFor, sealedNow } from "./plans/storage";

/** How long a player's tab leaves a card for the GM's to show, so that it is seldom sent twice. */
const COURTESY = 1500;

const done = new Set<string>();
const firstTime = (key: string) => !done.has(key) && Boolean(done.add(key));

function postQuietly(command: Command): void {
  post(command).catch((error: unknown) => error instanceof Refusal || console.error(error));
}

const courteous = new Map<string, boolean>();

function hasWaited(offer: string): boolean {
  if (!courteous.has(offer)) {
    courteous.set(offer, false);
    setTimeout(() => (courteous.set(offer, true), wake()), COURTESY);
  }
  return courteous.get(offer) === true;
}

/** A defence or a fizzled attack must be shown, so whoever holds it shows it. An offer that has been overtaken is closed. */
function answer(card: Card, step: Step, offer: OpenOffer): void {
  const table = tableAt(tft, card);
  const owed =
    isNow(table, card.wait?.memory as TurnMark) && owing[step](table).find(({ seat }) => seat.id === offer.who);
  const part = step === "defend" ? "defence" : "attack";
  const secret = owed && (step === "defend" || step === "fizzle") && keptFor(owed.seat, part)?.plan[part];
  const mine = secret
    ? game.user.isGM || (owns(game.user, offer.who) && hasWaited(offer.id))
    : !owed && game.user.isActiveGM;
  if (!mine || !firstTime(`${card.id} ${offer.id} ${Boolean(secret)}`)) return;
  postQuietly(followUp(card, { kind: "answer", offer: offer.id, input: secret ? { secret } : {} }));
}

function callSlot(table: TftTable, encounter: string): void {
  const combat = game.combats.get(encounter);
  if (!combat || !game.user.isActiveGM || !(needsCall(table) || needsLock(table))) return;
  const id = `slot:${idFrom(`${encounter} ${recordOf(combat).applied?.at(-1)} ${momentOf(table)}`)}`;
  if (firstTime(id)) postQuietly(start(tft, "callSlot", "", {}, { id, encounter }));
}

/** The seat has a card yet to show that this browser doesn't hold. */
export const isMissing = (seat: Seat, among = allKept()): boolean =>
  seat.attackSeal !== "" &&
  ((isUnshown(seat) && !keptFor(seat, "attack", among)) ||
    (seat.defence === "unused" && !keptFor(seat, "defence", among)));

function dealHands(table: TftTable): void {
  const { id, state } = table.encounter ?? {};
  if (game.user.isGM || state?.phase !== "planning") return;
  for (const { figure } of unplanned(table)) {
    if (!owns(game.user, figure.id) || !firstTime(`${id} ${state.turn} ${figure.id}`)) continue;
    void import("../windows").then(async ({ act, openEncounter }) => {
      if (id && encounterOf(tft)?.id !== id) chooseEncounter(tft, id);
      // The hand must open on top.
      await openEncounter(rulesNamed(tft.id) as RuleSet);
      await act(tft, "plan", figure.id);
    });
  }
}

function deal(): void {
  const kept = allKept();
  // Anyone who asked while this tab was loading got no answer.
  if (firstTime("loaded")) sendCopies(kept.filter(sealedNow()));
  for (const table of encounterTables()) {
    callSlot(table, table.encounter?.id ?? "");
    dealHands(table);
    for (const seat of table.encounter?.state.seats ?? []) {
      if ((game.user.isGM || owns(game.user, seat.id)) && isMissing(seat, kept)) askFor(seat.id, seat.defenceSeal);
    }
  }
  for (const card of cardsThatAre("waiting")) {
    const { stage = "", offers = [] } = card.wait ?? {};
    if (card.rules === tft.id && Object.hasOwn(owing, stage))
      for (const offer of offers) answer(card, stage as Step, offer);
  }
}

let awake = false;

/** Does the parts of a turn that need no decision. They are read off the world, so a reload misses none. */
export function wake(): void {
  if (awake) return;
  awake = true;
  queueMicrotask(() => {
    awake = false;
    deal();
  });
}
