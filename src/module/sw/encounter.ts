import type { SwRules } from "../../rules/sw";
import type { Score } from "../../rules/sw/charts";
import { SIDES, type Side } from "../../rules/sw/figure";
import type { SwFigure } from "../../rules/sw/game";
import { hasTalent, isDead, isRolled, sideOf } from "../../rules/sw/stats";
import { isLastTurn, turnsOf } from "../../rules/sw/turns";
import { gaugeView, statusesView, whoView, type EncounterScreen, type EncounterView } from "../windows";

/** What a psychic attack would wear down, beside what a sword would. */
export const scoresAtStake = (state: SwFigure["state"]): Score[] =>
  [...new Set<Score>([state.fuel ?? "wisdom", "hitPoints"])].filter((score) => isRolled(state, score));

function member(view: EncounterView<SwRules>, figure: SwFigure) {
  const { id, state } = figure;
  const who = whoView(figure);
  const acts = who.owned && !isDead(state) && !state.defeated;
  return {
    who,
    statuses: statusesView(view.table.rules, state),
    gauges: who.observed ? scoresAtStake(state).map((score) => ({ score, ...gaugeView(state[score]) })) : [],
    attack: acts && hasTalent(figure) && view.button("attack", {}, id),
    strike: acts && view.button("strike", {}, id),
  };
}

/** The round's state, the sides whose turn it is, and which sides this user may hear of. */
export function progressOf(view: EncounterView<SwRules>) {
  const state = view.table.encounter?.state ?? { party: 0, foes: 0, done: 0, ended: [] };
  // A player learns nothing of a side of which they see nobody.
  const isShown = (side: Side) => view.isGM || view.members.some((figure) => sideOf(figure.state) === side);
  return { state, isShown, acting: ((state.party && turnsOf(state)[state.done]) || []).filter(isShown) };
}

export const encounter: EncounterScreen<SwRules> = {
  template: "sw/encounter",
  width: 480,
  context(view) {
    const { state, isShown, acting } = progressOf(view);
    const dieOf = (side: Side) => (isShown(side) ? state[side] : 0);
    return {
      next: !isLastTurn(state) && view.button("nextTurn", {}, ""),
      sides: SIDES.toSorted((a, b) => dieOf(b) - dieOf(a)).map((side) => ({
        side,
        die: dieOf(side),
        acting: acting.includes(side),
        members: view.members.filter((figure) => sideOf(figure.state) === side).map((figure) => member(view, figure)),
      })),
    };
  },
};
