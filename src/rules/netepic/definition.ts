import { define } from "../core";
import { due } from "./due";
import { unitShape } from "./figure";
import { battleShape, settingsShape, type NetEpic } from "./game";
import { gearShape, powerShape } from "./items";
import { recalculate, rollData } from "./stats";
import { statuses, statusesOf, statusSwitches } from "./statuses";
import { zonesOf } from "./zones";

export const definition = define<NetEpic>({
  id: "netepic",
  figure: unitShape,
  items: { power: powerShape, gear: gearShape },
  encounter: battleShape,
  settings: settingsShape,
  unit: "cm",
  measure: "edges",
  zones: zonesOf,
  roundSeconds: 0,
  due,
  standingAnswers: ["neverDispel", "keepLastDie"],
  statuses,
  statusesOf,
  statusSwitches,
  defeatedStatus: "destroyed",
  resetOnCopy: ["effects", "zones"],
  rollData,
  cardPaths: ["dice.value", "backlash", "stands.value"],
  publicPaths: ["defeated", "side", "declared", "daemon", "greyKnights", "inorganic", "zones"],
  bars: ["stands", "dice"],
  recalculate,
  waitMigrations: () => import("./migrations"),
  powerKinds: ["power"],
});
