import { clamp, forObservers, mention, phrase, refuse, roll, sum, validate, whole, type Rolling } from "../../core";
import type { TftTable } from "../game";

export const X = whole(3, 8, 5);
export const DICE = whole(1, 30, 3);

/** Null where the attribute decides. */
export function automatic(count: number, total: number): boolean | null {
  if (count === 1 || total <= 3 * count - 4) return true;
  return total >= 4 * count + 4 ? false : null;
}

export const makes = (attribute: number, count: number, total: number): boolean =>
  automatic(count, total) ?? total <= attribute;

export interface Test {
  made: boolean;
  total: number;
  count: number;
  attribute: number;
}

export function* test(attribute: number, count: number, who?: { id: string; name: string }): Rolling<Test> {
  const total = sum(yield* roll(validate(DICE, count, "dice"), 6, who && phrase("tft.rolls", { who: mention(who) })));
  return { made: makes(attribute, count, total), total, count, attribute };
}

/** Says how a roll went. With no figure, it is an opponent who has no sheet. */
export function tell(table: TftTable, { made, total, count, attribute }: Test, stat: string, who?: Named): void {
  table.say(`tft.test.${automatic(count, total) === null ? "" : "auto."}${made ? "made" : "missed"}`, {
    who: who ? mention(who) : phrase("tft.wills.opponent"),
    total,
    stat: phrase(`tft.stats.${stat}`),
    attribute: who ? forObservers(who, attribute) : attribute,
  });
}
export type Named = { id: string; name: string };

export type Outcome = "success" | "tie" | "failure";
export const TONES = { success: "good", tie: "warn", failure: "bad" } as const;

export function outcomeOf(attackerMade: boolean, defenderMade: boolean): Outcome {
  if (attackerMade === defenderMade) return "tie";
  return attackerMade ? "success" : "failure";
}

export interface Wills {
  attacker: number;
  defender: number;
  x: number;
  offset: number;
}

export function defenderDice({ x, offset }: Pick<Wills, "x" | "offset">): number {
  const count = validate(X, x, "x") + offset;
  return count < 1 ? refuse("tft.refusal.noDice") : validate(DICE, count, "offset");
}

/** A good X against an equal. It can't use the defender's real score, which the choice would give away. */
export const usualX = (will: number, offset = 0): number => clamp(Math.round(will / 3.5 - offset / 2), X.min, X.max);

export function* battleOfWills(wills: Wills): Rolling<Outcome> {
  const count = defenderDice(wills);
  const attack = yield* test(wills.attacker, wills.x);
  return outcomeOf(attack.made, (yield* test(wills.defender, count)).made);
}

export type Blow = "triple" | "double" | "hit" | "miss" | "dropped" | "broken";

/** A roll to hit on three dice, or on four at a figure who dodges or defends. */
export function blowOf(adjDx: number, count: 3 | 4, total: number): Blow {
  if (count === 3 && total <= 4) return total === 3 ? "triple" : "double";
  if (total <= 5) return "hit";
  if (total >= (count === 3 ? 18 : 23)) return "broken";
  if (total >= (count === 3 ? 17 : 21)) return "dropped";
  return total <= adjDx && total < 4 * count + 4 ? "hit" : "miss";
}
export const MULTIPLIERS: Record<Blow, number> = { triple: 3, double: 2, hit: 1, miss: 0, dropped: 0, broken: 0 };
