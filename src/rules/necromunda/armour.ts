import { flag, gearShape, maybe, whole, type Value } from "../core";

export const armourSave = maybe(whole(2, 6));

export const armour = gearShape({
  save: armourSave,
  /** These two count where they are better than `save`. */
  frontSave: armourSave,
  blastSave: armourSave,
  /** What it adds to the wearer's other armour, as an undersuit does. */
  improves: whole(0, 5),
  initiativePenalty: whole(0, 5),
  /** In inches. */
  chargePenalty: whole(0, 12),
  fireproof: flag(),
});
export type Armour = Value<typeof armour>;
