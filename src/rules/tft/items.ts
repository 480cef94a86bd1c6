import { ability } from "./campaign/ability";
import { flag, group, itemShape, maybe, oneOf, partyItems, text, whole, type Value } from "../core";

const EFFECTS = ["narrated", "dizzy", "drain", "bar", "damage", "paralyse"] as const;

export const damageFields = { dice: whole(0, 20, 1), bonus: whole(-20, 50) };
export const boostFields = {
  iq: whole(-20, 20),
  psi: whole(-20, 20),
  pool: whole(-99, 99),
  range: whole(-99, 99),
  ma: whole(-99, 99),
};
const defenceFields = { cost: whole(0, 99, 2) };
const attackFields = {
  cost: whole(0, 99, 2),
  effect: oneOf(EFFECTS, "tft.effectKinds"),
  ...damageFields,
  turns: whole(0, 99),
  area: flag(),
  /** Needs a touch, and sets PSI against PSI. */
  touch: flag(),
  /** Added to the brain damage die. Null for a mode that does none. */
  brain: maybe(whole(0, 9)),
};
/** Set when a mode is renamed: its row or column in the matrix. */
const lineField = { line: text() };

export const items = {
  attack: itemShape({ ...attackFields, ...lineField, variantOf: text() }),
  defence: itemShape({ ...defenceFields, ...lineField }),
  weapon: itemShape({ ...damageFields, missile: flag() }),
  boost: itemShape({
    source: oneOf(["device", "drug", "alien"], "tft.sources"),
    ...boostFields,
    minutes: whole(0, 100_000),
  }),
  ...partyItems,
  ability,
};

// A card is a copy of its mode, so that editing or deleting the mode can't change a plan.
const cardFields = {
  name: text(),
  /** Its row or column in the matrix. */
  line: text(),
};
export const attackCard = group({ ...cardFields, ...attackFields });
export const defenceCard = group({ ...cardFields, ...defenceFields });
export type AttackCard = Value<typeof attackCard>;
export type DefenceCard = Value<typeof defenceCard>;

export const hasAmount = ({ effect }: Pick<AttackCard, "effect">): boolean => effect !== "narrated" && effect !== "bar";
export const doesDamage = ({ effect }: Pick<AttackCard, "effect">): boolean =>
  effect === "damage" || effect === "paralyse";
