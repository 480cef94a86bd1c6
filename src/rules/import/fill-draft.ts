import { leaveOut, type Draft } from "./draft";
import { fieldsIn } from "./fields";
import { plainName } from "./labels";
import { powersAmong, powersIn } from "./power-lists";
import type { StatField } from "./stat-fields";

function takeBrackets({ stats, grammar }: Draft, { stat, brackets = "" }: StatField): void {
  const other = grammar.vocabulary.stats[stat]?.inBrackets;
  const digits = other?.pattern.exec(brackets)?.slice(1).find(Boolean);
  if (other && digits) stats[other.stat] ??= Number(digits);
}

function takeStats(draft: Draft, fields: readonly StatField[]): void {
  const { stats, grammar } = draft;
  const additions: (StatField & { addsTo: string })[] = [];
  for (const field of fields) {
    const { addsTo, noneIsZero } = grammar.vocabulary.stats[field.stat] ?? {};
    const value = noneIsZero && /^none/i.test(field.badValue ?? "") ? 0 : field.value;
    if (addsTo && field.signed) additions.push({ ...field, addsTo });
    else if (value !== undefined) stats[field.stat] ??= value;
  }
  for (const field of fields) takeBrackets(draft, field);
  const written = new Set(fields.map(({ stat }) => stat));
  for (const { stat, label, value = 0, addsTo } of additions) {
    const base = stats[addsTo];
    if (base !== undefined) stats[stat] ??= base + value;
    else if (!written.has(addsTo)) leaveOut(draft, "noAttribute", { stat: label });
  }
  const bad = fields.find(({ stat, badValue }) => badValue !== undefined && !(stat in stats));
  if (bad) leaveOut(draft, "notNumber", { stat: bad.label, value: bad.badValue ?? "" });
}

/** Adds to a character the stats and powers in the text under its name. The first value for a stat stands. */
export function fillDraft(draft: Draft, text: string): void {
  const { isPower, vocabulary } = draft.grammar;
  const { stats, lists } = fieldsIn(draft.grammar, text);
  takeStats(draft, stats);
  // A power in a mixed list may be in the list of powers too.
  const listed = new Set<string>();
  for (const { mixed, text } of lists) {
    const powers = (mixed ? powersAmong : powersIn)(text, isPower).filter((power) => !listed.has(plainName(power)));
    for (const power of powers) {
      draft.powers.push(power);
      if (vocabulary.mixedListLabels) listed.add(plainName(power));
    }
  }
}
