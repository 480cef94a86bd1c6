export const BLOWS = ["triple", "double", "hit", "miss", "dropped", "broken"] as const;
export type Blow = (typeof BLOWS)[number];

export const MULTIPLIERS: Record<Blow, number> = { triple: 3, double: 2, hit: 1, miss: 0, dropped: 0, broken: 0 };

/** One more at a figure who dodges or defends. */
export const diceToHit = (dodging: boolean) => (dodging ? 4 : 3);

export function blowOf(adjDx: number, count: 3 | 4, total: number): Blow {
  if (count === 3 && total <= 4) return total === 3 ? "triple" : "double";
  if (total <= 5) return "hit";
  if (total >= (count === 3 ? 18 : 23)) return "broken";
  if (total >= (count === 3 ? 17 : 21)) return "dropped";
  return total <= adjDx && total < 4 * count + 4 ? "hit" : "miss";
}
