import {
  Figure,
  flag,
  group,
  list,
  rulesOf,
  Table,
  text,
  whole,
  type Item,
  type PartyItems,
  type Value,
} from "../core";
import { campaignCharts } from "./campaign/charts";
import { combatCharts, type Armour, type Weapon } from "./combat/shapes";
import type { TorgEvent } from "./events";
import { sideShape, type Character } from "./figure";
import { powerShape } from "./items";

/** `ended` has the figures that have ended their own turn in this round. */
export const encounterShape = group({ first: sideShape, turn: whole(0, 2), ended: list(text()) });
export const settingsShape = group({ approval: flag(true), ...combatCharts, ...campaignCharts });

export interface Torg {
  figure: Character;
  items: { power: Value<typeof powerShape>; weapon: Weapon; armour: Armour } & PartyItems;
  encounter: Value<typeof encounterShape>;
  settings: Value<typeof settingsShape>;
  event: TorgEvent;
}

export type TorgFigure = Figure<Torg>;
export type TorgTable = Table<Torg>;
export type Power = Item<Torg, "power">;

export const makers = rulesOf<Torg>();
export const { action, gmAction, figureTask, stage, pendingShape, ruleSet } = makers;
