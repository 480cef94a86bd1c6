import { areOfOneMob, initialOf, mobName, pointsText, sum } from "../../rules/core";
import type { SwRules } from "../../rules/sw";
import type { Score } from "../../rules/sw/charts";
import { isLoss } from "../../rules/sw/combat/losses";
import { checkersOf } from "../../rules/sw/combat/morale";
import { SIDES, type Side } from "../../rules/sw/figure";
import type { SwFigure } from "../../rules/sw/game";
import { hasTalent, isDead, isFighting, isRolled, sideOf } from "../../rules/sw/stats";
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

/** A button for each of a side's mobs that this user commands. */
function mobsIn(view: EncounterView<SwRules>, figures: SwFigure[]) {
  const mobs: { first: SwFigure; count: number }[] = [];
  for (const figure of figures.filter(({ state }) => isFighting(state))) {
    const mob = mobs.find(({ first }) => areOfOneMob(first.stored, figure.stored));
    if (mob) mob.count++;
    else if (whoView(figure).owned) mobs.push({ first: figure, count: 1 });
  }
  return mobs
    .filter(({ count }) => count > 1)
    .map(({ first, count }) => ({ ...view.button("mobAttack", {}, first.id), mob: mobName(first.name), count }));
}

/** What the beaten foes are worth, to be shared among the party's living characters. */
function spoils(view: EncounterView<SwRules>) {
  const of = (side: Side) => view.members.filter(({ state }) => sideOf(state) === side);
  const points = sum(of("foes").map((foe) => (isLoss(view.table, foe) ? foe.state.worth : 0)));
  const figures = of("party").flatMap(({ id, state }) => (isDead(state) || state.calling === "monster" ? [] : id));
  const award = view.button("award", { figures, points, split: true }, "");
  return points > 0 && { ...award, points: pointsText(view.table.rules, points) };
}

function sideView(view: EncounterView<SwRules>, side: Side) {
  const figures = view.members.filter((figure) => sideOf(figure.state) === side);
  return {
    members: figures.map((figure) => member(view, figure)),
    mobs: mobsIn(view, figures),
    morale: view.isGM && checkersOf(figures, side).length > 0 && view.button("checkMorale", { side }, ""),
    award: view.isGM && side === "foes" && spoils(view),
  };
}

/** The round's state, the sides whose turn it is, and which sides this user may hear of. */
export function progressOf(view: EncounterView<SwRules>) {
  const state = view.table.encounter?.state ?? initialOf(view.table.rules.encounter);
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
        ...sideView(view, side),
      })),
    };
  },
};
