// What an import reads from the world, and writes to it.
import { copyOf, itemShapeOf, itemType, valueAt, type ItemData, type Plain, type RuleSet } from "../../rules/core";
import {
  changeCount,
  characterOf,
  writeRoster,
  type Importable,
  type ImportEntry,
  type RuleSetContents,
} from "../../rules/import";
import { createAll, embedded, sourceOf } from "../platform/stored";
import { asset, SYSTEM } from "../platform/system";
import { catalogOf, loadCatalog } from "../world/catalog";
import { updateByRule } from "../world/edit";
import { itemsOf } from "../world/figures";
import { actorOf } from "../world/identity";
import { allRules, rulesFor } from "../world/registry";

const BATCH = 100;

export const actorsOf = (rules: RuleSet): Actor[] => game.actors.filter((actor) => rulesFor(actor) === rules);

/** As stored, since an import changes a sheet and not the effects on it. */
const figureOf = (rules: RuleSet, actor: Actor) => ({
  id: actor.uuid,
  name: actor.name,
  state: sourceOf(actor),
  items: itemsOf(rules, actor),
});

export const loadCompendiums = (): Promise<unknown> => Promise.all(allRules().map(loadCatalog));

function importedName(actor: Actor): string | undefined {
  const name = valueAt(actor.flags, `${SYSTEM}.importedAs`);
  return typeof name === "string" ? name : undefined;
}

export const contentsOf = ({ rules, imports }: Importable): RuleSetContents => ({
  rules,
  imports,
  catalog: catalogOf(rules),
  figures: actorsOf(rules).map((actor) => ({ figure: figureOf(rules, actor), importedAs: importedName(actor) })),
});

const itemSource = (rules: RuleSet, { name, kind, img, state }: ItemData, sort: number): Plain => ({
  name,
  type: itemType(rules.id, kind),
  img: img ?? asset(`${rules.id}/${kind}.svg`),
  system: copyOf(itemShapeOf(rules, kind), state),
  sort,
});

const itemSources = (rules: RuleSet, powers: readonly ItemData[], after = 0): Plain[] =>
  powers.map((power, at) => itemSource(rules, power, after + (at + 1) * CONST.SORT_INTEGER_DENSITY));

/** `onProgress` is called after each batch, so that an interrupted import can say how far it got. */
export async function createActors(
  entries: readonly ImportEntry[],
  onProgress: (count: number) => void,
): Promise<void> {
  for (let at = 0; at < entries.length; at += BATCH) {
    const sources = entries
      .slice(at, at + BATCH)
      .map(({ character: { name }, rules, state, powers, isRankAndFile }) => ({
        name,
        type: rules.id,
        system: state,
        items: itemSources(rules, powers),
        prototypeToken: { actorLink: !isRankAndFile },
        flags: { [SYSTEM]: { importedAs: name } },
      }));
    onProgress((await createAll(Actor.implementation, sources, {})).length);
  }
}

export async function updateActors(
  entries: readonly ImportEntry[],
  onProgress: (count: number) => void,
): Promise<void> {
  for (const entry of entries) {
    const actor = entry.update && actorOf(entry.update.id);
    if (!actor || !entry.update || changeCount(entry) === 0) continue;
    const { system, powers } = entry.update;
    await updateByRule(actor, { system, flags: { [SYSTEM]: { importedAs: entry.character.name } } });
    const last = Math.max(0, ...actor.items.map(({ sort }) => sort));
    await embedded(actor, "Item").create(itemSources(entry.rules, powers, last));
    onProgress(1);
  }
}

export function exportRoster(ruleSet: Importable): void {
  const { rules, imports } = ruleSet;
  const actors = actorsOf(rules).toSorted((a, b) => a.name.localeCompare(b.name));
  const characters = actors.map((actor) => characterOf(ruleSet, figureOf(rules, actor)));
  const file = new Blob([writeRoster(imports.vocabulary, characters)], { type: "text/csv" });
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: `${rules.id}-roster.csv`,
  });
  link.click();
  // The browser may still be asking where to save it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
