// Every repeat that can fail is bounded, in all the reader's patterns, so that time grows in step with size.
import { getOrCreate } from "../core";

export const BRACKETS = String.raw`(?:\((?:[^()]|\([^()]{0,100}\)){0,300}\)|\[[^\[\]]{0,300}\])`;
export const WORD_START = String.raw`(?<![\p{L}\p{N}'’])`;

/** A pattern for any of the labels, which may be wrapped. The longest is tried first. With none, it never matches. */
export function anyLabel(labels: readonly string[] = []): string {
  const patterns = [...new Set(labels)]
    .sort((a, b) => b.length - a.length)
    .map((label) => label.replaceAll(".", "\\.").replaceAll(" ", "\\s"));
  return `(?:${patterns.join("|") || "(?!)"})(?![\\p{L}'’])`;
}

export const caseless = (source: string, flags = ""): RegExp => new RegExp(source, `iu${flags}`);
export const sticky = (source: string): RegExp => caseless(source, "y");

export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Makes a value once for each object, since patterns of many labels are slow to compile. */
export function cached<Key extends object, T>(make: (key: Key) => T): (key: Key) => T {
  const values = new WeakMap<Key, T>();
  return (key) => getOrCreate(values, key, () => make(key));
}
