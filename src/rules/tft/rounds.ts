import { GM, mention, nothing, phrase, refuse } from "../core";
import { hitLimits } from "./charts";
import { gmAction } from "./game";
import { addCondition, REELING } from "./harm/conditions";
import { recover } from "./harm/recovery";
import { countOutsideDamage } from "./harm/wounds";
import { isPlanningSeen, planners } from "./plans/planning";
import { isPsion } from "./stats";
import { newSeat, nextSeat } from "./turn/seats";

/** One of Foundry's rounds is one turn of the game. */
export const newRound = gmAction(nothing, (table) => {
  const encounter = table.encounter ?? refuse("tft.refusal.noEncounter");
  const figures = table.members();
  countOutsideDamage(table);
  table.title = phrase("tft.turn.title", { turn: encounter.round });
  for (const figure of figures) {
    const { state } = figure;
    recover(table, figure);
    if (state.hits >= hitLimits(state.st.max).reels) addCondition(table, figure, 0, REELING);
    state.hits = 0;
    state.countedSt = state.st.value;
  }
  const { seats } = encounter.state;
  encounter.state = {
    turn: encounter.round,
    phase: "planning",
    seats: figures.map(({ id }) => nextSeat(seats.find((seat) => seat.id === id) ?? newSeat(id))),
    earlier: seats.map(({ attackSeal }) => attackSeal).filter(Boolean),
  };
  const psions = figures.filter(({ state }) => isPsion(state) && !state.defeated);
  const facts = psions.map((psion) => ({ label: mention(psion), value: phrase("tft.poolOf", psion.state.pool) }));
  if (facts.length) table.show({ kind: "facts", facts });
  table.say(isPlanningSeen(table) ? "tft.turn.plan" : "tft.plan.move", undefined, { tone: "quiet" });
  if (!planners(table).length) encounter.state.phase = "moving";
  else if (!isPlanningSeen(table)) table.say("tft.turn.plan", undefined, { only: GM });
});
