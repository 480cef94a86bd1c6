import { decodeHTMLStrict } from "entities/decode";
import { isPlain, type Plain } from "../core/plain";
import { refuse } from "../core/refusal";
import { draftOf, leaveOut, type Draft } from "./draft";
import { squeeze, withoutBrackets } from "./lines";
import type { IsPower } from "./lists";
import { columnOf, readProfile } from "./profile";

/** The text's JSON, if it is JSON: all of it, or a gang with a title or a code fence around it. */
export function jsonIn(text: string): string | undefined {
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

function readFighter(fighter: Plain, isPower: IsPower): Draft {
  const draft = draftOf("necromunda", textOf(fieldOf(fighter, "name")));
  const fields = Object.entries(fighter)
    .map(([key, value]) => ({ column: columnOf(key), value }))
    .filter(({ column: { isStat, holds } }) => (isStat && holds !== "mastery") || holds === "status");
  // YakTribe stores a dash as 0, which no target number is.
  const cells = fields.map(({ column, value }) =>
    column.holds.endsWith("Skill") && /^0\+?$/.test(textOf(value)) ? "" : textOf(value),
  );
  if (!draft.name) leaveOut(draft, "noName");
  if (!fields.some(({ column }) => column.isStat)) leaveOut(draft, "noStats");
  readProfile(
    draft,
    fields.map(({ column }) => column),
    cells,
    isPower,
  );

  const skills = [fieldOf(fighter, "skills")].flat().map((skill) => textOf(fieldOf(skill, "name") ?? skill));
  draft.powers = skills.map((skill) => squeeze(withoutBrackets(skill))).filter(isPower);
  const remarks = [...skills, textOf(fieldOf(fighter, "notes"))].join("; ");
  const [, mastery] = /(?:mastery level|(?:^|[;,.(] ?|psychic )mastery) ?:? ?(\d{1,9})(?![\dd])/i.exec(remarks) ?? [];
  if (mastery) draft.stats.mastery = Number(mastery);
  return draft;
}

/** The fighters in YakTribe's JSON export of a gang. */
export function* readYakTribe(text: string, isPower: IsPower): Generator<Draft> {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    refuse("import.refusal.badJson");
  }
  const fighters = Array.isArray(file) ? file : fieldOf(fieldOf(file, "gang") ?? file, "gangers");
  if (typeof fighters !== "object" || fighters === null) refuse("import.refusal.noGang");
  for (const fighter of Object.values(fighters)) if (isPlain(fighter)) yield readFighter(fighter, isPower);
}
