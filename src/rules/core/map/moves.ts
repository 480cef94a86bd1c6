// Tokens that a rule moves, and those that a user has dragged.
import { ownerAction, type Action } from "../actions";
import type { Figure } from "../figure";
import { sum } from "../numbers";
import { refuse } from "../refusal";
import { decimal, group, list, maybe, text, type Value } from "../shapes";
import type { Table } from "../table";
import type { Work } from "../tasks";
import type { Game } from "../world";
import { distanceOn, inUnits } from "./distance";
import { baseOf, type Mapped, type Placed } from "./placing";
import type { Base, Location, SceneMap, Spot } from "./scene-map";
import { slideOn } from "./slides";

export interface Push {
  base: Base;
  to: Location;
  /** In the rule set's unit. */
  travelled: number;
  hitsWall: boolean;
  /** The ids of the figures that stop it. */
  hits: string[];
}

/** Where a figure would stop among walls and `others`. Null if it has no token. `table.move(base, to)` then moves it. */
export function pushOf(
  table: Mapped,
  who: Placed,
  direction: number,
  distance: number,
  others: readonly Placed[],
): Push | null {
  const [{ map }, base] = [table, baseOf(table, who)];
  if (!map || !base) return null;
  const obstacles = others.filter(({ id }) => id !== who.id);
  return { base, ...slideAmong(map, base, direction, distance, obstacles) };
}

/** The same for anything round, such as an object that has no token. */
export function slideAmong(
  map: SceneMap,
  from: Spot,
  direction: number,
  distance: number,
  others: readonly Placed[],
): Omit<Push, "base"> {
  const bases = others.flatMap(({ id }) => map.basesOf(id));
  const { to, length, hitsWall, hits } = slideOn(map, from, direction, distance * map.unit, bases);
  return { to, travelled: inUnits(map, length), hitsWall, hits: [...new Set(hits.map(({ figure }) => figure))] };
}

const coordinate = decimal(-1e9, 1e9);
const dragShape = group({
  token: text(),
  path: list(group({ x: coordinate, y: coordinate, elevation: coordinate })),
  facing: maybe(decimal(-360, 360)),
});
/** `path` has the middle of the base where it started, at each waypoint, and where it ended. `facing` is from before. */
export type DragInput = Value<typeof dragShape>;

export interface Drag {
  from: Spot;
  to: Spot;
  /** Where it started, each waypoint, and where it ended. */
  path: readonly Location[];
  /** Along its path, in the rule set's unit. */
  distance: number;
}

/**
 * What follows when a user has moved a token. The rule finds the token where it was put. It can't stop the move, so it
 * never refuses: it says what is wrong. If it says and changes nothing, there is no card.
 */
export const dragAction = <G extends Game>(
  follow: (table: Table<G>, who: Figure<G>, drag: Drag) => Work,
): Action<G, DragInput> =>
  ownerAction(
    dragShape,
    (table: Table<G>, who, { token, path, facing }) => {
      const { map } = table;
      const base = map?.basesOf(who.id).find((each) => each.token === token);
      const [start, end] = [path[0], path.at(-1)];
      if (!map || !base || !start || !end) return refuse("map.noToken");
      const points = path.map((point) => ({ ...point, radius: 0 }));
      const legs = points.map((point, at) => distanceOn(map, points[at - 1] ?? point, point));
      const [from, to] = [start, end].map((point) => ({ ...base, ...point })) as [Base, Base];
      const turn = facing !== null && base.facing !== null && { from: facing, to: base.facing };
      table.move(from, end, { byHand: true, ...(turn && { turn }) });
      return follow(table, who, { from, to, path, distance: Math.round(sum(legs) * 100) / 100 });
    },
    { unnoticed: true, anytime: true, variants: () => [] },
  );
