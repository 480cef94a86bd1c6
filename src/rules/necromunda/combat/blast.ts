// A Blast marker stays where it was aimed, or scatters.
import type { Area, Task, Tasks, Values, Where } from "../../core";
import { aimedPoint, flag, group, list, number, rollOne, slideOn, spotsOf, text, withResult } from "../../core";
import { hopeToReach, rollTask } from "../dice/rerolls";
import { findAll } from "../fighters/ids";
import { figureTask, pendingShape, type Fighter, type NecromundaTable } from "../game";
import { phraseOf, say } from "../lines";
import { originOf } from "../targets";
import { catchIn } from "./area";
import { blastOutline } from "./outlines";

const markerFields = {
  name: text(),
  diameter: number(),
  /** Whose eyes it is aimed through. */
  origin: text(),
  /** It is aimed at the first of these, or with none `at` a point. */
  targets: list(text()),
  at: aimedPoint(),
  askGM: flag(),
  next: pendingShape<{ targets: string[]; area: Area | null }>(),
};
const markerShape = group(markerFields);
type Marker = Values<typeof markerFields>;

const aimedAt = (table: NecromundaTable, { targets, at }: Marker): Where | null => findAll(table, targets)[0] ?? at;

function land(table: NecromundaTable, who: Fighter, marker: Marker, centre: Where | null): Task[] {
  const { name, diameter, askGM, next } = marker;
  const outline = blastOutline(table, originOf(table, who, marker.origin), centre, diameter);
  const withArea = withResult(next, { targets: [], area: outline.area });
  return catchIn(table, who, outline, { name, askGM, isUnlisted: true }, withArea);
}

export const landOnTarget = (table: NecromundaTable, who: Fighter, marker: Marker): Task[] =>
  land(table, who, marker, aimedAt(table, marker));

const misfire = rollTask("misfire", { marker: markerShape }, (table, who, { marker }) =>
  hopeToReach({
    label: phraseOf("roll.misfire"),
    needs: 2,
    ownAction: true,
    apply(isDud) {
      say(table, isDud ? "dud" : "misfire", who, {}, "bad");
      if (isDud) return [withResult(marker.next, { targets: [], area: null })];
      return land(table, who, marker, originOf(table, who, marker.origin));
    },
  }),
);

const HOURS = 12;
/** The Scatter die shows a Hit on a third of its faces. */
const isHitSymbol = (hour: number) => hour % 3 === 0;
/** The marker's central hole, in inches. */
const HOLE = 0.05;

/** Where the middle of the marker stops. Null where the map can't tell. */
function scattered(table: NecromundaTable, who: Fighter, marker: Marker, hour: number, inches: number) {
  const aim = aimedAt(table, marker);
  const [map, , start] = (aim && spotsOf(table, originOf(table, who, marker.origin), aim)) ?? [];
  if (!map || !start) return null;
  const direction = (hour * 360) / HOURS - 90;
  const { to, hitsWall } = slideOn(map, { ...start, radius: HOLE * map.unit }, direction, inches * map.unit, []);
  return { centre: { ...to, level: start.level }, hitsWall };
}

const scatterDistance = rollTask(
  "scatterDistance",
  { marker: markerShape, hour: number() },
  (table, who, { marker, hour }) => ({
    label: phraseOf("roll.scatterInches"),
    ownAction: true,
    alike: { face: (face) => (table.map ? face : face === 1) },
    worth: ([inches = 0]) => (inches === 1 && isHitSymbol(hour) ? -7 : -inches),
    apply([inches = 0]): Tasks {
      if (inches === 1 && isHitSymbol(hour)) return [misfire({ who: who.id, marker })];
      const { centre = null, hitsWall } = scattered(table, who, marker, hour, inches) ?? {};
      say(table, hitsWall ? "scattersToWall" : "scatters", who, { inches, hour });
      return land(table, who, marker, centre);
    },
  }),
);

/** A D12, read as a clock face, stands in for the Scatter die. */
export const scatter = figureTask("scatter", { marker: markerShape }, function* (table, who, { marker }) {
  const hour = yield* rollOne(HOURS, phraseOf("roll.scatter"), table.map ? undefined : isHitSymbol);
  return [scatterDistance({ who: who.id, marker, hour })];
});
