// Works out what an import would create and change, before anything is written.
import { changedKeys, getOrCreate, type Plain } from "../core/plain";
import { Refusal } from "../core/refusal";
import type { RuleSet } from "../core/rule-set";
import type { Shape } from "../core/shapes";
import type { ItemBase } from "../core/stored";
import { copyOf, initialOf } from "../core/validate";
import type { FigureData, ItemData } from "../core/world";
import type { Character } from "./draft";
import { squeeze } from "./lines";
import { namesOf, withoutFrequency } from "./lists";
import type { LeftOut } from "./read";
import { newSheet, statsOf, updatedSheet } from "./sheet";
import { plainName, type RuleSetId } from "./vocabulary";

/** What a world has of one rule set. */
export interface Holdings {
  rules: RuleSet;
  catalog: readonly ItemData[];
  /** `importedAs` finds one that was renamed since. */
  figures: readonly { figure: FigureData; importedAs?: string }[];
}

export interface Planned {
  character: Character;
  rules: RuleSet;
  /** The sheet and the powers of a new actor. A power that no compendium has is blank, with no id. */
  state: object;
  powers: ItemData[];
  update?: {
    id: string;
    name: string;
    stats: { stat: string; from: number | undefined; to: number }[];
    system: Plain;
    powers: ItemData[];
  };
}

const baseOf = (item: ItemData) => item.state as ItemBase;
const isPowerOf = (rules: RuleSet) => (item: ItemData) => rules.imports.powers.includes(item.kind);
const keyOf = (name: string): string => plainName(name) || name;

export const powerNames = (rules: RuleSet, catalog: readonly ItemData[]): string[] =>
  catalog.filter(isPowerOf(rules)).flatMap((item) => [item.name, ...baseOf(item).aliases]);

/** A figure as an export lists it. */
export const characterOf = (rules: RuleSet, { name, state, items }: FigureData): Character => ({
  name,
  ruleset: rules.id as RuleSetId,
  stats: statsOf(rules, state),
  powers: items.filter(isPowerOf(rules)).map((item) => item.name),
});

function powerFinder({ rules, catalog }: Holdings): (name: string) => ItemData {
  const powers = catalog.filter(isPowerOf(rules));
  // Later entries win, so a power's own name beats another's alias.
  const byName = new Map([
    ...powers.flatMap((item) => namesOf(item.name, baseOf(item).aliases).map((name) => [name, item] as const)),
    ...powers.map((item) => [plainName(item.name), item] as const),
  ]);
  const [kind = ""] = rules.imports.powers;
  return (name) =>
    byName.get(plainName(name)) ??
    byName.get(plainName(withoutFrequency(name))) ?? {
      id: "",
      name,
      kind,
      state: initialOf(rules.items[kind] as Shape) as object,
    };
}

function updateOf(rules: RuleSet, figure: FigureData, { character, powers }: Planned): NonNullable<Planned["update"]> {
  const held = statsOf(rules, figure.state);
  const owned = figure.items.filter(isPowerOf(rules));
  const names = new Set(owned.flatMap((item) => [keyOf(item.name), ...namesOf(item.name, baseOf(item).aliases)]));
  // A compendium's power keeps its key whatever it is renamed to.
  const keys = new Set(owned.map((item) => baseOf(item).key).filter(Boolean));
  const added = powers.filter((power) => !names.has(keyOf(power.name)) && !keys.has(baseOf(power).key));
  const stats = Object.entries(character.stats).flatMap(([stat, to]) =>
    held[stat] === to ? [] : { stat, from: held[stat], to },
  );
  const sheet = stats.length > 0 && updatedSheet(rules, figure, character.stats, [...figure.items, ...added]);
  const system = sheet ? changedKeys(copyOf(rules.figure, figure.state), sheet) : {};
  return { id: figure.id, name: figure.name, stats, system, powers: added };
}

export const changeCount = ({ update }: Planned): number => (update ? update.stats.length + update.powers.length : 0);

const NAMESAKES_COMPARED = 8;
const nameKey = (name: string): string => squeeze(name).toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"');

/** Gives each figure to at most one character of its name. Among namesakes, the unchanged pair off first, then the closest. */
function pairOff(entries: readonly Planned[], { rules, figures }: Holdings): void {
  const byName = new Map<string, FigureData[]>();
  const names = new Set(entries.map(({ character }) => nameKey(character.name)));
  for (const { figure, importedAs } of figures) {
    const key = nameKey(names.has(nameKey(figure.name)) ? figure.name : (importedAs ?? figure.name));
    const namesakes = getOrCreate(byName, key, () => []);
    // One that still has the name comes before a renamed one or a copy.
    if (key === nameKey(figure.name)) namesakes.unshift(figure);
    else namesakes.push(figure);
  }
  for (const most of [0, Infinity]) {
    for (const entry of entries.filter(({ update }) => !update)) {
      const namesakes = byName.get(nameKey(entry.character.name)) ?? [];
      const named = namesakes
        .slice(0, NAMESAKES_COMPARED)
        .filter(({ name }) => nameKey(name) === nameKey(entry.character.name));
      const options = (named.length > 0 ? named : namesakes.slice(0, NAMESAKES_COMPARED)).map((figure) => ({
        figure,
        planned: { ...entry, update: updateOf(rules, figure, entry) },
      }));
      const [best] = options.toSorted((a, b) => changeCount(a.planned) - changeCount(b.planned));
      if (!best || changeCount(best.planned) > most) continue;
      entry.update = best.planned.update;
      namesakes.splice(namesakes.indexOf(best.figure), 1);
    }
  }
}

export function planImport(
  characters: readonly Character[],
  world: readonly Holdings[],
): { entries: Planned[]; leftOut: LeftOut[] } {
  const sets = new Map(
    world.map((holdings) => [holdings.rules.id, { rules: holdings.rules, find: powerFinder(holdings) }]),
  );
  const entries: Planned[] = [];
  const leftOut: LeftOut[] = [];
  for (const character of characters) {
    const { rules, find } = sets.get(character.ruleset) ?? {};
    if (!rules || !find) throw new Error(`No holdings were given for ${character.ruleset}`);
    // Two names for one power make one item.
    const powers = [...new Map(character.powers.map(find).map((power) => [keyOf(power.name), power])).values()];
    try {
      entries.push({ character, rules, powers, state: newSheet(rules, character.stats) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      leftOut.push({ name: character.name, reason: error.reason });
    }
  }
  for (const holdings of world)
    pairOff(
      entries.filter(({ rules }) => rules === holdings.rules),
      holdings,
    );
  return { entries, leftOut };
}
