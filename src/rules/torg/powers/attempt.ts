import {
  flag,
  group,
  list,
  maybe,
  number,
  optional,
  phraseShape,
  pick,
  text,
  type Ground,
  type TaskData,
} from "../../core";
import { useShape, zoneShape, type Use } from "../figure";
import type { Power, TorgFigure, TorgTable } from "../game";
import { figureGround } from "../grounds";
import { buildShape, powerShape, rankShape } from "../items";
import { aimOf } from "./aim";
import { isFitFor } from "./hindrances";
import { profileAt } from "./profile";

/** All that a use needs of its power, which may be edited or deleted while the card waits. Most is from its profile. */
export const attemptFields = {
  name: text(),
  power: pick(powerShape, ["key", "bonusTo", "resistedBy", "resistSkill", "damage"]),
  use: useShape,
  build: buildShape,
  stats: group({
    rank: rankShape,
    rangeShift: number(),
    radiusMetres: maybe(number()),
    duration: maybe(number()),
    runsOut: flag(),
  }),
  difficulty: number(),
  terms: list(phraseShape),
  effect: number(),
  useless: flag(),
  strain: number(),
  recharge: number(),
  trace: maybe(number()),
  /** Too deep asleep to spend a Possibility. */
  asleep: optional(flag()),
  /** The GM let it begin although the psychic was in no state for it. */
  overruled: optional(flag()),
  /** Where its area lies on the map. Those whom it catches are then the `use`'s targets. */
  zone: optional(zoneShape),
  /** How far off its target or its centre is on the map, unless the GM has let it reach. */
  distance: optional(number()),
};
export type Attempt = TaskData<typeof attemptFields>;

/** `isOverruled` if the GM has let its aim stand against the map. */
export function attemptOf(
  table: TorgTable,
  psychic: TorgFigure,
  power: Power,
  use: Use,
  isOverruled: boolean,
): Attempt {
  const profile = profileAt(table, psychic, power, use);
  const { zone, distance } = aimOf(table, psychic, power, use, profile, isOverruled);
  return {
    ...profile,
    who: psychic.id,
    name: power.name,
    power: power.state,
    use: zone ? { ...use, targets: zone.targets } : use,
    overruled: !isFitFor(psychic.state, power.state.build, table.time),
    ...(zone && { zone }),
    ...(distance !== null && !isOverruled && { distance }),
  };
}

/** Nothing has since put the psychic in no state to go on. */
export const stillFit = (table: TorgTable, { who, build, overruled = false }: Attempt): Ground =>
  figureGround(table, who, "unfit", ({ state }) => overruled || isFitFor(state, build, table.time));

export function reportCutShort(table: TorgTable, attempt: Attempt): void {
  table.verdict("torg.use.cutShort", undefined, { tone: "bad" });
  reportUse(table, attempt, "failed");
}

export function reportUse(table: TorgTable, { who, name }: Attempt, result: "worked" | "failed"): void {
  table.report({ type: "powerUsed", figure: who, power: name, result });
}
