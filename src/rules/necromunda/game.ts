import {
  flag,
  group,
  list,
  rulesOf,
  text,
  whole,
  type Figure,
  type Item,
  type PartyItems,
  type Table,
  type Value,
} from "../core";
import type { Armour } from "./armour";
import { campaignCharts } from "./campaign/charts";
import type { NecromundaEvent } from "./events";
import type { FighterState } from "./figure";
import type { power, skill, weapon } from "./items";

export const encounter = group({
  /** The sides in this round's order. The first has Priority. */
  sides: list(text()),
  /** The last round whose end phase was played. */
  ended: whole(0, 1e6),
});

export const settings = group({ checksAreas: flag(), ...campaignCharts });

export interface Necromunda {
  figure: FighterState;
  items: {
    power: Value<typeof power>;
    skill: Value<typeof skill>;
    weapon: Value<typeof weapon>;
    armour: Armour;
  } & PartyItems;
  encounter: Value<typeof encounter>;
  settings: Value<typeof settings>;
  event: NecromundaEvent;
}
export type NecromundaTable = Table<Necromunda>;
export type Fighter = Figure<Necromunda>;
export type PowerItem = Item<Necromunda, "power">;

export const makers = rulesOf<Necromunda>();
export const { action, gmAction, task, stage, figureTask, figureStage, pendingShape, ruleSet } = makers;
