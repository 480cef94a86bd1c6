// Works out what an import would create and change, before anything is written.
import { itemShapeOf } from "../core/figure";
import { changedKeys, getOrCreate, type Plain } from "../core/plain";
import { Refusal } from "../core/refusal";
import type { RuleSet } from "../core/rule-set";
import { itemShape, type FigureBase } from "../core/stored";
import { copyOf, initialOf } from "../core/validate";
import type { FigureData, ItemData } from "../core/world";
import type { Character } from "./draft";
import { readerOf, type Reader } from "./grammar";
import type { Importable } from "./import-rules";
import { plainName } from "./labels";
import { squeeze } from "./lines";
import { namesOf, withoutFrequency } from "./power-lists";
import type { LeftOut } from "./read";
import { newSheet, statsOf, updatedSheet } from "./sheet";

/** What a world has of one rule set. */
export interface RuleSetContents extends Importable {
  catalog: readonly ItemData[];
  /** `importedAs` finds one that was renamed since. */
  figures: readonly { figure: FigureData; importedAs?: string }[];
}

/** What importing one character would do. */
export interface ImportEntry {
  character: Character;
  rules: RuleSet;
  /** The sheet and the powers of a new actor. A power that no compendium has is blank, with no id. */
  state: FigureBase;
  powers: ItemData[];
  isRankAndFile: boolean;
  update?: {
    id: string;
    name: string;
    stats: { stat: string; from: number | undefined; to: number }[];
    system: Plain;
    powers: ItemData[];
  };
}

const ANY_ITEM = itemShape({});
const baseOf = (item: ItemData) => copyOf(ANY_ITEM, item.state);
const isPowerOf = (rules: RuleSet) => (item: ItemData) => rules.powerKinds.includes(item.kind);
const keyOf = (name: string): string => plainName(name) || name;

/** A reader that knows the powers in a world's compendiums. */
export const readerFor = (world: readonly RuleSetContents[]): Reader =>
  readerOf(
    world.map(({ rules, imports: { vocabulary }, catalog }) => ({
      id: rules.id,
      vocabulary,
      powerNames: catalog.filter(isPowerOf(rules)).flatMap((item) => [item.name, ...baseOf(item).aliases]),
    })),
  );

/** A figure as an export lists it. */
export const characterOf = (ruleSet: Importable, { name, state, items }: FigureData): Character => ({
  name,
  ruleset: ruleSet.rules.id,
  stats: statsOf(ruleSet, state),
  powers: items.filter(isPowerOf(ruleSet.rules)).map((item) => item.name),
});

function powerFinder({ rules, catalog }: RuleSetContents): (name: string) => ItemData {
  const powers = catalog.filter(isPowerOf(rules));
  // Later entries win, so a power's own name beats another's alias.
  const byName = new Map([
    ...powers.flatMap((item) => namesOf(item.name, baseOf(item).aliases).map((name) => [name, item] as const)),
    ...powers.map((item) => [plainName(item.name), item] as const),
  ]);
  const [kind = ""] = rules.powerKinds;
  return (name) =>
    byName.get(plainName(name)) ??
    byName.get(plainName(withoutFrequency(name))) ?? {
      id: "",
      name,
      kind,
      state: initialOf(itemShapeOf(rules, kind)),
    };
}

function updateOf(
  ruleSet: Importable,
  figure: FigureData,
  { character, rules, powers }: ImportEntry,
): ImportEntry["update"] {
  const held = statsOf(ruleSet, figure.state);
  const owned = figure.items.filter(isPowerOf(rules));
  const names = new Set(owned.flatMap((item) => [keyOf(item.name), ...namesOf(item.name, baseOf(item).aliases)]));
  // A compendium's power keeps its key whatever it is renamed to.
  const keys = new Set(owned.map((item) => baseOf(item).key).filter(Boolean));
  const added = powers.filter((power) => !names.has(keyOf(power.name)) && !keys.has(baseOf(power).key));
  const stats = Object.entries(character.stats).flatMap(([stat, to]) =>
    held[stat] === to ? [] : { stat, from: held[stat], to },
  );
  const sheet = stats.length > 0 && updatedSheet(ruleSet, figure, character.stats, [...figure.items, ...added]);
  const system = sheet ? changedKeys(copyOf(rules.figure, figure.state), sheet) : {};
  return { id: figure.id, name: figure.name, stats, system, powers: added };
}

export const changeCount = ({ update }: ImportEntry): number =>
  update ? update.stats.length + update.powers.length : 0;

const NAMESAKES_COMPARED = 8;
const nameKey = (name: string): string => squeeze(name).toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"');

/** Gives each figure to at most one character of its name. Among namesakes, the unchanged pair off first, then the closest. */
function matchFigures(entries: readonly ImportEntry[], ruleSet: RuleSetContents): void {
  const byName = new Map<string, FigureData[]>();
  const names = new Set(entries.map(({ character }) => nameKey(character.name)));
  for (const { figure, importedAs } of ruleSet.figures) {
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
        matched: { ...entry, update: updateOf(ruleSet, figure, entry) },
      }));
      const [best] = options.toSorted((a, b) => changeCount(a.matched) - changeCount(b.matched));
      if (!best || changeCount(best.matched) > most) continue;
      entry.update = best.matched.update;
      namesakes.splice(namesakes.indexOf(best.figure), 1);
    }
  }
}

export function entriesFor(
  characters: readonly Character[],
  world: readonly RuleSetContents[],
): { entries: ImportEntry[]; leftOut: LeftOut[] } {
  const byId = new Map(world.map((ruleSet) => [ruleSet.rules.id, { ruleSet, find: powerFinder(ruleSet) }]));
  const entries: ImportEntry[] = [];
  const leftOut: LeftOut[] = [];
  for (const character of characters) {
    const { ruleSet, find } = byId.get(character.ruleset) ?? {};
    if (!ruleSet || !find) throw new Error(`The world has no rule set called ${character.ruleset}`);
    // Two names for one power make one item.
    const powers = [...new Map(character.powers.map(find).map((power) => [keyOf(power.name), power])).values()];
    try {
      const state = newSheet(ruleSet, character.stats);
      const isRankAndFile = ruleSet.imports.isRankAndFile?.(state) ?? false;
      entries.push({ character, rules: ruleSet.rules, powers, state, isRankAndFile });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      leftOut.push({ name: character.name, reason: error.reason });
    }
  }
  for (const ruleSet of world) {
    const own = entries.filter(({ rules }) => rules === ruleSet.rules);
    matchFigures(own, ruleSet);
  }
  return { entries, leftOut };
}
