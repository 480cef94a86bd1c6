import {
  DAY,
  formsOf,
  getOrCreate,
  HOUR,
  MINUTE,
  type Localizable,
  type Phrase,
  type PhraseData,
  type Viewer,
} from "../../rules/core";
import { plainText } from "./plain-text";

const ALL_SEEING: Viewer = { knows: () => true, observes: () => true };

const isDefined = (key: string): boolean => game.i18n.has(`PSIONICS.${key}`);

/** What rule sets share, such as the Award dialog, is worded once. A rule set's own text for the key comes first. */
const sharedKey = (key: string): string => `everyRuleSet${key.slice(key.indexOf("."))}`;

export const hasText = (key: string): boolean => isDefined(key) || isDefined(sharedKey(key));

/** A key may hold a text, a field's label and hint, or only other keys. */
const hasLabel = (key: string): boolean => hasText(`${key}.label`) || hasText(key);

/** Making a format takes far longer than using it. */
const formats = new Map<string, Intl.NumberFormat>();

function formatFor(options?: Intl.NumberFormatOptions): Intl.NumberFormat {
  const key = game.i18n.lang + JSON.stringify(options);
  return getOrCreate(
    formats,
    key,
    () => new Intl.NumberFormat(game.i18n.lang, { maximumFractionDigits: 2, ...options }),
  );
}

export function numeral(value: number, options?: Intl.NumberFormatOptions): string {
  const plain = !options && Number.isInteger(value) && Math.abs(value) < 10_000;
  const digits = plain ? `${value}` : formatFor(options).format(value);
  return digits.replace("-", "−");
}

/** A length of time in its two largest units. */
function formatDuration(seconds: number): string {
  let left = Math.max(0, Math.round(seconds * 100) / 100);
  const parts = Object.entries({ day: DAY, hour: HOUR, minute: MINUTE, second: 1 }).flatMap(([unit, size]) => {
    const count = size > 1 ? Math.floor(left / size) : left;
    left -= count * size;
    return count || (size === 1 && seconds <= 0) ? [numeral(count, { style: "unit", unit, unitDisplay: "long" })] : [];
  });
  return parts.slice(0, 2).join(" ");
}

const LONGEST_NAME = 80;

/** A name that is too long to read is cut, so that it leaves room for the rest of its sentence. */
export function shortened(name: string, longest = LONGEST_NAME): string {
  return name.length > longest ? `${[...name].slice(0, longest - 1).join("")}…` : name;
}

export function localize(value: Localizable, viewer: Viewer = ALL_SEEING): string {
  // Plain text may be an item's name or a whole note, so only its words are cut.
  if (typeof value === "string")
    return value.length > LONGEST_NAME ? value.replace(/\S+/g, (word) => shortened(word)) : value;
  if (typeof value === "number") return numeral(value);
  if ("key" in value) return t(value.key, value.data, viewer);
  if ("who" in value) return viewer.knows(value.who) ? shortened(value.name) : t("card.someone");
  if ("observersOf" in value) return viewer.observes(value.observersOf) ? localize(value.value, viewer) : "?";
  if ("firstOf" in value) return t(value.firstOf.find(hasLabel) ?? "");
  if ("html" in value) return localize(plainText(value.html));
  if ("seconds" in value) return formatDuration(value.seconds);
  const entries = value.map((each) => localize(each, viewer));
  return new Intl.ListFormat(game.i18n.lang, { type: "unit", style: "short" }).format(entries);
}

/** The text for a language key below `PSIONICS`. It is plain text: whoever puts it into markup escapes it. */
export function t(key: string, data: PhraseData = {}, viewer: Viewer = ALL_SEEING): string {
  const slots = Object.fromEntries(Object.entries(data).map(([slot, value]) => [slot, localize(value ?? "", viewer)]));
  const found = formsOf(key, slots).find(isDefined) ?? formsOf(sharedKey(key), slots).find(isDefined);
  return game.i18n.format(`PSIONICS.${found ?? key}`, slots);
}

/** The key that labels a path, below a form's own key. A list's entries share the list's labels. */
export const labelKey = (labels: string, path: string): string => `${labels}.${path.replace(/\.\d+(?=\.|$)/g, "")}`;

/** A refusal as a sentence, naming any field at fault by its label. */
export function sentence({ key, data }: Phrase, labels = "", viewer: Viewer = ALL_SEEING): string {
  if (typeof data?.field !== "string") return t(key, data, viewer);
  const label = labelKey(labels, data.field);
  const field = hasText(label) || hasText(`${label}.label`) ? t(label) : data.field || t("form.value");
  return t(key, { ...data, field }, viewer);
}
