import { define } from "../core";
import { due } from "./due";
import { unitShape } from "./figure";
import { battleShape, settingsShape, type NetEpic } from "./game";
import { gearShape, powerShape } from "./items";
import { recalculate, rollData } from "./stats";
import { statuses, statusesOf, statusSwitches } from "./statuses";

export const definition = define<NetEpic>({
  id: "netepic",
  figure: unitShape,
  items: { power: powerShape, gear: gearShape },
  encounter: battleShape,
  settings: settingsShape,
  unit: "cm",
  measure: "edges",
  roundSeconds: 0,
  due,
  statuses,
  statusesOf,
  statusSwitches,
  defeatedStatus: "destroyed",
  resetOnCopy: ["effects"],
  rollData,
  cardPaths: ["dice.value", "backlash", "stands.value"],
  publicPaths: ["defeated", "side", "declared", "daemon", "greyKnights", "inorganic"],
  bars: ["stands", "dice"],
  recalculate,
  waitMigrations: () => import("./migrations"),
  powerKinds: ["power"],
});
