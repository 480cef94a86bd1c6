// What an import reads from the world, and writes to it.
import type { FigureBase, ItemData, Plain, RuleSet, Shape } from "../../rules/core";
import { copyOf, itemType, valueAt } from "../../rules/core";
import {
  changeCount,
  characterOf,
  writeRoster,
  type Holdings,
  type Planned,
  type RuleSetId,
} from "../../rules/import";
import { embedded, sourceOf } from "../platform/stored";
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

export const holdings = (): Holdings[] =>
  allRules().map((rules) => ({
    rules,
    catalog: catalogOf(rules),
    figures: actorsOf(rules).map((actor) => ({
      figure: figureOf(rules, actor),
      importedAs: valueAt(actor.flags, `${SYSTEM}.importedAs`) as string | undefined,
    })),
  }));

const itemSource = (rules: RuleSet, { name, kind, img, state }: ItemData, sort: number): Plain => ({
  name,
  type: itemType(rules.id, kind),
  img: img ?? asset(`${rules.id}/${kind}.svg`),
  system: copyOf(rules.items[kind] as Shape, state),
  sort,
});

const itemSources = (rules: RuleSet, powers: readonly ItemData[], after = 0): Plain[] =>
  powers.map((power, at) => itemSource(rules, power, after + (at + 1) * CONST.SORT_INTEGER_DENSITY));

/** `done` is told of each batch, so that an interrupted import can say how far it got. */
export async function createActors(entries: readonly Planned[], done: (count: number) => void): Promise<void> {
  for (let at = 0; at < entries.length; at += BATCH) {
    const sources = entries.slice(at, at + BATCH).map(({ character: { name }, rules, state, powers }) => ({
      name,
      type: rules.id,
      system: state,
      items: itemSources(rules, powers),
      prototypeToken: { actorLink: !rules.imports.isRankAndFile?.(state as FigureBase) },
      flags: { [SYSTEM]: { importedAs: name } },
    }));
    done((await Actor.implementation.createDocuments(sources as never)).length);
  }
}

export async function updateActors(entries: readonly Planned[], done: (count: number) => void): Promise<void> {
  for (const entry of entries) {
    const actor = entry.update && actorOf(entry.update.id);
    if (!actor || !entry.update || changeCount(entry) === 0) continue;
    const { system, powers } = entry.update;
    await updateByRule(actor, { system, flags: { [SYSTEM]: { importedAs: entry.character.name } } });
    const last = Math.max(0, ...actor.items.map(({ sort }) => sort));
    await embedded(actor, "Item").create(itemSources(entry.rules, powers, last));
    done(1);
  }
}

export function exportRoster(rules: RuleSet): void {
  const actors = actorsOf(rules).toSorted((a, b) => a.name.localeCompare(b.name));
  const characters = actors.map((actor) => characterOf(rules, figureOf(rules, actor)));
  const file = new Blob([writeRoster(rules.id as RuleSetId, characters)], { type: "text/csv" });
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: `${rules.id}-roster.csv`,
  });
  link.click();
  // The browser may still be asking where to save it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
