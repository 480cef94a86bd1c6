import { mention, refuse } from "../core";
import type { UnitState } from "./figure";
import type { NetEpicTable, Unit } from "./game";
import type { PowerProfile } from "./items";
import type { Casting } from "./powers/casting";
import { scaled } from "./powers/scaling";
import { isDestroyed } from "./stats";

export type Aim = Pick<Casting, "name" | "power" | "dice">;

/** A contest needs another unit, so it can't be aimed at the psyker or at a point. */
export const needsOpponent = ({ effect }: PowerProfile): boolean => effect === "contest";

/** Such a power falls on the psyker if no target is named. */
export const isFriendly = ({ targets }: PowerProfile): boolean => targets === "friend" || targets === "self";

export function worksOn({ targets }: PowerProfile, target: UnitState): boolean {
  if (targets === "daemon") return target.daemon;
  if (targets === "psyker") return target.mastery > 0;
  return targets !== "living" || !target.inorganic;
}

/** Whether the unit is on the side that the power is meant for. */
export const isMeantFor = (power: PowerProfile, caster: UnitState, target: UnitState): boolean =>
  power.targets === "any" || (caster.side === target.side) === isFriendly(power);

/** Whether a power is of the right kind for a unit, range apart. */
export function suits(power: PowerProfile, caster: Unit, { id, state }: Pick<Unit, "id" | "state">): boolean {
  if (!isMeantFor(power, caster.state, state)) return false;
  return id === caster.id ? !needsOpponent(power) : power.targets !== "self" && worksOn(power, state);
}

/** Whom a declared power may name. One that it doesn't suit brings a warning, or needs the GM to overrule. */
export const possibleTargets = (table: NetEpicTable, caster: Unit): Unit[] => [
  ...new Set([...table.inPlay((state) => !isDestroyed(state)), caster]),
];

export function checkTarget(table: NetEpicTable, caster: Unit, target: Unit, { name, power }: Aim): void {
  const slots = { power: name, who: mention(target) };
  if (isDestroyed(target.state)) refuse("netepic.refusal.deadTarget", slots);
  if (target.state.defeated) refuse("refusal.defeated", slots);
  if (!worksOn(power, target.state)) table.forbid(`netepic.refusal.only.${power.targets}`, slots);
  if (!isMeantFor(power, caster.state, target.state)) table.warn("netepic.refusal.wrongSide", slots);
}

/** Warns of a power that falls short even if every die succeeds. */
export function checkReach(table: NetEpicTable, { name, power, dice }: Aim, distance: number | null): void {
  if (distance === null || distance <= scaled(power.range, dice)) return;
  table.warn("netepic.refusal.tooFar", { power: name, distance, count: dice });
}
