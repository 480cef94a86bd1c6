export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (const each of numbers) total += each;
  return total;
}
export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));
/** `from` to `to`, both included. */
export function range(from: number, to: number): number[] {
  const numbers = [];
  for (let number = from; number <= to; number++) numbers.push(number);
  return numbers;
}

const SPELLING = /^([+\-−–—]?)\s*(\d+(?:[.,]\d*)?|[.,]\d+)\s*(?:\+|"|”|″|''|’’|%|in|cm|m|ft)?$/i;
const AMBIGUOUS = /^[1-9]\d{0,2},\d{3}$/;

/** Reads a number as people write it: `+2`, `−2`, `7+`, `5"`, `1,5`. Null for anything else, `1,500` included. */
export function parseNumber(text: string): number | null {
  const [, sign, digits] = SPELLING.exec(text.trim()) ?? [];
  if (digits === undefined || AMBIGUOUS.test(digits)) return null;
  const size = Number(digits.replace(",", "."));
  return sign && sign !== "+" && size ? -size : size;
}

const GROUPED = /^\s*[+\-−]?[1-9]\d{0,2}([,\s]\d{3})+(\.\d+)?\s*$/;

/** Takes the commas or spaces from between a number's thousands. */
export const withoutGrouping = (text: string): string => (GROUPED.test(text) ? text.replace(/[,\s]/g, "") : text);
