import { mention, phrase, rollTotal, validate, whole, type Rolling } from "../../core";

export const DICE = whole(1, 30, 3);

export interface Roller {
  id: string;
  name: string;
}

export interface AttributeRoll {
  made: boolean;
  total: number;
  count: number;
  attribute: number;
}

/** Null where the attribute decides. */
export function automaticResult(count: number, total: number): boolean | null {
  if (count === 1 || total <= 3 * count - 4) return true;
  return total >= 4 * count + 4 ? false : null;
}

export const makes = (attribute: number, count: number, total: number): boolean =>
  automaticResult(count, total) ?? total <= attribute;

export function* rollAgainst(attribute: number, count: number, roller?: Roller | null): Rolling<AttributeRoll> {
  const label = roller ? phrase("tft.rolls", { who: mention(roller) }) : undefined;
  const isMade = (total: number) => makes(attribute, count, total);
  const total = yield* rollTotal(validate(DICE, count, "dice"), 6, label, isMade);
  return { made: isMade(total), total, count, attribute };
}
