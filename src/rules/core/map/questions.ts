// What a rule asks of the map. Each answer is null where the map can't tell, and the card then asks.
import type { Figure } from "../figure";
import { mention, phrase } from "../phrase";
import type { Table } from "../table";
import type { Game } from "../world";
import { circleOn, coverageOf, markerOn, originOf, templateOn, type Area, type Template } from "./areas";
import { distanceOn, touchOn } from "./distance";
import { baseOf, spotsAt, spotsOf, type Mapped, type Placed, type Where } from "./placing";
import { angleBetween, directionOf, lengthBetween, pointAlong, shareNearest, stepFrom } from "./points";
import { isWalledOff, sightOn, type Sight } from "./sight";

/** All who have a token on the map, in the encounter or not. */
export const onMap = <G extends Game>(table: Table<G>): Figure<G>[] => table.findAll(table.map?.figures() ?? []);

export function sightOf(table: Mapped, from: Where, to: Where): Sight | null {
  const spots = spotsOf(table, from, to);
  return spots && sightOn(...spots);
}

/** Asks before going on at what walls hide, and says so on the card. */
export function checkSight<G extends Game>(table: Table<G>, from: Figure<G>, to: Where): Sight | null {
  const sight = sightOf(table, from, to);
  if (sight !== "blocked") return sight;
  const data = { who: mention(from), target: "id" in to ? mention(table.figure(to.id)) : phrase("map.thatPoint") };
  table.warn("map.noSight", data);
  table.say("map.despiteWalls", data, { tone: "warn" });
  return sight;
}

/** Whether two bases are in contact, or on neighbouring hexes, with no wall between them. */
export function areTouching(table: Mapped, one: Where, other: Where): boolean | null {
  const spots = spotsOf(table, one, other);
  return spots && spots[1].level === spots[2].level && touchOn(...spots) && !isWalledOff(...spots);
}

/** Asks before going on to touch or strike someone through a wall that stops movement, and says so on the card. */
export function checkTouch<G extends Game>(table: Table<G>, from: Figure<G>, to: Figure<G>): void {
  const spots = spotsOf(table, from, to);
  if (!spots || !isWalledOff(...spots)) return;
  const data = { who: mention(from), target: mention(to) };
  table.warn("map.wallBetween", data);
  table.say("map.throughWall", data, { tone: "warn" });
}

/** The direction from one to the other. Null also if they are in one place. */
export function bearingOf(table: Mapped, from: Where, to: Where): number | null {
  const [, a, b] = spotsOf(table, from, to) ?? [];
  return a && b && lengthBetween(a, b) > 0 ? directionOf(a, b) : null;
}

/** How far a base is from the shortest line between two others. */
export function distanceToLine(table: Mapped, from: Placed, to: Placed, other: Placed): number | null {
  const [spots, base] = [spotsOf(table, from, to), baseOf(table, other)];
  if (!spots || !base) return null;
  const [map, start, end] = spots;
  const direction = directionOf(start, end);
  const line = { a: stepFrom(start, direction, start.radius), b: stepFrom(end, direction, -end.radius) };
  const share = shareNearest(base, line);
  const elevation = start.elevation + (end.elevation - start.elevation) * share;
  return distanceOn(map, { ...base, ...pointAlong(line, share), elevation, radius: 0 }, base);
}

/** How many degrees a figure would have to turn to face something: 0 for straight ahead, 180 for right behind. */
export function angleFromFront(table: Mapped, who: Placed, other: Where): number | null {
  const [facing = null, bearing] = [baseOf(table, who)?.facing, bearingOf(table, who, other)];
  return facing === null || bearing === null ? null : Math.round(angleBetween(facing, bearing));
}

/** Turns a figure's token where it stands, if it has a facing. */
export function turnToFace<G extends Game>(table: Table<G>, who: Placed, other: Where): void {
  const [base, bearing] = [baseOf(table, who), bearingOf(table, who, other)];
  if (!base || base.facing === null || bearing === null) return;
  const from = table.moves.get(base.token)?.turn?.from ?? base.facing;
  table.move(base, base, { turn: { from, to: (Math.round(bearing) + 360) % 360 } });
}

const around =
  (outline: typeof circleOn) =>
  (table: Mapped, centre: Where, radius: number, aims?: Placed): Area | null => {
    const { map } = table;
    const [spot] = map ? spotsAt(map, centre, aims && baseOf(table, aims)) : [];
    return map && spot ? outline(map, spot, radius) : null;
  };

/** All that is within a distance of a figure's base, or of a point. Such a point is as high as the one who `aims` at it. */
export const circleAround = around(circleOn);
/** The same for a round marker, whose middle lies on the figure's. */
export const markerOver = around(markerOn);

export function templateFrom(table: Mapped, from: Where, towards: Where, template: Template): Area | null {
  const spots = spotsOf(table, from, towards);
  return spots && templateOn(...spots, template);
}

/** Those of the figures whose bases are in an area. With `wallsShelter`, less those who can't be seen from its point. */
export function inArea<F extends Placed>(
  { map }: Mapped,
  area: Area,
  figures: readonly F[],
  { wallsShelter = false } = {},
): F[] {
  if (map?.scene !== area.scene) return [];
  const [covers, origin] = [coverageOf(map, area), originOf(area)];
  return figures.filter(({ id }) =>
    map.basesOf(id).some((base) => covers(base) && !(wallsShelter && sightOn(map, origin, base) === "blocked")),
  );
}

/** Has the area shown on the map, as the last one. `name` is text, such as a power's name. */
export function placeArea<G extends Game>(table: Table<G>, who: Placed, area: Area, name: string): void {
  table.report({ type: "areaPlaced", figure: who.id, name, area });
}
