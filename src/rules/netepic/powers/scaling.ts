// How a power's range and effect grow with its successes.
import { phrase, signed, type Localizable } from "../../core";
import type { PowerProfile } from "../items";

export const scaled = (scale: PowerProfile["range"], successes: number): number =>
  scale.base + scale.step * (successes - 1);

export const printedValuesAt = (power: PowerProfile, successes: number): { label: string; value: number }[] =>
  power.figures.map((scale) => ({ label: scale.label, value: scaled(scale, successes) }));

/** The range and effect that a number of successes reach. */
export function reachAt(power: PowerProfile, successes: number): { label: Localizable; value: Localizable }[] {
  const { range, stands, effect } = power;
  return [
    ...(range.base || range.step
      ? [{ label: phrase("netepic.card.range"), value: phrase("units.cm", { distance: scaled(range, successes) }) }]
      : []),
    ...(effect === "stands" ? [{ label: phrase("netepic.card.stands"), value: scaled(stands, successes) }] : []),
    ...printedValuesAt(power, successes).map(({ label, value }) => ({
      label,
      value: value < 0 ? signed(value) : value,
    })),
  ];
}

/** The fewest successes that reach a target: Infinity if none do. An unknown distance counts as in range. */
export function successesToReach({ range }: Pick<PowerProfile, "range">, distance: number | null): number {
  return distance === null || distance <= range.base ? 1 : 1 + Math.ceil((distance - range.base) / range.step);
}
