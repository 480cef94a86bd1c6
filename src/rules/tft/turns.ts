import { GM, group, mention, nothing, oneOf, phrase, refuse, text, type Play } from "../core";
import { action, gmAction, type TftFigure, type TftTable } from "./game";
import { afflict, noticeWounds, thresholds } from "./harm/wounds";
import {
  acting,
  countDone,
  finish,
  inSlot,
  newSeat,
  nextSeat,
  passTurn,
  placeFor,
  places,
  slotNow,
  type Place,
} from "./turn/participants";
import { isPlanningSeen, lock, needsLock, planners, unplanned } from "./plans/planning";
import { adjDxOf, isDown, isPsion } from "./stats";
import { call, isSlotOpen, needsCall, proceed } from "./slot/stages";
import { passTime } from "./catch-up";

export const newRound = gmAction(nothing, (table) => {
  const encounter = table.encounter ?? refuse("tft.refusal.noEncounter");
  const figures = table.members();
  noticeWounds(table);
  table.title = phrase("tft.turn.title", { turn: encounter.round });
  for (const figure of figures) {
    const { state } = figure;
    passTime(table, figure);
    if (state.hits >= thresholds(state.st.max)[0]) afflict(table, figure, 0, { kind: "reeling", penalty: 2 });
    state.hits = 0;
    state.countedSt = state.st.value;
  }
  encounter.state = {
    turn: encounter.round,
    phase: "planning",
    seats: figures.map(({ id }) => nextSeat(encounter.state.seats.find((seat) => seat.id === id) ?? newSeat(id))),
    earlier: encounter.state.seats.map(({ attackSeal }) => attackSeal).filter(Boolean),
  };
  const psions = figures.filter(({ state }) => isPsion(state) && !state.defeated);
  const facts = psions.map((psion) => ({ label: mention(psion), value: phrase("tft.poolOf", psion.state.pool) }));
  if (facts.length) table.show({ kind: "facts", facts });
  if (!planners(table).length) encounter.state.phase = "moving";
  table.say(isPlanningSeen(table) ? "tft.turn.plan" : "tft.plan.move", undefined, { tone: "quiet" });
  if (planners(table).length && !isPlanningSeen(table)) table.say("tft.turn.plan", undefined, { only: GM });
});

/** Names the present moment of the turn, so that a second click on it does nothing. */
export const momentOf = (table: TftTable): string =>
  `${table.encounter?.state.turn} ${table.encounter?.state.phase} ${acting(table)[0]?.figure.id}`;

/** The GM's one button: lock the plans, begin the actions, then end each figure's turn. */
export const nextTurn = gmAction(
  group({ seen: text() }),
  function* (table, { seen }): Play {
    if (seen && seen !== momentOf(table)) return;
    const { state } = table.encounter ?? refuse("tft.refusal.noEncounter");
    if (state.phase === "idle") refuse("tft.refusal.noEncounter");
    if (state.phase === "planning") {
      const late = unplanned(table).map(({ figure }) => mention(figure));
      if (late.length) table.warn("tft.warning.unplanned", { who: late });
      return lock(table);
    }
    noticeWounds(table);
    if (isSlotOpen(table)) {
      table.warn("tft.warning.slotOpen");
      table.say("tft.slot.again", undefined, { tone: "quiet" });
      return yield* proceed(table);
    }
    const [ending] = needsCall(table) ? [] : acting(table);
    if (ending) passTurn(table, ending);
    state.phase = "acting";
    return yield* call(table);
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
    const last = places(table).find(({ seat }) => seat.done && seat.passedAs === done);
    const played = done ? ["shown"] : ["shown", "bluffed", "fizzling"];
    if ((done && !last) || state.seats.some(({ attack }) => played.includes(attack))) refuse("turns.acted");
    for (const { seat, at } of places(table)) {
      if (seat.attack === "called" && at !== last?.at) Object.assign(seat, { attack: "faceDown", held: null });
    }
    if (!last) {
      state.phase = "moving";
      return table.say("tft.plan.move");
    }
    const { figure, seat } = last;
    // One felled in this very slot keeps the place that lets it strike.
    Object.assign(seat, {
      done: false,
      passedAs: 0,
      held: isDown(figure.state) || figure.state.fallen ? seat.held : null,
    });
    table.say("turns.givenBack", { who: mention(figure) });
  },
  { audience: "everyone" },
);

/** Locks plans that are all made, or opens a slot that has come up. It does nothing twice, so any GM's tab may send it. */
export const callSlot = gmAction(nothing, (table) => (needsLock(table) ? lock(table) : call(table)), {
  audience: "everyone",
});

const holdsCards = ({ seat }: Place) => seat.attack === "faceDown" || seat.attack === "called";

/** Any other action forfeits a planned attack. */
export function forfeit(table: TftTable, figure: TftFigure): void {
  const place = placeFor(table, figure.id);
  const who = mention(figure);
  if (place?.seat.attack === "fizzling" || place?.seat.attack === "shown") refuse("tft.refusal.cardFirst", { who });
  if (!place || !holdsCards(place)) return;
  if (place.seat.attack === "called") refuse("tft.refusal.cardFirst", { who });
  table.warn("tft.warning.forfeit", { who });
  Object.assign(place.seat, { attack: "forfeited", freedAt: slotNow(table) });
  table.say("tft.turn.forfeits", { who }, { tone: "warn" });
}

/** Checks that a figure may take its action now. Null where no turn is being played. */
export function takeTurn(table: TftTable, figure: TftFigure): Place | null {
  const who = mention(figure);
  const place = placeFor(table, figure.id);
  if (isDown(figure.state) && !place?.waiting) table.forbid("tft.refusal.down", { who });
  if (!place || table.encounter?.state.phase === "idle") return null;
  if (inSlot(place.seat)) refuse("tft.refusal.cardFirst", { who });
  const at = holdsCards(place) ? adjDxOf(figure.state) : place.at;
  if (place.seat.done) table.forbid("tft.refusal.acted", { who });
  else if (at < slotNow(table)) table.forbid("tft.refusal.notYet", { who });
  forfeit(table, figure);
  return placeFor(table, figure.id) ?? null;
}

export const endTurn = action(
  nothing,
  (table, figure) => {
    const place = takeTurn(table, figure) ?? refuse("tft.refusal.noEncounter");
    passTurn(table, place);
  },
  { unnoticed: true, audience: "everyone" },
);

export const standUp = action(
  nothing,
  (table, figure) => {
    if (!figure.state.fallen) refuse("tft.refusal.standing", { who: mention(figure) });
    const place = takeTurn(table, figure);
    figure.state.fallen = false;
    table.say("tft.turn.stands", { who: mention(figure) });
    if (place) finish(place);
  },
  { unnoticed: true },
);

/** Declared while the figures move, so that it can't be used to duck a fizzle. */
export const giveUp = action(
  group({ why: oneOf(["ran", "other"], "tft.giveUp") }),
  (table, figure, { why }) => {
    const who = mention(figure);
    const place = places(table).find((each) => each.figure === figure) ?? refuse("tft.refusal.notInEncounter", { who });
    if (table.encounter?.state.phase !== "moving") table.forbid("tft.refusal.notMoving");
    noticeWounds(table);
    if (why === "ran") table.say("tft.turn.runs", { who });
    place.seat.ran ||= why === "ran";
    forfeit(table, figure);
  },
  { unnoticed: true, audience: "everyone" },
);
