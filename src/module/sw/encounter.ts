import type { SwRules } from "../../rules/sw";
import type { Score } from "../../rules/sw/charts";
import { SIDES, type Side } from "../../rules/sw/figure";
import type { SwFigure } from "../../rules/sw/game";
import { hasTalent, isDead, isRolled, sideOf } from "../../rules/sw/stats";
import { isLastTurn, turnsOf } from "../../rules/sw/turns";
import { gaugeView, statusesView, whoView, type EncounterScreen, type EncounterView } from "../windows";

function member(view: EncounterView<SwRules>, figure: SwFigure) {
  const { id, state } = figure;
  const who = whoView(figure);
  const acts = who.owned && !isDead(state) && !state.defeated;
  // What a psychic attack would wear down, beside what a sword would.
  const scores = new Set<Score>([state.fuel ?? "wisdom", "hitPoints"]);
  return {
    who,
    statuses: statusesView(view.table.rules, state),
    gauges: [...scores]
      .filter((score) => who.observed && isRolled(state, score))
      .map((score) => ({ score, ...gaugeView(state[score]) })),
    attack: acts && hasTalent(figure) && view.button("attack", {}, id),
    strike: acts && view.button("strike", {}, id),
  };
}

export const encounter: EncounterScreen<SwRules> = {
  template: "sw/encounter",
  width: 480,
  context(view) {
    const state = view.table.encounter?.state ?? { party: 0, foes: 0, done: 0, ended: [] };
    const acting = (state.party && turnsOf(state)[state.done]) || [];
    // A player learns nothing of a side of which they see nobody.
    const isShown = (side: Side) => view.isGM || view.members.some((figure) => sideOf(figure.state) === side);
    const dieOf = (side: Side) => (isShown(side) ? state[side] : 0);
    return {
      next: !isLastTurn(state) && view.button("nextTurn", {}, ""),
      sides: SIDES.toSorted((a, b) => dieOf(b) - dieOf(a)).map((side) => ({
        side,
        die: dieOf(side),
        acting: acting.includes(side) && isShown(side),
        members: view.members.filter((figure) => sideOf(figure.state) === side).map((figure) => member(view, figure)),
      })),
    };
  },
};
