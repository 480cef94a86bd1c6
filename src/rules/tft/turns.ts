// Foundry's tracker: the order that it shows, and what its buttons do.
import { group, mention, nothing, refuse, text, type Order } from "../core";
import { action, gmAction, type Seat, type TftTable } from "./game";
import { countOutsideDamage } from "./harm/edits";
import { lockPlans, needsLock, unplanned } from "./plans/planning";
import { hasSlotCard, isSlotOpen, isTurnOver } from "./slot/awaited";
import { callNextSlot, needsCall } from "./slot/calling";
import { continueSlot } from "./slot/stages";
import { isDown } from "./stats";
import { beginAction } from "./turn/acting";
import { actingNow, markDone, participants, phaseOf, turnOf, type Participant } from "./turn/participants";
import { putPolesFirst } from "./turn/poles";
import { publicInitiative } from "./turn/ties";

export function order(table: TftTable): Order {
  const now = actingNow(table);
  const current = now.find(({ by }) => by === "iq") ?? now[0];
  const all = participants(table, table.members());
  return {
    initiatives: new Map(all.map((each) => [each.figure.id, publicInitiative(all, each)])),
    current: current?.figure.id ?? null,
    over: !current && isTurnOver(table),
  };
}

const countDone = (table: TftTable): number => table.encounter?.state.seats.filter(({ done }) => done).length ?? 0;

/** Ends a turn in which nothing was done, which Previous Turn can give back. */
function passTurn(table: TftTable, participant: Participant): void {
  markDone(participant);
  participant.seat.passedAs = countDone(table);
}

/** Names the present moment of the turn, so that a second click on it does nothing. */
export const momentOf = (table: TftTable): string =>
  `${turnOf(table)} ${phaseOf(table)} ${actingNow(table)[0]?.figure.id}`;

/** The GM's one button: lock the plans, begin the actions, then end each figure's turn. */
export const nextTurn = gmAction(
  group({ seen: text() }),
  function* (table, { seen }) {
    if (seen && seen !== momentOf(table)) return;
    const { state } = table.encounter ?? refuse("tft.refusal.noEncounter");
    if (state.phase === "idle") refuse("tft.refusal.noEncounter");
    if (state.phase === "planning") {
      const late = unplanned(table).map(({ figure }) => mention(figure));
      if (late.length) table.warn("tft.warning.unplanned", { who: late });
      return lockPlans(table);
    }
    countOutsideDamage(table);
    if (isSlotOpen(table)) {
      if (hasSlotCard(table)) table.warn("tft.warning.slotOpen");
      table.say("tft.slot.again", undefined, { tone: "quiet" });
      return yield* continueSlot(table);
    }
    const [ending] = needsCall(table) ? [] : actingNow(table);
    // The next slot gets a card of its own, or undoing its attack would give this turn back.
    if (ending) return passTurn(table, ending);
    if (state.phase === "moving") putPolesFirst(table);
    state.phase = "acting";
    return yield* callNextSlot(table);
  },
  { audience: "everyone", senderInput: (table) => ({ seen: momentOf(table) }) },
);

/** Gives back the last turn, if nothing was done in it. With none ended yet, it goes back to the movement. */
export const previousTurn = gmAction(
  nothing,
  (table) => {
    const { state } = table.encounter ?? refuse("tft.refusal.noEncounter");
    if (state.phase === "moving" && state.seats.some(({ attackSeal }) => attackSeal)) refuse("tft.refusal.locked");
    if (state.phase !== "acting") refuse("turns.first");
    const done = countDone(table);
    const last = participants(table).find(({ seat }) => seat.done && seat.passedAs === done);
    const played: Seat["attack"][] = done ? ["shown"] : ["shown", "bluffed", "fizzling"];
    if ((done && !last) || state.seats.some(({ attack }) => played.includes(attack))) refuse("turns.acted");
    for (const { seat, initiative } of participants(table)) {
      if (seat.attack !== "called" || initiative === last?.initiative) continue;
      seat.attack = "faceDown";
      seat.held = null;
    }
    if (!last) {
      state.phase = "moving";
      for (const seat of state.seats) seat.first = false;
      return table.say("tft.plan.move");
    }
    const { figure, seat } = last;
    seat.done = false;
    seat.passedAs = 0;
    // One felled in this very slot stays held, which lets it strike.
    if (!isDown(figure.state) && !figure.state.fallen) seat.held = null;
    table.say("turns.givenBack", { who: mention(figure) });
  },
  { audience: "everyone" },
);

export const endTurn = action(
  nothing,
  (table, figure) => passTurn(table, beginAction(table, figure) ?? refuse("tft.refusal.noEncounter")),
  { unnoticed: true, anytime: true, audience: "everyone" },
);

/** Locks plans that are all made, or opens a slot that has come up. It does nothing twice, so any GM's tab may send it. */
export const callSlot = gmAction(nothing, (table) => (needsLock(table) ? lockPlans(table) : callNextSlot(table)), {
  audience: "everyone",
});
