// Where figures and aimed points are, for a rule. Each answer is null or undefined where the map can't tell.
import { decimal, group, maybe, type MaybeShape } from "../shapes";
import { distanceOn } from "./distance";
import type { Point } from "./points";
import type { Base, SceneMap, Spot } from "./scene-map";

export type Placed = { id: string };
/** A figure, or a point that a user has aimed at. A point is as high as the figure that it is measured from. */
export type Where = Placed | (Point & Partial<Spot>);
export type Mapped = { readonly map: SceneMap | null };

/** An input for a point on the scene. A dialog has no field for it: its plan sets it. */
export const aimedPoint = (): MaybeShape<Point> => ({
  ...maybe(group({ x: decimal(-1e6, 1e6), y: decimal(-1e6, 1e6) })),
  fieldless: true,
});

export const baseOf = ({ map }: Mapped, { id }: Placed): Base | undefined => map?.basesOf(id)[0];

export function spotsAt(map: SceneMap, where: Where, beside?: Spot): readonly Spot[] {
  if ("id" in where) return map.basesOf(where.id);
  return [{ elevation: beside?.elevation ?? 0, level: beside?.level, radius: 0, ...where }];
}

/** The nearest two of their bases. */
export function spotsOf({ map }: Mapped, from: Where, to: Where): [SceneMap, Spot, Spot] | null {
  if (!map) return null;
  const starts = spotsAt(map, from, "id" in to ? map.basesOf(to.id)[0] : undefined);
  const pairs = starts.flatMap((a) => spotsAt(map, to, a).map((b): [SceneMap, Spot, Spot] => [map, a, b]));
  if (pairs.length > 1) pairs.sort((one, other) => distanceOn(...one) - distanceOn(...other));
  return pairs[0] ?? null;
}
