// Characters that are written as `Name: fields`.
import { comesFirst, textUntil, type Place, type StartFinder } from "./character-start";
import { fieldsIn, statNamesIn } from "./fields";
import type { Grammar } from "./grammar";
import type { Labels } from "./labels";
import { isField } from "./names";
import { anyLabel, cached, caseless } from "./patterns";
import { statAt } from "./stat-fields";

export const mayStartWithName = (labels: Labels, text: string): boolean =>
  text.includes(":") && !isField(labels, text.slice(0, text.indexOf(":") + 1));

function startsWithField(grammar: Grammar, text: string): boolean {
  const { oneLine } = grammar.vocabulary;
  if (!oneLine) return false;
  return oneLine.startsWithField?.(text, grammar) ?? statAt(grammar, text, 0) !== undefined;
}

/** What follows a name and its colon, and the column at which it begins. */
export function afterName(place: Place, { reader }: Grammar): { column: number; text: string } | undefined {
  const column = place.text.indexOf(":") + 1;
  if (column < 2 || !mayStartWithName(reader.labels, place.text)) return undefined;
  const wrapped = textUntil(place, (text) => !text || mayStartWithName(reader.labels, text), column).trimStart();
  // `Lair: cave` in a block has stats below it too, so lines below count only after a field that we know.
  const isKnown = reader.grammars.some((grammar) => startsWithField(grammar, wrapped));
  return { column, text: isKnown ? wrapped : (wrapped.split(/[\n\v]/, 1)[0] ?? "") };
}

const powersLabelOf = cached(({ powers }: Labels) => caseless(`^${anyLabel(powers)} ?:`));
export const startsWithPowers = (labels: Labels, text: string): boolean => powersLabelOf(labels).test(text);

/** Finds a name that any of the rule set's stats follows. */
export const statAfterName: StartFinder = (place, grammar) => {
  const after = afterName(place, grammar);
  if (!after) return undefined;
  const fields = fieldsIn(grammar, after.text);
  const end = fields.stats.find(({ closed }) => closed)?.end ?? Infinity;
  return comesFirst(grammar, end, after.text) ? { column: after.column, stats: statNamesIn(fields) } : undefined;
};
