import { define, partyItems } from "../core";
import { ROUND } from "./charts";
import { due } from "./due";
import { characterShape } from "./figure";
import { encounterShape, settingsShape, type Torg } from "./game";
import { powerShape } from "./items";
import { recalculate, rollData } from "./stats";
import { statuses, statusesOf, statusSwitches } from "./statuses";
import { zones } from "./zones";

export const definition = define<Torg>({
  id: "torg",
  figure: characterShape,
  items: { power: powerShape, ...partyItems },
  encounter: encounterShape,
  settings: settingsShape,
  unit: "m",
  measure: "centres",
  zones,
  roundSeconds: ROUND,
  due,
  experience: "possibilities",
  statuses,
  statusesOf,
  statusSwitches,
  defeatedStatus: "dead",
  resetOnCopy: ["running", "focus", "traces"],
  rollData,
  cardPaths: ["possibilities", "shock.value", "wounds.value"],
  publicPaths: ["defeated", "side"],
  bars: ["shock", "wounds"],
  barsAboveMax: ["shock"],
  recalculate,
  powerKinds: ["power"],
  waitMigrations: () => import("./migrations"),
});
