// What follows from a figure's stored state.
import { stopHealing, sum } from "../core";
import type { BonusChart, ConsequenceName, Rejuvenation, Score } from "./charts";
import { bonusOf, consequenceOf, FOCUSES, REJUVENATIONS, ROBOT_WISDOM, ROUND } from "./charts";
import type { Affliction, Side, State } from "./figure";
import type { Settings, SwFigure, SwTable } from "./game";
import { rowOf } from "./levels";

export const isRolled = (state: State, score: Score): boolean => state[score].max > 0;
export const pointsLost = (state: State, score: Score | null): number =>
  score ? Math.max(0, state[score].max - state[score].value) : 0;
export const fuelOf = (state: State): number => (state.fuel ? state[state.fuel].value : 0);
export const saveOf = (state: State, settings: Settings): number => state.save ?? rowOf(state, settings).save;
export const sideOf = (state: State): Side => state.side ?? (state.calling === "monster" ? "foes" : "party");
export const rejuvenationOf = ({ rejuvenation }: State): Rejuvenation =>
  rejuvenation ? REJUVENATIONS[rejuvenation] : {};

/** A score that was never rolled is missing, not spent. */
export const isDead = (state: State): boolean =>
  [state.fuel, "wisdom" as const, "hitPoints" as const].some(
    (score) => score && isRolled(state, score) && state[score].value === 0,
  );

export const isSuspended = (state: State): boolean => state.resting && state.rejuvenation === "suspendedAnimation";

/** How far draining has moved an attribute's bonus. Armour class and the attack are typed as at full scores. */
export const drainModifier = (state: State, score: Score, chart: BonusChart): number =>
  bonusOf(state[score].value, chart) - bonusOf(state[score].max, chart);

/** The bonus of an attribute's full score. A monster's numbers allow for that already. */
export const fullBonus = (state: State, score: Score, chart: BonusChart): number =>
  state.calling !== "monster" && isRolled(state, score) ? bonusOf(state[score].max, chart) : 0;

/** A robot has no will to lose. */
export const isBroken = ({ brokenAt, master }: State): boolean => brokenAt !== null && !master;

/** It still fights for its side, which a robot doesn't. */
export const isFighting = (state: State): boolean =>
  !state.defeated && !isDead(state) && !isBroken(state) && !state.master;

/** It has lost hit points that time would give back. */
export const isHurt = (state: State): boolean => pointsLost(state, "hitPoints") > 0 && !isDead(state);

export const roundsLeft = (until: number, time: number): number => Math.max(0, Math.ceil((until - time) / ROUND));

/** Goes by the clock, so an affliction is over even if no GM was there to clear it away. */
export const afflictionsOf = (state: State, time: number): Affliction[] =>
  state.afflictions.filter(({ until }) => until > time);

export const suffers = (state: State, time: number, name: ConsequenceName): boolean =>
  afflictionsOf(state, time).some((each) => each.name === name);

export const stopsActing = ({ name }: Affliction): boolean => name === "unconscious" || name === "stunned";

/** The longest of the afflictions that bar powers. */
export const barringAffliction = (state: State, time: number): Affliction | undefined =>
  afflictionsOf(state, time)
    .filter(({ name }) => consequenceOf(name).bars)
    .sort((a, b) => b.until - a.until)[0];

/** The worse of double vision and blindness. */
export const sightPenalty = (state: State, time: number): number =>
  Math.min(0, ...afflictionsOf(state, time).map(({ name }) => consequenceOf(name).penalty ?? 0));

/** An imported monster has its powers before it has anything else. */
export const hasTalent = (figure: SwFigure): boolean => figure.state.fuel !== null || figure.items("power").length > 0;

export const isPsychic = (figure: SwFigure, time: number): boolean =>
  hasTalent(figure) && !suffers(figure.state, time, "paralysis");

export const focusOf = (scores: readonly number[], chart: BonusChart): number =>
  sum(scores.map((score) => bonusOf(score, chart)));

export const focusScores = (state: State): number[] =>
  [...(state.focus ? FOCUSES[state.focus] : [])]
    .filter((score) => isRolled(state, score))
    .map((score) => state[score].value);

/** What a psychic brings to any roll that costs fuel. */
export interface Effort {
  focus: number;
  enhancer: boolean;
  fuel: number;
  modifier?: number;
}

export const psychicBonus = ({ focus, enhancer }: Effort): number => focus + Number(enhancer);
export const effortBonus = (effort: Effort): number => psychicBonus(effort) + (effort.modifier ?? 0);

/** All that psychic combat needs to know of a figure. */
export interface Mind extends Effort {
  psychic: boolean;
  level: number;
  wisdom: number;
}

export function mindOf({ time, settings }: SwTable, figure: SwFigure, modifier = 0): Mind {
  const { state } = figure;
  return {
    psychic: isPsychic(figure, time),
    level: state.level,
    wisdom: state.wisdom.value,
    focus: focusOf(focusScores(state), settings.bonusTable),
    enhancer: state.enhancerPresent,
    fuel: fuelOf(state),
    modifier,
  };
}

/** Ends whatever a figure's scores no longer allow. */
export function clearLapsed(state: State): void {
  if (isDead(state)) Object.assign(state, { held: [], afflictions: [], resting: false, unclaimed: [], brokenAt: null });
  if (!isHurt(state)) {
    stopHealing(state);
    state.daysHealed = 0;
  }
  const missing = pointsLost(state, state.fuel);
  if (!missing) Object.assign(state, { fuelSince: null, resting: false, unclaimed: [] });
  for (const rests of state.unclaimed) rests.most = Math.min(rests.most, missing);
  if (!pointsLost(state, "wisdom")) state.wisdomSince = null;
  if (!pointsLost(state, "wisdom") || state.wisdom.value > ROBOT_WISDOM) state.master = null;
}
