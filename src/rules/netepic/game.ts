import { amount, group, list, oneOf, rulesOf, text, whole, type Figure, type Table, type Value } from "../core";
import type { NetEpicEvent } from "./events";
import { sideShape, victoryPointsShape, type UnitState } from "./figure";
import type { Gear, Power } from "./items";

export const tallyShape = amount(0, 9999);
export const scoreShape = group({ blue: tallyShape, red: tallyShape });

export const battleShape = group({
  score: scoreShape,
  /** The part of the score that came from hidden units. */
  unseen: list(group({ id: text(), side: sideShape, points: whole(0, victoryPointsShape.max) })),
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

export const { action, gmAction, task, stage, ruleSet } = rulesOf<NetEpic>();
