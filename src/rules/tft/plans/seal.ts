import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { copyOf, group, list, maybe, refuse, text, whole, type Value } from "../../core";
import type { Seat } from "../game";
import { attackCard, defenceCard } from "../items";

export const MOST_DECOYS = 3;

/** What lies under a seal. A null card is No Attack or No Defence. The salt defeats trying every possible card. */
export const attackSecret = group({ card: maybe(attackCard), target: text(), salt: text() });
export const defenceSecret = group({ card: maybe(defenceCard), salt: text() });

/** A whole plan, which only its planner and the GM's browser hold. */
export const planShape = group({
  figure: text(),
  turn: whole(0, 1e9),
  attack: attackSecret,
  defence: defenceSecret,
  decoys: list(text()),
});
export type Plan = Value<typeof planShape>;
/** The two halves of a plan, which are sealed and shown apart. */
export type Suit = "attack" | "defence";

/** All that other players learn of a plan. */
export const sealedShape = group({ turn: whole(0, 1e9), laid: list(text()), attackSeal: text(), defenceSeal: text() });
export type Sealed = Value<typeof sealedShape>;

/** A seal names its figure and turn, so that it can't be copied from someone who will show theirs first. */
export function sealOf(figure: string, turn: number, secret: Plan[Suit]): string {
  const shape = "target" in secret ? attackSecret : defenceSecret;
  return bytesToHex(sha256(JSON.stringify([figure, turn, copyOf(shape, secret)])));
}

export function seal({ figure, turn, attack, defence, decoys }: Plan): Sealed {
  // Sorted, since the order of the cards would point to the real one.
  const laid = [...new Set([attack.target, ...decoys])].filter(Boolean).sort();
  return { turn, laid, attackSeal: sealOf(figure, turn, attack), defenceSeal: sealOf(figure, turn, defence) };
}

/** Whether this is what lies under one of a seat's two seals. */
export const matchesSeal = (seat: Seat, turn: number, secret: Plan[Suit]): boolean =>
  sealOf(seat.id, turn, secret) === ("target" in secret ? seat.attackSeal : seat.defenceSeal);

export function checkSeal(seat: Seat, turn: number, secret: Plan[Suit]): void {
  if (!matchesSeal(seat, turn, secret)) refuse("tft.refusal.wrongCard");
}
