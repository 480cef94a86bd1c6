import {
  group,
  keysOf,
  list,
  oneOf,
  rulesOf,
  text,
  whole,
  type Figure,
  type PartyItems,
  type Table,
  type Value,
} from "../core";
import { BONUS_CHARTS } from "./charts";
import type { SwEvent } from "./events";
import type { State } from "./figure";
import type { Armour, Power, Weapon } from "./items";
import { chartFields } from "./party-charts";

/** Each side's d6, how many sides have had their turn, and the figures that have ended their own. */
export const encounter = group({
  party: whole(0, 6),
  foes: whole(0, 6),
  done: whole(0, 1),
  ended: list(text()),
  /** The setbacks that morale has been checked for, each with the id of one who was on that side. */
  setbacks: list(text()),
  /** Those who were out of the fight before its first round, as the dead of an earlier one are. */
  outBefore: list(text()),
});
export const settings = group({ bonusTable: oneOf(keysOf(BONUS_CHARTS), "sw.bonusTable"), ...chartFields });
export type Settings = Value<typeof settings>;

export interface Sw {
  figure: State;
  items: { power: Power; weapon: Weapon; armour: Armour } & PartyItems;
  encounter: Value<typeof encounter>;
  settings: Settings;
  event: SwEvent;
}
export type SwTable = Table<Sw>;
export type SwFigure = Figure<Sw>;

export const makers = rulesOf<Sw>();
export const { action, gmAction, task, stage, figureStage, ruleSet } = makers;
