import { amount, flag, group, list, oneOf, rulesOf, text, whole, type Figure, type Table, type Value } from "../core";
import type { NetEpicEvent } from "./events";
import { prizeShape, type UnitState } from "./figure";
import type { Gear, Power } from "./items";

export const tallyShape = whole(0, 9999);
export const scoreShape = group({ blue: tallyShape, red: tallyShape });

const adjustmentShape = amount(-1e5, 1e5);

const lossShape = group({ id: text(), prize: prizeShape, hidden: flag() });
export type Loss = Value<typeof lossShape>;

export const battleShape = group({
  /** The units destroyed in this battle, so that each still counts once it has been deleted or has left. */
  losses: list(lossShape),
  /** What each side has beyond those, as when the GM types points for an objective. */
  adjustments: group({ blue: adjustmentShape, red: adjustmentShape }),
  /** So each End battle changes the encounter, even before turn 1, and undoing it takes back all that followed. */
  battlesEnded: whole(0, 1e6),
});

export const settingsShape = group({
  backlash: oneOf(["off", "activation", "battle"], "netepic.backlashMode", "battle"),
});
export type BacklashMode = Value<typeof settingsShape>["backlash"];

export interface NetEpic {
  figure: UnitState;
  items: { power: Power; gear: Gear };
  encounter: Value<typeof battleShape>;
  settings: Value<typeof settingsShape>;
  event: NetEpicEvent;
}

export type Unit = Figure<NetEpic>;
export type NetEpicTable = Table<NetEpic>;

export const { action, gmAction, task, figureTask, stage, ruleSet } = rulesOf<NetEpic>();
