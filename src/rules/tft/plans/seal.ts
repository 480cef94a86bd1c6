import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { aimedPoint, copyOf, group, list, maybe, text, whole, type Value } from "../../core";
import type { Seat } from "../game";
import { attackCard, defenceCard } from "../items";

export const MOST_DECOYS = 3;

/**
 * What lies under a seal. A null card is No Attack or No Defence. The salt defeats trying every possible card. An area
 * may be aimed at a `point` in place of a target.
 */
export const attackSecret = group({ card: maybe(attackCard), target: text(), salt: text(), point: aimedPoint() });
export const defenceSecret = group({ card: maybe(defenceCard), salt: text() });

/** The two halves of a plan, which are sealed and shown apart. */
export type Suit = "attack" | "defence";
export type Secret = Value<typeof attackSecret> | Value<typeof defenceSecret>;

/** All that other players learn of a plan. */
export const sealedShape = group({ turn: whole(0, 1e9), laid: list(text()), attackSeal: text(), defenceSeal: text() });
export type Sealed = Value<typeof sealedShape>;

/** A seal names its figure and turn, so that it can't be copied from someone who will show theirs first. */
export function sealOf(figure: string, turn: number, secret: Secret): string {
  const copy = copyOf("target" in secret ? attackSecret : defenceSecret, secret);
  // With no point the text is as in format 1, whose seals must still open.
  const sealed = "point" in copy ? { ...copy, point: copy.point ?? undefined } : copy;
  return bytesToHex(sha256(JSON.stringify([figure, turn, sealed])));
}

/** Whether this is what lies under one of a seat's two seals. */
export const matchesSeal = (seat: Seat, turn: number, secret: Secret): boolean =>
  sealOf(seat.id, turn, secret) === ("target" in secret ? seat.attackSeal : seat.defenceSeal);
