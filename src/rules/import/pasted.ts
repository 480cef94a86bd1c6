import { readBody } from "./body";
import { draftOf, leaveOut, type Draft } from "./draft";
import { bodyOf, headOf, type Open } from "./heads";
import { tidy, type RawLine } from "./lines";
import type { IsPower } from "./lists";
import { levelIn, nameIn } from "./names";
import { startAt } from "./starts";
import { readStatline } from "./statline";
import type { RuleSetId } from "./vocabulary";

export type PowersOf = (ruleset: RuleSetId) => IsPower;

/**
 * Reads characters in every form but rosters. Fields before the first belong to `before`, the roster row above.
 * Each is given out as it is found, and has its fields once the next is.
 */
export function* readPasted(rawLines: readonly RawLine[], powersOf: PowersOf, before?: Draft): Generator<Draft> {
  const lines = tidy(rawLines);
  let open: Open | undefined = before && { draft: before, at: 0, column: 0 };
  const close = (end: number) => {
    if (open) readBody(open.draft, bodyOf(lines, open, end), powersOf(open.draft.ruleset));
  };

  for (let at = 0; at < lines.length; at++) {
    const start = startAt(lines, at);
    const head = start && headOf(lines, at, start, open);
    if (!start || !head) continue;
    close(head.first);

    const { ruleset, column } = start;
    const draft = draftOf(ruleset, nameIn(ruleset, head.words), lines[head.first]?.number);
    if (!draft.name) leaveOut(draft, "noName");
    const level = ruleset === "sw" ? levelIn(head.words) : undefined;
    if (level !== undefined) draft.stats.level = level;
    open = { draft, at, column };
    if (ruleset === "necromunda") {
      open.at = readStatline(draft, lines, at, powersOf(ruleset));
      at = open.at - 1;
    }
    yield draft;
  }
  close(lines.length);
}
