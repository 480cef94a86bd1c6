export interface Roller {
  rated: boolean;
  skilled: boolean;
}

export const LEVELS = ["failure", "minimal", "average", "good", "superior", "spectacular"] as const;
export type Level = (typeof LEVELS)[number];
/** The result points at which each level starts. */
export const MARGINS = { failure: -Infinity, minimal: 0, average: 1, good: 3, superior: 7, spectacular: 12 };
export const POSSIBILITY_FLOOR = 10;

const BONUSES = [-12, -10, -8, -8, -5, -5, -2, -2, -1, -1, 0, 0, 1, 1, 2, 3, 4, 5, 6, 7];

export const bonusOf = (dieTotal: number): number => BONUSES[dieTotal - 1] ?? 3 + Math.ceil(dieTotal / 5);

/** The least die total that gives a bonus. */
export const dieFor = (bonus: number): number =>
  BONUSES.findIndex((each) => each >= bonus) + 1 || 5 * (Math.ceil(bonus) - 4) + 1;

export const levelOf = (margin: number): Level => LEVELS.findLast((level) => margin >= MARGINS[level]) ?? "failure";

export const rollsAgain = ({ rated, skilled }: Roller, face: number): boolean =>
  face === 10 ? rated || skilled : face === 20 && rated && skilled;
