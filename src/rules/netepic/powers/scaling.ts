import { phrase, signed, type Localizable } from "../../core";
import type { Power, UnitState } from "../game";

/** What a power does, without its prose: the part that a card keeps a copy of. */
export type Workings = Omit<Power, "key" | "aliases" | "description">;

export const scaled = ({ base, step }: Power["range"], successes: number): number => base + step * (successes - 1);

export const figuresAt = (power: Workings, successes: number): { label: string; value: number }[] =>
  power.figures.map((figure) => ({ label: figure.label, value: scaled(figure, successes) }));

/** The range and effect that a number of successes reach. */
export function reachAt(power: Workings, successes: number): { label: Localizable; value: Localizable }[] {
  const { range, stands, effect } = power;
  return [
    ...(range.base || range.step
      ? [{ label: phrase("netepic.card.range"), value: phrase("units.cm", { distance: scaled(range, successes) }) }]
      : []),
    ...(effect === "stands" ? [{ label: phrase("netepic.card.stands"), value: scaled(stands, successes) }] : []),
    ...figuresAt(power, successes).map(({ label, value }) => ({ label, value: value < 0 ? signed(value) : value })),
  ];
}

/** The fewest successes that reach a target: Infinity if none do. An unknown distance counts as in range. */
export function successesToReach({ range }: Pick<Workings, "range">, distance: number | null): number {
  return distance === null || distance <= range.base ? 1 : 1 + Math.ceil((distance - range.base) / range.step);
}

/** Purge Daemon, whatever it is called: the contest in which Grey Knights count their stands. */
export const isPurgeDaemon = (power: Workings): boolean => power.effect === "contest" && power.targets === "daemon";

export const needsUnit = (power: Workings): boolean => power.effect === "contest";

type Target = Pick<UnitState, "side" | "mastery" | "daemon" | "inorganic">;

/** Whether the power is one that works on such a unit. */
export function worksOn({ targets }: Workings, target: Target): boolean {
  if (targets === "daemon") return target.daemon;
  if (targets === "psyker") return target.mastery > 0;
  return targets !== "living" || !target.inorganic;
}

/** Whether the unit is on the side that the power is meant for. */
export const meantFor = ({ targets }: Workings, caster: Pick<Target, "side">, target: Pick<Target, "side">): boolean =>
  targets === "any" || (caster.side === target.side) === (targets === "friend" || targets === "self");
