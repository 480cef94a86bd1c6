// A rule set's actions are most of its code, so a tab loads them only when it meets that rule set in play.
import { getOrCreate, type RuleSet } from "../../rules/core";
import { encountersOf } from "./encounters";
import { openCards, pendingCommands } from "./message-index";
import { allRules } from "./registry";

const loaders = new Map<string, () => Promise<unknown>>();
const loading = new Map<string, Promise<unknown>>();
const loaded = new Set<string>();

export const registerActions = ({ id }: RuleSet, load: () => Promise<unknown>): void => void loaders.set(id, load);

/** Await this before reading a rule set's actions, stages, rounds or turns. */
export async function loadRules({ id }: { id: string }): Promise<void> {
  const load = loaders.get(id);
  if (!load || loaded.has(id)) return;
  await getOrCreate(loading, id, load).finally(() => loading.delete(id));
  loaded.add(id);
}

export const isLoaded = ({ id }: { id: string }): boolean => loaded.has(id);

const isInPlay = (rules: RuleSet): boolean =>
  encountersOf(rules).length > 0 ||
  openCards(rules).length > 0 ||
  pendingCommands().some(({ command }) => command.rules === rules.id);

/** The rule sets that have an encounter, an open card or an unplayed command, and have yet to be loaded. */
export const rulesToLoad = (): RuleSet[] => allRules().filter((rules) => !isLoaded(rules) && isInPlay(rules));

export const loadRulesInPlay = (): Promise<unknown> => Promise.all(rulesToLoad().map(loadRules));
