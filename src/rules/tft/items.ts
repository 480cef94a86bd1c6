import { amount, flag, gearShape, group, itemShape, maybe, oneOf, partyItems, text, whole, type Value } from "../core";
import { ability } from "./campaign/ability";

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
  weapon: gearShape({
    ...damageFields,
    /** The full ST that it takes to use it. */
    st: whole(0, 999),
    reach: whole(1, 9),
    /** The turns between one shot and the next. */
    reload: whole(0, 99),
    missile: flag(),
    /** A missile that takes no penalty for range, and that Defend meets too. One from format 1 may really be a sword. */
    anyRange: flag(),
    thrown: flag(),
    twoHanded: flag(),
    pole: flag(),
    /** How many of them lie on the ground, and how many are broken. */
    dropped: amount(0, 99_999),
    broken: amount(0, 99_999),
    lastShot: maybe(group({ encounter: text(), turn: whole(0, 1e9) })),
  }),
  armour: gearShape({
    hits: whole(0, 99, 1),
    dx: whole(-30, 30),
    /** The most MA that a suit allows. */
    ma: maybe(whole(0, 99)),
    shield: flag(),
    slung: flag(),
  }),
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
