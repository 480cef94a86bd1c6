import type { Table as AnyTable, Figure, Phrase, PhraseData, Tone, Value } from "../core";
import { group, list, mention, phrase, rulesOf, text, whole } from "../core";
import type { FighterState } from "./figure";
import type { power, skill } from "./items";
import type { weapon } from "./weapon";

export const encounter = group({
  /** The sides in this round's order. The first has Priority. */
  sides: list(text()),
  /** The last round whose end phase was played. */
  ended: whole(0, 1e6),
});

export interface Necromunda {
  figure: FighterState;
  items: { power: Value<typeof power>; skill: Value<typeof skill>; weapon: Value<typeof weapon> };
  encounter: Value<typeof encounter>;
  settings: object;
  event: never;
}
export type Table = AnyTable<Necromunda>;
export type Fighter = Figure<Necromunda>;

export const { action, gmAction, oldStage, ruleSet } = rulesOf<Necromunda>();

export const word = (key: string, data?: PhraseData): Phrase => phrase(`necromunda.${key}`, data);
export const about = (key: string, who: Fighter, data?: PhraseData): Phrase =>
  word(key, { who: mention(who), ...data });

export function tell(table: Table, key: string, who: Fighter, data?: PhraseData, tone?: Tone): void {
  table.show({ kind: "text", text: about(`say.${key}`, who, data), ...(tone && { tone }) });
}

export function announce(table: Table, key: string, who: Fighter, tone: Tone, data?: PhraseData): void {
  table.show({ kind: "verdict", text: about(`say.${key}`, who, data), tone });
}

export function forbid(table: Table, key: string, who: Fighter, data?: PhraseData): void {
  table.forbid(`necromunda.no.${key}`, { who: mention(who), ...data });
}

/** Those of `ids` that still exist, once each. */
export const found = (table: Table, ids: readonly string[]): Fighter[] =>
  [...new Set(ids)].flatMap((id) => table.find(id) ?? []);
export const idsOf = (things: readonly { id: string }[]): string[] => things.map(({ id }) => id);
