import type { Phrase, Value } from "../core";
import { flag, group, maybe, oneOf, phrase, signed, text, whole } from "../core";

export const EFFECTS = ["narrated", "dizzy", "drain", "bar", "damage", "paralyse"] as const;

export const damageFields = { dice: whole(0, 20, 1), bonus: whole(-20, 50) };
export const defenceFields = { cost: whole(0, 99, 2) };
export const attackFields = {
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

/** A card is a copy of its mode, so that editing or deleting the mode can't change a plan. `line` is its place in the matrix. */
const face = { name: text(), line: text() };
export const attackCard = group({ ...face, ...attackFields });
export const defenceCard = group({ ...face, ...defenceFields });
export type AttackCard = Value<typeof attackCard>;
export type DefenceCard = Value<typeof defenceCard>;

/** As the game writes it: `2d−1`. */
export const diceText = ({ dice, bonus }: { dice: number; bonus: number }): string =>
  dice ? `${dice}d${bonus ? signed(bonus) : ""}` : `${bonus}`;

export const effectText = (card: Omit<AttackCard, "name" | "line">): Phrase =>
  phrase(`tft.effects.${card.effect}`, { amount: diceText(card), turns: phrase("tft.turns", { count: card.turns }) });
