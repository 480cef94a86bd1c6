// What follows from a figure's stored state.
import type { Mind } from "./combat";
import type { Adjustments, State, SwFigure, SwTable } from "./game";
import { focusOf } from "./saves";
import { consequenceOf, FOCUSES, type ConsequenceName, type Score } from "./charts";
import { bonusOf, ROUND, tableSave, type BonusTable } from "./white-box";

export const isRolled = (state: State, score: Score): boolean => state[score].max > 0;
export const lost = (state: State, score: Score | null): number =>
  score ? Math.max(0, state[score].max - state[score].value) : 0;
export const fuelOf = (state: State): number => (state.fuel ? state[state.fuel].value : 0);
export const saveOf = (state: State): number => state.save ?? tableSave(state.calling, state.level);
export const sideOf = (state: State) => state.side ?? (state.calling === "monster" ? "foes" : "party");

/** A score that was never rolled is missing, not spent. */
export const isDead = (state: State): boolean =>
  [state.fuel, "wisdom" as const, "hitPoints" as const].some(
    (score) => score && isRolled(state, score) && state[score].value === 0,
  );

export const isSuspended = (state: State): boolean => state.resting && state.rejuvenation === "suspendedAnimation";

export const roundsLeft = (until: number, time: number): number => Math.max(0, Math.ceil((until - time) / ROUND));

/** Goes by the clock, so an affliction is over even if no GM was there to clear it away. */
export const afflictionsOf = (state: State, time: number) => state.afflictions.filter(({ until }) => until > time);

export const suffers = (state: State, time: number, name: ConsequenceName): boolean =>
  afflictionsOf(state, time).some((each) => each.name === name);

/** The longest of the afflictions that bar powers. */
export const barOf = (state: State, time: number) =>
  afflictionsOf(state, time)
    .filter(({ name }) => consequenceOf(name).bars)
    .sort((a, b) => b.until - a.until)[0];

/** The worse of double vision and blindness. */
export const penaltyOf = (state: State, time: number): number =>
  Math.min(0, ...afflictionsOf(state, time).map(({ name }) => consequenceOf(name).penalty ?? 0));

export const adjustmentOf = (state: State, time: number, { modifier, impaired }: Adjustments): number =>
  modifier + (impaired ? penaltyOf(state, time) : 0);

/** An imported monster has its powers before it has anything else. */
export const hasTalent = (figure: SwFigure): boolean => figure.state.fuel !== null || figure.items("power").length > 0;

export const isPsychic = (figure: SwFigure, time: number): boolean =>
  hasTalent(figure) && !suffers(figure.state, time, "paralysis");

export const focusScores = (state: State): number[] =>
  [...(state.focus ? FOCUSES[state.focus] : [])]
    .filter((score) => isRolled(state, score))
    .map((score) => state[score].value);

/** How far draining has moved an attribute's bonus. Armour class and the attack are typed as at full scores. */
export const slipOf = (state: State, score: Score, table: BonusTable): number =>
  bonusOf(state[score].value, table) - bonusOf(state[score].max, table);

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
