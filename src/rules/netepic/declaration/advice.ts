import { getOrCreate, range, sumWays } from "../../core";
import { checkDiceCount } from "../odds";
import { rollsOf, waysToHit } from "../ways";
import type { PowerAttempt, PsykerProfile } from "./activation-odds";

/**
 * The deal of `dice` dice, at least one each, under which most of these powers are expected to reach their targets in
 * this order, allowing for backlash but not for dispels or contests. Null if there are too few dice.
 */
export function bestDeal(
  { margin }: PsykerProfile,
  attempts: readonly Omit<PowerAttempt, "dice">[],
  dice: number,
): number[] | null {
  // Surviving depends only on how many dice came before, so the best deal of each number of dice is built on.
  const counts = range(0, checkDiceCount(dice));
  const scale = counts.map(rollsOf);
  const survives = counts.map((rolled) =>
    rolled && margin !== null ? sumWays(waysToHit(rolled, 1).slice(0, margin)) : rollsOf(rolled),
  );
  const reachCharts = new Map<string, bigint[]>();
  let best = new Map<number, { deal: number[]; worth: bigint }>([[0, { deal: [], worth: 0n }]]);
  for (const { needs, toReach } of attempts) {
    const reaches = getOrCreate(reachCharts, `${needs} ${toReach}`, () =>
      counts.map((own) => rollsOf(own) - sumWays(waysToHit(own, 7 - needs).slice(0, toReach))),
    );
    const next: typeof best = new Map();
    for (const [before, { deal, worth }] of best) {
      for (const own of range(1, dice - before)) {
        const total = worth + (survives[before] ?? 0n) * (reaches[own] ?? 0n) * (scale[dice - before - own] ?? 0n);
        if (total > (next.get(before + own)?.worth ?? -1n))
          next.set(before + own, { deal: [...deal, own], worth: total });
      }
    }
    best = next;
  }
  return best.get(dice)?.deal ?? null;
}
