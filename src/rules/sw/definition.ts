import { define, keysOf, partyItems } from "../core";
import { controllerOf, sharesControl } from "./character/robots";
import { ROUND, SCORES } from "./charts";
import { due } from "./due";
import { figure } from "./figure";
import { encounter, settings, type Sw } from "./game";
import { armour, power, weapon } from "./items";
import { chartFields } from "./party-charts";
import { recalculate } from "./recalculate";
import { rollData } from "./roll-data";
import { STATUSES, statusesOf, statusSwitches } from "./statuses";
import { zones } from "./zones";

export const definition = define<Sw>({
  id: "sw",
  figure,
  items: { power, weapon, armour, ...partyItems },
  encounter,
  settings,
  charts: keysOf(chartFields),
  unit: "ft",
  measure: "centres",
  zones,
  roundSeconds: ROUND,
  due,
  experience: "experience",
  standingAnswers: [
    ...["alwaysSave", "acceptFriends", "alwaysHold", "alwaysLetGo", "alwaysStrikeBack", "neverStrikeBack"],
    ...["alwaysEndure", "neverEndure", "neverLastPoint", "alwaysRest"],
  ],
  statuses: STATUSES,
  statusesOf,
  statusSwitches,
  defeatedStatus: "dead",
  resetOnCopy: ["held", "master", "attackedIn", "unclaimed", "beforeEdit", "brokenAt", "shots"],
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
