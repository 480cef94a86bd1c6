import { itemType, type RuleSet } from "../../rules/core";
import { typeOf } from "../platform/stored";

const ruleSets = new Map<string, RuleSet>();
const itemTypes = new Map<string, { rules: RuleSet; kind: string }>();

export function registerRules(rules: RuleSet): void {
  ruleSets.set(rules.id, rules);
  for (const kind of Object.keys(rules.items)) itemTypes.set(itemType(rules.id, kind), { rules, kind });
}

export const allRules = (): RuleSet[] => [...ruleSets.values()];
export const rulesNamed = (id: string): RuleSet | undefined => ruleSets.get(id);

/** The rule set of something that only a registered rule set can have made. */
export function knownRules(id: string): RuleSet {
  const rules = ruleSets.get(id);
  if (!rules) throw new Error(`No rule set is called ${id}`);
  return rules;
}

export const rulesFor = (actor: { type: unknown }): RuleSet | undefined => rulesNamed(typeOf(actor));
export const kindOf = (item: { type: unknown }) => itemTypes.get(typeOf(item));
export const itemTypesOf = ({ id, items }: RuleSet): string[] => Object.keys(items).map((kind) => itemType(id, kind));
