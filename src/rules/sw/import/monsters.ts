// Recognises a monster or a character, written on one line or with a field to each.
import { textUntil, type StartFinder } from "../../import/character-start";
import { fieldsIn, statNamesIn, type Fields } from "../../import/fields";
import type { Grammar } from "../../import/grammar";
import { nearest } from "../../import/lines";
import { afterName, mayStartWithName, startsWithPowers } from "../../import/named-line";
import { isField, LONGEST_NAME } from "../../import/names";
import { anyLabel, cached, caseless } from "../../import/patterns";
import { statAt } from "../../import/stat-fields";
import { statLabelsOf } from "../../import/vocabulary";

/** Other games have a Strength, a Dexterity and a Charisma too. */
export const OWN_STATS = ["level", "hitPoints", "save", "constitution", "intelligence", "wisdom"];

const CLASS_AND_LEVEL =
  /[([] ?(?:[^()[\]]{0,40}[ ,])??(?!x\d|d\d)\p{L}[\p{L}.-]{0,20} ?(\d{1,2}) ?[)\],/]|[([](\d{1,2})(?:st|nd|rd|th)[- ]level|[([]level (\d{1,2}) /iu;

/** The 5 of `(MU5)`. */
export function levelIn(name: string): number | undefined {
  const [, ...found] = CLASS_AND_LEVEL.exec(name.slice(0, LONGEST_NAME)) ?? [];
  return found.filter(Boolean).map(Number)[0];
}

const firstLabelOf = cached(({ vocabulary, reader }: Grammar) => {
  const { otherFields, mixedListLabels = [] } = vocabulary;
  const labels = [statLabelsOf(vocabulary), otherFields?.labels ?? [], mixedListLabels, reader.labels.powers];
  return caseless(`^${anyLabel(labels.flat())}`);
});

export const startsWithField = (text: string, grammar: Grammar): boolean => firstLabelOf(grammar).test(text);

function isMonster({ stats, others }: Fields, name: string): boolean {
  const own = stats.filter(
    ({ stat, closed, colon, badValue }) => OWN_STATS.includes(stat) && (closed || colon || badValue),
  );
  if (own.some(({ label, badValue }) => /^h/i.test(label) || (/^s/i.test(label) && !badValue))) return true;
  const hasLevel = levelIn(name) !== undefined;
  return (own.length > 0 || hasLevel) && stats.length + others + Number(hasLevel) > 1;
}

export const fieldsAfterName: StartFinder = (place, grammar) => {
  const after = afterName(place, grammar);
  if (!after) return undefined;
  const { column, text } = after;
  const fields = fieldsIn(grammar, text);
  const others = fields.others + Number(startsWithPowers(grammar.reader.labels, text));
  if (!isMonster(fields, place.text.slice(0, column)) && others < 2) return undefined;
  return { column, stats: statNamesIn(fields), ifUnnamed: "ignore" };
};

const closesBracket = (text: string): boolean => /^[^([]*[)\]]/.test(text.slice(0, LONGEST_NAME));
const isSentence = (text: string): boolean => / \p{Ll}+ \p{Ll}[^.!?]*[.!?]$/u.test(text.slice(-LONGEST_NAME));

export const fieldsUnderName: StartFinder = (place, grammar) => {
  const { labels } = grammar.reader;
  const name = place.lines[nearest(place.lines, place.at, -1)]?.text ?? "";
  if (!name || !startsWithField(place.text, grammar)) return undefined;
  if (/:.|[,;]$/.test(name) || isField(labels, name) || isSentence(name) || closesBracket(name)) return undefined;
  const isFirstField =
    isField(labels, place.text) || statAt(grammar, place.text, 0)?.closed || /^a(?:l|tk) /i.test(place.text);

  const endsBlock = (text: string, above: string) =>
    above
      ? mayStartWithName(labels, text) && /[:;,] (?:hd|hp)/i.test(text)
      : !isField(labels, text) && (!text.includes(":") || /[,;]/.test(text));
  if (!isFirstField || !isMonster(fieldsIn(grammar, textUntil(place, endsBlock)), name)) return undefined;

  const endsFields = (text: string) => !isField(labels, text) && !/^[^,;]{1,30}: /.test(text);
  return { column: 0, stats: statNamesIn(fieldsIn(grammar, textUntil(place, endsFields))), ifUnnamed: "ignore" };
};
