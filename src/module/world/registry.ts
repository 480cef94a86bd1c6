import { itemType, type AnyTypes, type RuleSet, type RuleSetTypes, type Study } from "../../rules/core";
import type { ImportRules } from "../../rules/import";
import { typeOf } from "../platform/stored";
import type { Screens } from "../windows/screens";

/** A rule set as the system knows it. Only `rules` and `init` are loaded at start-up. */
export interface RuleSetModule<R extends AnyTypes = RuleSetTypes> {
  rules: RuleSet<R["game"]>;
  screens(): Promise<{ screens: Screens<R> }>;
  /** Its questions for the balance lab. */
  studies?(): Promise<{ studies: readonly Study<R["game"]>[] }>;
  imports(): Promise<{ imports: ImportRules<R["game"]> }>;
  /** Runs in Foundry's `init` hook. */
  init?(): void;
}

const modules = new Map<string, RuleSetModule>();
const itemTypes = new Map<string, { rules: RuleSet; kind: string }>();

export function registerRuleSet(module: RuleSetModule): void {
  const { rules } = module;
  modules.set(rules.id, module);
  for (const kind of Object.keys(rules.items)) itemTypes.set(itemType(rules.id, kind), { rules, kind });
}

export const allRules = (): RuleSet[] => [...modules.values()].map(({ rules }) => rules);
export const rulesNamed = (id: string): RuleSet | undefined => modules.get(id)?.rules;
export const rulesFor = (actor: { type: unknown }): RuleSet | undefined => rulesNamed(typeOf(actor));
export const kindOf = (item: { type: unknown }) => itemTypes.get(typeOf(item));
export const itemTypesOf = ({ id, items }: RuleSet): string[] => Object.keys(items).map((kind) => itemType(id, kind));

export async function screensOf({ id }: { id: string }): Promise<Screens> {
  const module = modules.get(id);
  if (!module) throw new Error(`No rule set is called ${id}`);
  return (await module.screens()).screens;
}

export const loadImportRules = () =>
  Promise.all([...modules.values()].map(async ({ rules, imports }) => ({ rules, imports: (await imports()).imports })));

export const studiesOf = async ({ id }: { id: string }): Promise<readonly Study[]> =>
  (await modules.get(id)?.studies?.())?.studies ?? [];
