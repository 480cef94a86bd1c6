import { flag, group, itemShape, list, maybe, oneOf, pick, text, whole, type Value } from "../core";
import { MOST_STANDS, powerStatusShape, stopsShape } from "./figure";

export const difficultyShape = whole(1, 6, 4);

/** What one success gives, and what each further one adds. */
const scale = (min: number, max: number, base: number, further: number) => ({
  base: whole(min, max, base),
  step: whole(min, max, further),
});

const powerAreaShape = group({
  shape: oneOf(["template", "around", "strip", "line", "teardrop"], "netepic.shape"),
  /** Across a round template, and along any other. What surrounds the psyker goes as far as the power's range. */
  size: group(scale(0, 500, 6, 2)),
  width: whole(1, 100, 3),
  catches: oneOf(["everyone", "enemies", "friends", "orkInfantry"], "netepic.catches"),
  wallsShelter: flag(),
  hitsOn: whole(1, 6),
  /** A unit that is hit saves for this many `hits` at this `tsm`, or loses stands. */
  wounds: flag(),
  hits: group(scale(0, MOST_STANDS, 1, 1)),
  tsm: group(scale(-10, 10, 0, 0)),
  throws: flag(),
  lasts: flag(),
  stops: stopsShape,
});
export type PowerArea = Value<typeof powerAreaShape>;

const profileFields = {
  difficulty: difficultyShape,
  targets: oneOf(["any", "enemy", "friend", "self", "living", "psyker", "daemon"], "netepic.targets"),
  range: group(scale(0, 500, 25, 10)),
  sight: flag(),
  area: maybe(powerAreaShape),
  effect: oneOf(["figures", "stands", "status", "contest"], "netepic.effect"),
  stands: group(scale(0, MOST_STANDS, 1, 1)),
  status: powerStatusShape,
  lethal: flag(true),
  /** Values that the card prints for the tabletop, such as a number of templates. */
  figures: list(group({ label: text(), ...scale(-500, 500, 1, 1) })),
  instruction: text(),
};

export const powerShape = itemShape(profileFields);
export type Power = Value<typeof powerShape>;

/** What a power does, without its prose: the part that a card keeps a copy of. */
export const powerProfileShape = group(profileFields);
export type PowerProfile = Value<typeof powerProfileShape>;

/** A contest is with one unit, whatever area the power had before it became one. */
export const areaOf = ({ area, effect }: PowerProfile): PowerArea | null => (effect === "contest" ? null : area);

export const isRound = ({ shape }: PowerArea): boolean => shape === "template" || shape === "around";

export const gearShape = itemShape({
  bonusDice: whole(0, 20),
  dieBonus: whole(0, 5),
  difficultyReduction: whole(0, 5),
});
export type Gear = Value<typeof gearShape>;

export const GEAR_BONUSES = ["bonusDice", "dieBonus", "difficultyReduction"] as const;
export const gearBonusesShape = pick(gearShape, GEAR_BONUSES);
export type GearBonuses = Value<typeof gearBonusesShape>;
