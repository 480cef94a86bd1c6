import { readdirSync, readFileSync } from "node:fs";
import { valueAt } from "../../../src/rules/core/plain";

const folder = new URL("../../../lang/en/", import.meta.url);
const files = readdirSync(folder).map((name) => JSON.parse(readFileSync(new URL(name, folder), "utf8")).PSIONICS);

const definedAt = (key) => files.map((file) => valueAt(file, key)).find(Boolean);

export const wording = (key) => definedAt(key) ?? definedAt(key.replace(/^\w+/, "everyRuleSet"));

const labelAt = (key) => wording(key)?.label ?? wording(key);

/** The phrases anywhere inside a value (a card, a refusal) that have no text, or leave a slot of it unfilled. */
export function unworded(value) {
  if (typeof value !== "object" || value === null) return [];
  const inner = Object.entries(value).flatMap(([name, each]) =>
    name === "memory" || name === "history" ? [] : unworded(each),
  );
  if (value.firstOf) return value.firstOf.some((key) => typeof labelAt(key) === "string") ? [] : value.firstOf;
  if (typeof value.key !== "string") return inner;
  const text = wording(value.key)?.other ?? wording(value.key);
  if (typeof text !== "string") return [value.key, ...inner];
  const empty = [...text.matchAll(/\{(\w+)\}/g)].filter(([, slot]) => value.data?.[slot] === undefined);
  return [...empty.map(([slot]) => `${value.key} ${slot}`), ...inner];
}
