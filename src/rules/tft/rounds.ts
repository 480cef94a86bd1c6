import { GM, mention, nothing, phrase, refuse, type Phrase } from "../core";
import { hitLimits } from "./charts";
import { gmAction, type TftFigure, type TftTable } from "./game";
import { addCondition, REELING } from "./harm/conditions";
import { countOutsideDamage } from "./harm/edits";
import { recover } from "./harm/recovery";
import { recentHits } from "./harm/wounds";
import { isPlanningSeen, planners } from "./plans/planning";
import { isDown, isPsion } from "./stats";
import { participants, phaseOf, type Participant } from "./turn/participants";
import { isInSlot, newSeat, nextSeat } from "./turn/seats";

/** Since its last fight it has picked up what it dropped and, if it was felled there, got up. */
function leaveLastFight(table: TftTable, figure: TftFigure): void {
  const { state } = figure;
  for (const weapon of figure.items("weapon")) weapon.state.dropped = 0;
  if (!state.fallen || state.hitAt === null || isDown(state)) return;
  state.fallen = false;
  table.say("tft.between.gotUp", { who: mention(figure) }, { tone: "quiet", only: figure.id });
}

/** One of Foundry's rounds is one turn of the game. */
export const newRound = gmAction(nothing, (table) => {
  const encounter = table.encounter ?? refuse("tft.refusal.noEncounter");
  const figures = table.members();
  countOutsideDamage(table);
  table.title = phrase("tft.turn.title", { turn: encounter.round });
  const { seats } = encounter.state;
  const seated = new Set(seats.map(({ id }) => id));
  for (const figure of figures) {
    const { state } = figure;
    if (phaseOf(table) === "idle" || !seated.has(figure.id)) leaveLastFight(table, figure);
    recover(table, figure);
    // Before the first turn, any hits are from another encounter.
    const hits = phaseOf(table) === "idle" ? 0 : recentHits(state, table.time);
    if (hits >= hitLimits(state.st.max).reels) addCondition(table, figure, 0, REELING);
    state.hits = 0;
    state.countedSt = state.st.value;
  }
  const joined = figures.flatMap(({ id }) => (seated.has(id) ? [] : newSeat(id)));
  encounter.state = {
    ...encounter.state,
    turn: encounter.round,
    phase: "planning",
    retreatsCalled: false,
    // No seat is moved or taken out, since the card would then store them all.
    seats: [...seats.map(nextSeat), ...joined],
    earlier: seats.map(({ attackSeal }) => attackSeal).filter(Boolean),
  };
  const psions = figures.filter(({ state }) => isPsion(state) && !state.defeated);
  const facts = psions.map((psion) => ({ label: mention(psion), value: phrase("tft.poolOf", psion.state.pool) }));
  if (facts.length) table.show({ kind: "facts", facts });
  table.say(isPlanningSeen(table) ? "tft.turn.plan" : "tft.plan.move", undefined, { tone: "quiet" });
  if (!planners(table).length) encounter.state.phase = "moving";
  else if (!isPlanningSeen(table)) table.say("tft.turn.plan", undefined, { only: GM });
});

/** Who would lose an attack or an action if the next turn began now. */
export function reminder(table: TftTable): Phrase | null {
  const waiting = phaseOf(table) === "idle" ? [] : participants(table).filter(({ yetToAct }) => yetToAct);
  const psions = waiting.filter(({ seat }) => seat.attack === "faceDown" || isInSlot(seat));
  const others = waiting.filter((each) => !psions.includes(each));
  const names = (those: Participant[]) => those.map(({ figure }) => mention(figure));
  if (!psions.length) return others.length ? phrase("tft.reminder.actions", { others: names(others) }) : null;
  return phrase(`tft.reminder.${others.length ? "both" : "attacks"}`, { psions: names(psions), others: names(others) });
}
