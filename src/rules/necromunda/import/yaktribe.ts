import { decodeHTMLStrict } from "entities/decode";
import { isPlain, refuse, type Plain } from "../../core";
import { draftOf, leaveOut, type Draft } from "../../import/draft";
import type { Grammar } from "../../import/grammar";
import { squeeze, withoutBrackets } from "../../import/lines";
import { columnOf, readCells } from "../../import/rows";

/** The text's JSON, if it is JSON: all of it, or a gang with a title or a code fence around it. */
function jsonIn(text: string): string | undefined {
  if (/^(?:\{\s*(?:["'}]|\w+\s*:|$)|\[\s*(?:[{\]]|$))/.test(text.trim())) return text.trim();
  if (!/"gangers" *:/i.test(text)) return undefined;
  return text.slice(Math.max(0, text.indexOf("{")), text.lastIndexOf("}") + 1) || text;
}

const fieldOf = (value: unknown, name: string): unknown =>
  isPlain(value) ? Object.entries(value).find(([key]) => key.toLowerCase() === name)?.[1] : undefined;

function textOf(value: unknown): string {
  if (typeof value === "string") return squeeze(decodeHTMLStrict(value));
  if (typeof value === "object") return value === null ? "" : "…";
  return `${value ?? ""}`;
}

function readFighter(fighter: Plain, grammar: Grammar): Draft {
  const draft = draftOf(grammar, textOf(fieldOf(fighter, "name")));
  const fields = Object.entries(fighter)
    .map(([key, value]) => ({ column: columnOf(grammar, key), value }))
    .filter(({ column: { isStat, holds } }) => (isStat && holds !== "mastery") || holds === "status");
  // YakTribe stores a dash as 0, which no target number is.
  const cells = fields.map(({ column, value }) =>
    column.holds.endsWith("Skill") && /^0\+?$/.test(textOf(value)) ? "" : textOf(value),
  );
  if (!draft.name) leaveOut(draft, "noName");
  if (!fields.some(({ column }) => column.isStat)) leaveOut(draft, "noStats");
  const columns = fields.map(({ column }) => column);
  readCells(draft, columns, cells);

  const skills = [fieldOf(fighter, "skills")].flat().map((skill) => textOf(fieldOf(skill, "name") ?? skill));
  draft.powers = skills.map((skill) => squeeze(withoutBrackets(skill))).filter(grammar.isPower);
  const remarks = [...skills, textOf(fieldOf(fighter, "notes"))].join("; ");
  const [, mastery] = /(?:mastery level|(?:^|[;,.(] ?|psychic )mastery) ?:? ?(\d{1,9})(?![\dd])/i.exec(remarks) ?? [];
  if (mastery) draft.stats.mastery = Number(mastery);
  return draft;
}

function* readGang(text: string, grammar: Grammar): Generator<Draft> {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    refuse("import.refusal.badJson");
  }
  const fighters = Array.isArray(file) ? file : fieldOf(fieldOf(file, "gang") ?? file, "gangers");
  if (typeof fighters !== "object" || fighters === null) refuse("import.refusal.noGang");
  for (const fighter of Object.values(fighters)) if (isPlain(fighter)) yield readFighter(fighter, grammar);
}

/** The fighters in YakTribe's JSON export of a gang; nothing if the text isn't JSON. */
export function readYakTribe(text: string, grammar: Grammar): Iterable<Draft> | undefined {
  const json = jsonIn(text);
  return json ? readGang(json, grammar) : undefined;
}
