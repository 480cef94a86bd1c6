import { flag, group, itemShape, list, oneOf, type Value } from "../core";
import { dice, spellName } from "./figure";

export const power = itemShape({
  spells: list(spellName),
  resisted: flag(true),
  sustained: flag(true),
  /** For a referee who gives a power dice of its own. */
  dice: group({ ...dice(0), does: oneOf(["show", "damage", "heal"], "sw.does") }),
});
export type Power = Value<typeof power>;
