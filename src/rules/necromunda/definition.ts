import { define, partyItems } from "../core";
import { armour } from "./armour";
import { campaignCharts } from "./campaign/charts";
import { due } from "./fighters/references";
import { controllerOf, sharesControl } from "./fighters/sides";
import { fighter } from "./figure";
import { encounter, settings, type Necromunda } from "./game";
import { power, skill, weapon } from "./items";
import { STANDING_ANSWERS } from "./standing";
import { recalculate, rollData } from "./stats";
import { STATUSES, statusesOf, statusSwitches } from "./statuses";

export const definition = define<Necromunda>({
  id: "necromunda",
  figure: fighter,
  items: { power, skill, weapon, armour, ...partyItems },
  encounter,
  settings,
  charts: Object.keys(campaignCharts),
  standingAnswers: STANDING_ANSWERS,
  unit: "in",
  measure: "edges",
  zones: ({ maintained }) =>
    maintained.flatMap(({ id, name, zone }) =>
      zone?.radius ? { id, name, radius: zone.radius, isMarker: zone.kind === "sanctuary" } : [],
    ),
  roundSeconds: 0,
  due,
  experience: "experience",
  statuses: STATUSES,
  statusesOf,
  statusSwitches,
  defeatedStatus: "outOfAction",
  resetOnCopy: [
    "foes",
    "effects",
    "maintained",
    "activation",
    "borrowed",
    "movement",
    "ended",
    "activated",
    "grouped",
    "gifted",
    "link",
    "takenOut",
    "takenOutBy",
  ],
  clearCopy(state) {
    if (state.status === "engaged") state.status = "active";
    state.ready = state.fitness === "fit";
  },
  rollData,
  cardPaths: ["pool.value", "wounds.value", "fleshWounds", "corruption", "rerolls"],
  publicPaths: ["defeated", "pool.value", "pool.max", "side", "status", "ready", "fitness"],
  bars: ["wounds", "pool"],
  barsAboveMax: ["pool"],
  recalculate,
  controllerOf,
  sharesControl,
  waitMigrations: () => import("./migrations"),
  powerKinds: ["power"],
});
