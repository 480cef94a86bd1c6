import { initialOf, type Fields, type Plain, type RuleSet } from "../../rules/core";
import { setting, type Setting } from "../platform/settings";
import { announceChange } from "./changed";
import { allRules } from "./registry";

const world = { scope: "world", onChange: announceChange } as const;

export const playersSeeOdds = setting("playersSeeOdds", { ...world, initial: true, label: "settings.playersSeeOdds" });
/** The ids of the rule sets that the GM has turned off. */
export const rulesOff = setting<string[]>("rulesOff", { ...world, initial: [] });

export const rulesInUse = (): RuleSet[] => allRules().filter(({ id }) => !rulesOff.get().includes(id));

/** One of a rule set's own settings. */
export function houseRule<T = unknown>(rules: { id: string; settings: { fields: Fields } }, key: string): Setting<T> {
  const shape = rules.settings.fields[key];
  if (!shape) throw new Error(`No setting is called ${key}`);
  const listed = shape.kind === "flag" || shape.kind === "choice";
  return setting(`${rules.id}-${key}`, {
    ...world,
    initial: initialOf(shape) as T,
    label: listed ? `${rules.id}.settings.${key}` : undefined,
    choices:
      shape.kind === "choice"
        ? Object.fromEntries(shape.values.map((value) => [value, `PSIONICS.${shape.labels}.${value}`]))
        : undefined,
  });
}

export function houseRules(rules: RuleSet): Plain {
  return Object.fromEntries(Object.keys(rules.settings.fields).map((key) => [key, houseRule(rules, key).get()]));
}

export function registerSettings(): void {
  playersSeeOdds.register();
  rulesOff.register();
  for (const rules of allRules()) for (const key in rules.settings.fields) houseRule(rules, key).register();
}
