import { leaveOut, type Draft } from "./draft";
import { fieldsIn } from "./fields";
import { powersAmong, powersIn, type IsPower } from "./lists";
import type { StatField } from "./stats";
import { plainName, torgSkills } from "./vocabulary";

/** What the brackets after a value give: `DX 12 (10)` and `HD 3 (14 hp)`. */
function fromNote({ stat, note = "" }: StatField): [string, number][] {
  const patterns: Record<string, [string, RegExp]> = {
    dx: ["adjDx", /^.\s?(?:adj\.?\s?(?:dx)?:?\s?)?(\d{1,9})(?!\d)/i],
    level: [
      "hitPoints",
      /(?<![\dd])(\d{1,9})(?:,\s?\d+){0,30}\s?(?:hp|hit points)|(?:hp|hit points):?\s?(\d{1,9})(?![\dd])/i,
    ],
  };
  const [gives, pattern] = patterns[stat] ?? [];
  const match = pattern?.exec(note);
  return gives && match ? [[gives, Number(match[1] ?? match[2])]] : [];
}

function takeStats(draft: Draft, fields: readonly StatField[]): void {
  const { stats } = draft;
  const adds: StatField[] = [];
  const written = new Set(fields.map(({ stat }) => stat));
  for (const field of fields) {
    const isOrd = field.stat === "possibilities" && /^none/i.test(field.word ?? "");
    const value = isOrd ? 0 : field.value;
    if (draft.ruleset === "torg" && field.signed && field.stat in torgSkills) adds.push(field);
    else if (value !== undefined) stats[field.stat] ??= value;
  }
  for (const [stat, value] of fields.flatMap(fromNote)) stats[stat] ??= value;
  for (const { stat, label, value = 0 } of adds) {
    const attribute = stats[torgSkills[stat] ?? ""];
    if (attribute !== undefined) stats[stat] ??= attribute + value;
    else if (!written.has(torgSkills[stat] ?? "")) leaveOut(draft, "noAttribute", { stat: label });
  }
  const bad = fields.find(({ stat, word }) => word !== undefined && !(stat in stats));
  if (bad) leaveOut(draft, "notNumber", { stat: bad.label, value: bad.word ?? "" });
}

/** Adds to a character the stats and powers in the text under its name. The first value for a stat stands. */
export function readBody(draft: Draft, text: string, isPower: IsPower): void {
  const { stats, lists } = fieldsIn(draft.ruleset, text);
  takeStats(draft, stats);
  // A monster may have the same power under both `Special` and `Powers`.
  const listed = new Set<string>();
  for (const { mixed, text } of lists) {
    const powers = (mixed ? powersAmong : powersIn)(text, isPower).filter((power) => !listed.has(plainName(power)));
    for (const power of powers) {
      draft.powers.push(power);
      if (draft.ruleset === "sw") listed.add(plainName(power));
    }
  }
}
