import { getOrCreate, range, sumWays } from "../../core";
import type { BacklashMode, Gear, UnitState } from "../game";
import { checkDice, rollsOf, waysToHit } from "../odds";
import type { PlannedPower, PlanningPsyker } from "./activation-odds";
import { isPurgeDaemon, successesToReach, type Workings } from "../powers/scaling";
import { carriedBacklash, faceNeeded, fatalBacklash } from "../powers/rolls";

export function planningPsyker(state: UnitState, mode: BacklashMode): PlanningPsyker {
  const fatal = fatalBacklash(state, mode);
  const margin = fatal === null ? null : Math.max(0, fatal - carriedBacklash(state, mode));
  return { mastery: state.mastery, knights: state.greyKnights ? state.stands.value : 0, margin };
}

export function plannedPower(
  power: Workings,
  gear: Gear,
  aim: { dice: number; distance: number | null; mastery: number },
): PlannedPower {
  const contest = { mastery: aim.mastery, lethal: power.lethal, purge: isPurgeDaemon(power) };
  return {
    dice: aim.dice,
    needs: faceNeeded(power.difficulty, gear),
    toReach: successesToReach(power, aim.distance),
    contest: power.effect === "contest" ? contest : undefined,
  };
}

/**
 * The deal of `dice` dice, at least one each, under which most of these powers are expected to reach their targets in
 * this order, allowing for backlash but not for dispels or contests. Null if there are too few dice.
 */
export function bestDeal(
  { margin }: PlanningPsyker,
  plan: readonly Omit<PlannedPower, "dice">[],
  dice: number,
): number[] | null {
  // Surviving depends only on how many dice came before, so the best deal of each number of dice is built on.
  const counts = range(0, checkDice(dice));
  const scale = counts.map(rollsOf);
  const survives = counts.map((rolled) =>
    rolled && margin !== null ? sumWays(waysToHit(rolled, 1).slice(0, margin)) : rollsOf(rolled),
  );
  const tables = new Map<string, bigint[]>();
  let best = new Map<number, { deal: number[]; worth: bigint }>([[0, { deal: [], worth: 0n }]]);
  for (const { needs, toReach } of plan) {
    const reaches = getOrCreate(tables, `${needs} ${toReach}`, () =>
      counts.map((own) => rollsOf(own) - sumWays(waysToHit(own, 7 - needs).slice(0, toReach))),
    );
    const next: typeof best = new Map();
    for (const [before, { deal, worth }] of best) {
      for (const own of range(1, dice - before)) {
        const sum = worth + (survives[before] ?? 0n) * (reaches[own] ?? 0n) * (scale[dice - before - own] ?? 0n);
        if (sum > (next.get(before + own)?.worth ?? -1n)) next.set(before + own, { deal: [...deal, own], worth: sum });
      }
    }
    best = next;
  }
  return best.get(dice)?.deal ?? null;
}
