// One hit, as it passes from the wound roll to the save, damage and the Injury dice.
import { flag, group, number, optional, text, type Value } from "../../core";
import { traits, type Profile } from "../items";

export const hitFields = {
  strength: number(),
  ap: optional(number()),
  damage: number(),
  traits: optional(traits),
  /** The attacker. Only an attack has an arc for a ward or armour to face. */
  from: optional(text()),
  /** Where on the map it comes from, if not from the attacker. */
  source: optional(group({ x: number(), y: number() })),
  /** The players have said that it comes from outside the front arc. */
  fromBehind: optional(flag()),
  /** It is a Blast marker's or a template's. */
  blast: optional(flag()),
  /** It wounds with no roll. */
  sure: optional(flag()),
  ignoresArmour: optional(flag()),
  cover: optional(number()),
  /** These two are set once it is known to come from the front. `ward` is that one's save. */
  inFront: optional(flag()),
  ward: optional(number()),
};
export const hitShape = group(hitFields);
export type Hit = Value<typeof hitShape>;

/** It is rolled against Toughness alone, and injures without taking a Wound. */
export const isPoison = (of: Profile["traits"] | undefined): boolean => !!of && (of.toxin || of.gas);
