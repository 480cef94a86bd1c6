// How a power's range and effect grow with its successes.
import { phrase, signed, type Localizable } from "../../core";
import { areaOf, type PowerArea, type PowerProfile } from "../items";

export const scaled = (scale: PowerProfile["range"], successes: number): number =>
  scale.base + scale.step * (successes - 1);

export const printedValuesAt = (power: PowerProfile, successes: number): { label: string; value: number }[] =>
  power.figures.map((scale) => ({ label: scale.label, value: scaled(scale, successes) }));

/** A teardrop keeps its proportions, so that more successes never leave out what fewer would catch. */
export function widthAt({ shape, size, width }: PowerArea, successes: number): number {
  return shape === "teardrop" && size.base ? (width * scaled(size, successes)) / size.base : width;
}

type Fact = { label: Localizable; value: Localizable };

function areaFacts(power: PowerProfile, successes: number): Fact[] {
  const area = areaOf(power);
  if (!area) return [];
  const { shape, size, wounds, hits, tsm } = area;
  const measures = phrase(`netepic.card.${shape === "template" ? "across" : "long"}`, {
    size: scaled(size, successes),
    width: Math.round(widthAt(area, successes) * 10) / 10,
  });
  const harm = [
    { label: phrase("netepic.card.standsHit"), value: scaled(hits, successes) },
    { label: phrase("netepic.card.tsm"), value: signed(scaled(tsm, successes)) },
  ];
  const outline = shape === "around" ? [] : [{ label: phrase(`netepic.card.shape.${shape}`), value: measures }];
  return [...outline, ...(wounds ? harm : [])];
}

/** Whether successes change what its area covers or does. */
export function areaGrows(power: PowerProfile): boolean {
  const area = areaOf(power);
  if (!area) return false;
  const scales = [area.shape === "around" ? power.range : area.size, ...(area.wounds ? [area.hits, area.tsm] : [])];
  return scales.some(({ step }) => step !== 0);
}

/** The range and effect that a number of successes reach. */
export function reachAt(power: PowerProfile, successes: number): Fact[] {
  const { range, stands, effect } = power;
  return [
    ...(range.base || range.step
      ? [{ label: phrase("netepic.card.range"), value: phrase("units.cm", { distance: scaled(range, successes) }) }]
      : []),
    ...areaFacts(power, successes),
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
