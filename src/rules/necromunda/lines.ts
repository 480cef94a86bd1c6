// Phrases, lines and refusals under this rule set's language keys.
import { ground, mention, phrase, type Ground, type Phrase, type PhraseData, type Tone } from "../core";
import type { Fighter, NecromundaTable } from "./game";

export const phraseOf = (key: string, data?: PhraseData): Phrase => phrase(`necromunda.${key}`, data);

export const phraseAbout = (key: string, who: Fighter, data?: PhraseData): Phrase =>
  phraseOf(key, { who: mention(who), ...data });

/** `key` is under `necromunda.lapse`. */
export const groundAbout = (holds: boolean, key: string, who: Fighter, data?: PhraseData): Ground =>
  ground(holds, `necromunda.lapse.${key}`, { who: mention(who), ...data });

export function say(table: NecromundaTable, key: string, who: Fighter, data?: PhraseData, tone?: Tone): void {
  if (table.isSilent) return;
  table.show({ kind: "text", text: phraseAbout(`say.${key}`, who, data), ...(tone && { tone }) });
}

export function verdict(table: NecromundaTable, key: string, who: Fighter, data: PhraseData, tone: Tone): void {
  if (table.isSilent) return;
  table.show({ kind: "verdict", text: phraseAbout(`say.${key}`, who, data), tone });
}

export function forbid(table: NecromundaTable, key: string, who: Fighter, data?: PhraseData): void {
  table.forbid(`necromunda.no.${key}`, { who: mention(who), ...data });
}
