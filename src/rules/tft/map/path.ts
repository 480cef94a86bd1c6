// The hexes that a moved token has passed through.
import { directionOf, distanceOn, middleOf, pointAlong, range, stepFrom } from "../../core";
import type { Drag, Location, SceneMap, Spot } from "../../core";

/** Far more than any MA. */
const MOST_STEPS = 200;
/** How far to each side of the line is looked, as a share of a hex. */
const LEAN = 0.03;

export interface Step {
  /** The hexes that it has covered by then. */
  distance: number;
  /** A line along an edge could have gone through the hex on either side. */
  either: Spot[];
}

/** One for each hex that is entered. */
export function stepsOf(map: SceneMap, { from, path }: Drag): Step[] {
  const steps: Step[] = [];
  const spotAt = (location: Location): Spot => ({ ...from, ...location });
  path.forEach((b, at) => {
    const a = path[at - 1] ?? b;
    const before = steps.at(-1)?.distance ?? 0;
    const length = distanceOn(map, { ...a, radius: 0 }, { ...b, radius: 0 });
    const count = Math.round((length * map.unit) / map.square);
    for (const step of range(1, Math.min(count, MOST_STEPS - steps.length))) {
      const point = pointAlong({ a, b }, step / count);
      const elevation = a.elevation + ((b.elevation - a.elevation) * step) / count;
      const beside = [-90, 90].map((side) => stepFrom(point, directionOf(a, b) + side, map.square * LEAN));
      const either = beside.map((each) => spotAt({ ...middleOf(map, a, each), elevation }));
      steps.push({ distance: before + (length * step) / count, either: step === count ? [spotAt(b)] : either });
    }
  });
  return steps;
}
