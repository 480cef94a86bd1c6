import { characterStartAt } from "./character-start";
import { draftOf, leaveOut, type Draft } from "./draft";
import { fillDraft } from "./fill-draft";
import type { Reader } from "./grammar";
import { cleanLines, type RawLine } from "./lines";
import { fieldTextOf, nameLinesOf, type CurrentCharacter } from "./name-lines";
import { nameIn } from "./names";

/**
 * Reads characters in every form but rosters. Fields before the first belong to `before`, the roster row above.
 * Each is given out as it is found, and has its fields once the next is.
 */
export function* readStatBlocks(reader: Reader, rawLines: readonly RawLine[], before?: Draft): Generator<Draft> {
  const lines = cleanLines(reader.labels, rawLines);
  let current: CurrentCharacter | undefined = before && { draft: before, at: 0, column: 0 };
  const finish = (end: number) => {
    if (current) fillDraft(current.draft, fieldTextOf(lines, current, end));
  };

  for (let at = 0; at < lines.length; at++) {
    const start = characterStartAt(reader, lines, at);
    const name = start && nameLinesOf(lines, at, start, current);
    if (!start || !name) continue;
    finish(name.first);

    const { grammar, column } = start;
    const draft = draftOf(grammar, nameIn(grammar.vocabulary, name.words), lines[name.first]?.number);
    if (!draft.name) leaveOut(draft, "noName");
    Object.assign(draft.stats, grammar.vocabulary.statsInName?.(name.words));
    current = { draft, at, column };
    if (start.readLines) {
      current.at = start.readLines(draft);
      at = current.at - 1;
    }
    yield draft;
  }
  finish(lines.length);
}
