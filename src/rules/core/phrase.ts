/** A figure's name, which a viewer sees only if the figure isn't hidden from them. */
export interface Mention {
  who: string;
  name: string;
}

/** A value that only those who may observe a figure see. */
export interface ForObservers {
  value: Localizable;
  observersOf: string;
}

/** The first of these language keys that has a text. */
export interface FirstOf {
  firstOf: readonly string[];
}

/** A string is the users' own text, and `html` their rich text, which reads without its markup. An array reads as a list. */
export type Localizable =
  | string
  | number
  | Phrase
  | Mention
  | ForObservers
  | FirstOf
  | { seconds: number }
  | { html: string }
  | readonly Localizable[];
export type PhraseData = Readonly<Record<string, Localizable>>;

/** A language key below `PSIONICS`, and what fills its slots. */
export interface Phrase {
  key: string;
  data?: PhraseData;
}

export const phrase = (key: string, data?: PhraseData): Phrase => (data ? { key, data } : { key });
export const mention = (figure: { id: string; name: string }): Mention => ({ who: figure.id, name: figure.name });
export const forObservers = (figure: { id: string }, value: Localizable): ForObservers => ({
  value,
  observersOf: figure.id,
});
export const firstOf = (...keys: string[]): FirstOf => ({ firstOf: keys });
export const timeSpan = (seconds: number): Localizable => ({ seconds });
export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/**
 * The keys that may hold a phrase's text, best first, given its slots as they read. A text with a number has the forms
 * `one` and `other`; if that number isn't `count`, `one` names its slot. So a "?" gives away no 1.
 */
export function formsOf(key: string, slots: Readonly<Record<string, string>>): string[] {
  const ones = Object.keys(slots).filter((slot) => slots[slot] === "1");
  const singular = ones.map((slot) => (slot === "count" ? `${key}.one` : `${key}.one.${slot}`));
  return [key, ...singular, `${key}.label`, `${key}.other`];
}
