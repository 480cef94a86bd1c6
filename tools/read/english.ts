import { entriesIn, isPlain, valueAt } from "../../src/rules/core/plain";
import { mergeLanguage } from "../build/language";
import { inRoot } from "../project";

const strings = mergeLanguage(inRoot("lang", "en"));

/** A reader's message as a sentence. */
export function english({ key, data }: { key?: unknown; data?: unknown }): string {
  const sentence = String(valueAt(strings, `PSIONICS.${key}`));
  return sentence.replace(/\{(\w+)\}/g, (_, slot: string) => {
    const value = entriesIn(data)[slot];
    return isPlain(value) ? english(value) : [value].flat().join(", ");
  });
}
