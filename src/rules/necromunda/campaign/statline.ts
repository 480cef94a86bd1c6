// Lasting changes to a statline, and their limits.
import { shapeAt } from "../../core";
import { isRating } from "../fighters/characteristics";
import { fighter, type FighterState } from "../figure";
import type { NecromundaTable } from "../game";
import type { Characteristic } from "./record";

type State = Readonly<FighterState>;

/** 1 where higher is better, and −1 for a target number. */
const upwards = (which: Characteristic) => (which === "wounds" || which === "mastery" || isRating(which) ? 1 : -1);

const scoreOf = (state: State, which: Characteristic): number =>
  which === "wounds" ? state.wounds.max : which === "mastery" ? state.mastery : state.stats[which];

/** A score after it gets so many `steps` better. */
export const scoreAfter = (state: State, which: Characteristic, steps: 1 | -1): number =>
  scoreOf(state, which) + steps * upwards(which);

export function changeScore(state: FighterState, which: Characteristic, steps: 1 | -1): void {
  const score = scoreAfter(state, which, steps);
  if (which === "wounds") state.wounds = { value: Math.max(0, state.wounds.value + steps), max: score };
  else if (which === "mastery") state.mastery = score;
  else state.stats[which] = score;
}

/** Whether a sheet has room for that score, whatever the chart says. */
export function canStore(which: Characteristic, score: number): boolean {
  const shape = shapeAt(fighter, which === "wounds" ? "wounds.max" : which === "mastery" ? which : `stats.${which}`);
  return shape?.kind === "number" && shape.min <= score && score <= shape.max;
}

const limitsOf = ({ settings }: NecromundaTable, which: Characteristic) =>
  settings.limits.find(({ characteristic }) => characteristic === which);

export function canWorsen(table: NecromundaTable, state: State, which: Characteristic): boolean {
  const score = scoreAfter(state, which, -1);
  return canStore(which, score) && (score - (limitsOf(table, which)?.worst ?? score)) * upwards(which) >= 0;
}

export const timesAdvanced = ({ advances }: State, which: Characteristic): number =>
  advances.filter(({ advance }) => advance === which).length;

/** The cap is over the basic profile, so an injury makes room for one more advance. */
export function canImprove(table: NecromundaTable, state: State, which: Characteristic): boolean {
  const score = scoreAfter(state, which, 1);
  const { best = score, mostGained = null } = limitsOf(table, which) ?? {};
  const lost = state.injuries.flatMap(({ worsened }) => worsened).filter((each) => each === which).length;
  const isCapped = mostGained !== null && timesAdvanced(state, which) - lost >= mostGained;
  return canStore(which, score) && (best - score) * upwards(which) >= 0 && !isCapped;
}
