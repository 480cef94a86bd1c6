import { flag, gearShape, group, itemShape, list, maybe, oneOf, whole, type Value } from "../core";
import { dice, spellName } from "./figure";

export const power = itemShape({
  spells: list(spellName),
  resisted: flag(true),
  sustained: flag(true),
  /** For a referee who gives a power dice of its own. */
  dice: group({ ...dice(0), does: oneOf(["show", "damage", "heal"], "sw.does") }),
});
export type Power = Value<typeof power>;

export const weapon = gearShape({
  ...dice(1),
  /** To hit, as for an enchanted one. */
  bonus: whole(-30, 30),
  melee: flag(true),
  /** In feet, for one that is shot or thrown. */
  range: maybe(whole(1, 9999, 50)),
  /** The rolls that one action makes with it: two claws, or a bow's two shots. */
  attacks: whole(1, 20),
  /** The rounds between one shot and the next. */
  reload: whole(0, 9),
  /** It attacks in one action with its owner's others that have this. */
  routine: flag(),
});
export type Weapon = Value<typeof weapon>;

export const armour = gearShape({
  kind: oneOf(["body", "shield", "other"], "sw.armourKinds"),
  /** Ascending. Only body armour sets it. */
  armourClass: whole(0, 40, 12),
  bonus: whole(-20, 20),
});
export type Armour = Value<typeof armour>;
