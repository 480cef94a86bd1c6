// What a shot is, and what bears on its hit roll.
import type { Point, Value, Values, Where } from "../../core";
import { aimedPoint, areaShape, figureId, flag, group, isWithin, list, oneOf, optional, text, whole } from "../../core";
import { pendingShape, type Fighter, type NecromundaTable } from "../game";
import { profile } from "../items";
import { hasSkill, isEngaged, isProne } from "../stats";
import { originOf } from "../targets";
import { COVER, coverOf } from "./sight";

const MODIFIERS = { point: -2, aimed: 1, blind: -2, twoGuns: -1 };

/** What the player says about a shot. */
export const shotChoices = {
  targets: list(figureId()),
  /** For a template or a Blast marker. */
  at: aimedPoint(),
  cover: oneOf(["map", ...COVER], "necromunda.cover"),
  /** Counts only where the range can't be measured. */
  longRange: flag(),
  hitModifier: whole(-10, 10),
  /** Rapid Fire dice to roll. 0 is all of them. */
  firepower: whole(0, 6),
  /** The GM corrects whom the map has caught. */
  askGM: flag(),
};
export type ShotChoices = Values<typeof shotChoices>;

export const gunFields = {
  /** Its weapon's or its power's. */
  name: optional(text()),
  profile,
  /** The item whose ammo is at stake, and which of its profiles is fired. */
  weapon: optional(text()),
  profileId: optional(text()),
};

export const shotFields = {
  ...shotChoices,
  ...gunFields,
  at: optional(shotChoices.at),
  askGM: optional(shotChoices.askGM),
  aimed: optional(flag()),
  blind: optional(flag()),
  twoGuns: optional(flag()),
  /** A Sidearm in close combat, which Pins nobody and never strays. */
  inMelee: optional(flag()),
  /** These two count only where the map can't tell: who is near the line of fire, and that Knockback has no room. */
  inLine: optional(list(text())),
  cornered: optional(flag()),
  /** Its Blast marker, once that has landed on the map. */
  marker: optional(areaShape),
  /** Whose eyes it is aimed through. */
  origin: optional(text()),
  /** Played afterwards, with those who were `struck`. */
  next: optional(pendingShape<{ struck: string[] }>()),
};
export const shotShape = group(shotFields);
export type Shot = Value<typeof shotShape>;

export function isLongRange(table: NecromundaTable, who: Fighter, target: Where, shot: Shot): boolean {
  const { short } = shot.profile;
  if (short <= 0 || who === target) return false;
  return !(isWithin(table, originOf(table, who, shot.origin), target, short) ?? !shot.longRange);
}

/** Each thing that bears on the hit roll, by name. */
export function hitModifiers(
  table: NecromundaTable,
  who: Fighter,
  target: Fighter | Point,
  shot: Shot,
): [string, number][] {
  const long = isLongRange(table, who, target, shot);
  const { short, shortAccuracy, longAccuracy } = shot.profile;
  const ofFighter = (fighter: Fighter) => ({
    cover: -coverOf(table, originOf(table, who, shot.origin), fighter, shot.cover),
    engaged: -isEngaged(fighter.state),
    prone: -(long && isProne(fighter.state)),
  });
  const all = {
    accuracy: long || !short ? longAccuracy : shortAccuracy,
    aimed: shot.aimed ? MODIFIERS.aimed : 0,
    blind: shot.blind ? MODIFIERS.blind : 0,
    twoGuns: shot.twoGuns && !hasSkill(who, "gunfighter") ? MODIFIERS.twoGuns : 0,
    ...("id" in target ? ofFighter(target) : { point: MODIFIERS.point }),
    other: shot.hitModifier,
  };
  return Object.entries(all).filter(([, value]) => value);
}
