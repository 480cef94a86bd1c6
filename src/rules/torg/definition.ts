import { define, partyItems } from "../core";
import { campaignCharts } from "./campaign/charts";
import { ROUND } from "./charts";
import { armourShape, combatCharts, weaponShape } from "./combat/shapes";
import { due } from "./due";
import { characterShape } from "./figure";
import { encounterShape, settingsShape, type Torg } from "./game";
import { powerShape } from "./items";
import { STANDING_ANSWERS } from "./standing-answers";
import { recalculate, rollData } from "./stats";
import { statuses, statusesOf, statusSwitches } from "./statuses";
import { zones } from "./zones";

export const definition = define<Torg>({
  id: "torg",
  figure: characterShape,
  items: { power: powerShape, weapon: weaponShape, armour: armourShape, ...partyItems },
  encounter: encounterShape,
  settings: settingsShape,
  charts: Object.keys({ ...combatCharts, ...campaignCharts }),
  unit: "m",
  measure: "centres",
  zones,
  roundSeconds: ROUND,
  due,
  standingAnswers: STANDING_ANSWERS,
  experience: "possibilities",
  statuses,
  statusesOf,
  statusSwitches,
  defeatedStatus: "dead",
  resetOnCopy: ["running", "focus", "traces", "defending", "exposedUntil"],
  rollData,
  cardPaths: ["possibilities", "shock.value", "wounds.value"],
  publicPaths: ["defeated", "side"],
  bars: ["shock", "wounds"],
  barsAboveMax: ["shock"],
  recalculate,
  powerKinds: ["power"],
  waitMigrations: () => import("./migrations"),
});
