// The Battle of Wills: the attacker picks X and rolls that many dice, and the defender rolls X and an offset.
import { clamp, refuse, validate, whole } from "../../core";
import { DICE } from "./attribute";

export const X = whole(3, 8, 5);

export const WILLS_OUTCOMES = ["success", "tie", "failure"] as const;
export type WillsOutcome = (typeof WILLS_OUTCOMES)[number];

export interface Wills {
  /** The two scores. */
  attacker: number;
  defender: number;
  x: number;
  offset: number;
}

export function outcomeOf(attackerMade: boolean, defenderMade: boolean): WillsOutcome {
  if (attackerMade === defenderMade) return "tie";
  return attackerMade ? "success" : "failure";
}

export function defenderDice({ x, offset }: Pick<Wills, "x" | "offset">): number {
  const count = validate(X, x, "x") + offset;
  return count < 1 ? refuse("tft.refusal.noDice") : validate(DICE, count, "offset");
}

/** A good X against an equal. It can't use the defender's real score, which the choice would give away. */
export const usualX = (will: number, offset = 0): number => clamp(Math.round(will / 3.5 - offset / 2), X.min, X.max);
