import type { ItemData } from "../../rules/core";
import { changeCount, type ImportEntry, type LeftOut } from "../../rules/import";
import { numeral, t } from "../i18n/localize";
import { asset } from "../platform/system";

/** What to do with a character whose name an actor already has. */
export const CHOICES = ["update", "skip", "copy"] as const;
export type Choice = (typeof CHOICES)[number];

export type Outcome = "create" | "update" | "same" | "skip";

/** More rows than anyone reads would only slow the window. */
const MOST_ROWS = 200;

export function outcomeOf(entry: ImportEntry, choice: Choice): Outcome {
  if (!entry.update || choice === "copy") return "create";
  if (changeCount(entry) === 0) return "same";
  return choice;
}

function rowOf(entry: ImportEntry, choice: Choice) {
  const { character, rules, update } = entry;
  const outcome = outcomeOf(entry, choice);
  const changes = outcome === "update" ? update : undefined;
  const isAdded = (power: ItemData) => changes?.powers.includes(power) ?? false;
  return {
    name: character.name,
    renamed: outcome !== "create" && update?.name !== character.name && update?.name,
    rules: rules.id,
    icon: asset(`${rules.id}/icon.svg`),
    rulesName: t(`${rules.id}.name`),
    outcome,
    outcomeLabel: t(`import.outcome.${outcome}`),
    stats: Object.entries(character.stats).map(([stat, value]) => {
      const change = changes?.stats.find((each) => each.stat === stat);
      return {
        label: t(`${rules.id}.import.stats.${stat}`),
        value: change ? t("import.change", { from: change.from ?? "–", to: value }) : numeral(value),
        changed: change !== undefined,
      };
    }),
    powers: entry.powers.slice(0, MOST_ROWS).map((power) => ({
      name: power.name,
      added: isAdded(power),
      blank: !power.id && (outcome === "create" || isAdded(power)),
    })),
  };
}

export function previewOf(entries: readonly ImportEntry[], leftOut: readonly LeftOut[], choice: Choice) {
  const count = (outcome: Outcome) => entries.filter((entry) => outcomeOf(entry, choice) === outcome).length;
  const [create, update] = [count("create"), count("update")];
  // In a long list, changes to existing actors are what must be seen.
  const updatesFirst = () =>
    entries.toSorted((a, b) => Number(outcomeOf(b, choice) === "update") - Number(outcomeOf(a, choice) === "update"));
  const rows = (entries.length > MOST_ROWS ? updatesFirst() : entries)
    .slice(0, MOST_ROWS)
    .map((entry) => rowOf(entry, choice));
  return {
    rows,
    total: entries.length,
    moreRows: entries.length - rows.length,
    hasBlank: rows.some(({ powers }) => powers.some(({ blank }) => blank)),
    existing: entries.filter(({ update }) => update).length,
    choices: CHOICES.map((id) => ({ id, chosen: id === choice, label: t(`import.choice.${id}`) })),
    leftOut: leftOut
      .slice(0, MOST_ROWS)
      .map(({ name, line, reason }) => ({ name, line, reason: t(reason.key, reason.data) })),
    leftOutCount: leftOut.length,
    moreLeftOut: Math.max(0, leftOut.length - MOST_ROWS),
    summary: t("import.summary", { create, update }),
    ready: create + update > 0,
  };
}
