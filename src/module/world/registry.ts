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
export const rulesFor = (actor: { type: unknown }): RuleSet | undefined => rulesNamed(typeOf(actor));
export const kindOf = (item: { type: unknown }) => itemTypes.get(typeOf(item));
export const itemTypesOf = ({ id, items }: RuleSet): string[] => Object.keys(items).map((kind) => itemType(id, kind));
