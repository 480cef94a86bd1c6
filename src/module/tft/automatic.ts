// The parts of a turn that need no decision. They are read off the world after each change, so a reload misses none.
import { anyRuleSet, idFrom, Refusal, type OpenOffer } from "../../rules/core";
import { tft } from "../../rules/tft";
import { needsRetreats } from "../../rules/tft/actions/retreat";
import type { TftTable } from "../../rules/tft/game";
import { needsLock, unplanned } from "../../rules/tft/plans/planning";
import { stillAwaited } from "../../rules/tft/slot/awaited";
import { needsCall } from "../../rules/tft/slot/calling";
import { turnOf } from "../../rules/tft/turn/participants";
import { momentOf } from "../../rules/tft/turns";
import { checkCommand, followUp, heldAnswers, post, startCommand } from "../commands";
import type { Card, Command } from "../world";
import { cardsWithStatus, chooseEncounter, encounterOf, owns, recordOf, tableAt } from "../world";
import { askForCopy, resendCopies } from "./plans/sharing";
import { encounterTables, isPlanMissing, storedPlanFor, storedPlans } from "./plans/storage";

/** How many milliseconds a player's tab leaves a card for the GM's to show, so that it is seldom sent twice. */
const PLAYER_DELAY = 1500;

const done = new Set<string>();
const isFirstTime = (key: string) => !done.has(key) && Boolean(done.add(key));

function postQuietly(command: Command): void {
  post(command).catch((error: unknown) => error instanceof Refusal || console.error(error));
}

/** By offer, whether the delay is over. */
const delays = new Map<string, boolean>();

function hasWaitedFor({ id }: OpenOffer): boolean {
  if (!delays.has(id)) {
    delays.set(id, false);
    setTimeout(() => {
      delays.set(id, true);
      scheduleAutomaticMoves();
    }, PLAYER_DELAY);
  }
  return delays.get(id) === true;
}

/** The command that shows a defence or a fizzled attack, if an offer asks for one that this browser holds. */
function showing(card: Card, offer: OpenOffer): Command | undefined {
  const { stage, memory } = card.wait ?? {};
  if (card.rules !== tft.id || (stage !== "defend" && stage !== "fizzle")) return undefined;
  const seat = stillAwaited(tableAt(tft, card), stage, memory, offer.who)?.seat;
  const suit = stage === "defend" ? "defence" : "attack";
  const secret = seat && storedPlanFor(seat, suit)?.plan[suit];
  return secret && followUp(card, { kind: "answer", offer: offer.id, input: { secret } });
}

/** Such a card must be shown, so whoever holds it shows it. */
function showIfHeld(card: Card, offer: OpenOffer): void {
  const command = showing(card, offer);
  const showsHere = command && (game.user.isGM || (owns(game.user, offer.who) && hasWaitedFor(offer)));
  if (showsHere && isFirstTime(`${card.id} ${offer.id}`)) postQuietly(command);
}

// A slot that is settled, as by a new round, still meets the defences that were laid and charges its fizzles.
heldAnswers.set(tft.id, (card) =>
  card.wait?.offers.flatMap((offer) => showing(card, offer) ?? []).find((command) => !checkCommand(command)),
);

function callIfDue(table: TftTable): void {
  const encounter = table.encounter?.id ?? "";
  const combat = game.combats.get(encounter);
  // Once the tracker has moved on, what is left of this turn isn't played.
  if (!combat || combat.round > turnOf(table) || !game.user.isActiveGM) return;
  const call = (action: string, id: string) =>
    isFirstTime(id) && postQuietly(startCommand(tft, action, "", {}, { id, encounter }));
  if (needsCall(table) || needsLock(table)) {
    call("callSlot", `slot:${idFrom(`${encounter} ${recordOf(combat).applied?.at(-1)} ${momentOf(table)}`)}`);
  } else if (needsRetreats(table)) {
    // Once a turn, or a standing answer would make a retreat again as soon as it was undone.
    call("callRetreats", `retreats:${idFrom(`${encounter} ${turnOf(table)}`)}`);
  }
}

function openHands(table: TftTable): void {
  const { id, state } = table.encounter ?? {};
  if (game.user.isGM || state?.phase !== "planning") return;
  for (const { figure } of unplanned(table)) {
    if (!owns(game.user, figure.id) || !isFirstTime(`${id} ${state.turn} ${figure.id}`)) continue;
    void import("../windows").then(async ({ act, showEncounter }) => {
      if (id && encounterOf(tft)?.id !== id) chooseEncounter(tft, id);
      // The hand must open on top.
      await showEncounter(anyRuleSet(tft));
      await act(tft, "plan", figure.id);
    });
  }
}

function askForMissingPlans({ encounter }: TftTable): void {
  const stored = storedPlans();
  for (const seat of encounter?.state.seats ?? []) {
    if ((game.user.isGM || owns(game.user, seat.id)) && isPlanMissing(seat, stored)) askForCopy(seat);
  }
}

function makeAutomaticMoves(): void {
  // Anyone who asked while this tab was loading got no answer.
  if (isFirstTime("loaded")) resendCopies();
  for (const table of encounterTables()) {
    callIfDue(table);
    openHands(table);
    askForMissingPlans(table);
  }
  for (const card of cardsWithStatus("waiting")) {
    for (const offer of card.wait?.offers ?? []) showIfHeld(card, offer);
  }
}

let scheduled = false;

/** Several changes at once lead to one look at the world. */
export function scheduleAutomaticMoves(): void {
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    makeAutomaticMoves();
  });
}
