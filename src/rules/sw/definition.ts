import { define, partyItems } from "../core";
import { controllerOf, sharesControl } from "./character/robots";
import { ROUND, SCORES } from "./charts";
import { due } from "./due";
import { figure } from "./figure";
import { encounter, settings, type Sw } from "./game";
import { power } from "./items";
import { recalculate } from "./recalculate";
import { rollData } from "./stats";
import { STATUSES, statusesOf, statusSwitches } from "./statuses";
import { zones } from "./zones";

export const definition = define<Sw>({
  id: "sw",
  figure,
  items: { power, ...partyItems },
  encounter,
  settings,
  unit: "ft",
  measure: "centres",
  zones,
  roundSeconds: ROUND,
  due,
  experience: "experience",
  statuses: STATUSES,
  statusesOf,
  statusSwitches,
  defeatedStatus: "dead",
  resetOnCopy: ["held", "master", "attackedIn", "unclaimed", "beforeEdit"],
  rollData,
  cardPaths: SCORES.map((score) => `${score}.value`),
  publicPaths: ["defeated"],
  bars: ["hitPoints", "wisdom", "strength", "dexterity", "constitution"],
  recalculate,
  controllerOf,
  sharesControl,
  waitMigrations: () => import("./migrations"),
  powerKinds: ["power"],
});
