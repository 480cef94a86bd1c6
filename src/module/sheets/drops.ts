import { entriesIn, equal } from "../../rules/core";
import { t } from "../i18n/localize";
import { notify } from "../i18n/notify";
import { closestTo } from "../platform/dom";
import { embedded, sourceOf, typeOf, update } from "../platform/stored";
import { kindOf } from "../world/registry";
import { effectIn, effectsOf, lastSort } from "./effects";

type Owner = Actor | Item;

function refused(key: string, data = {}): null {
  notify(t(`drops.${key}`, data));
  return null;
}

/** Puts `moved` where `target` is, and gives the new `sort` of each entry whose `sort` changes. */
function reordered<T extends { sort: number }>(shown: readonly T[], moved: T, target: T): [T, number][] {
  const at = shown.indexOf(target);
  const others = shown.filter((each) => each !== moved);
  const gap = CONST.SORT_INTEGER_DENSITY;
  const above = others[at - 1]?.sort ?? (others[at]?.sort ?? 0) - 2 * gap;
  const below = others[at]?.sort ?? above + 2 * gap;
  // An unlinked token's item stops following its actor's once it is written, so one write is best.
  if (below - above > 1) return [[moved, Math.floor((above + below) / 2)]];
  const renumbered = others.toSpliced(at, 0, moved).map((each, place): [T, number] => [each, (place + 1) * gap]);
  return renumbered.filter(([each, sort]) => each.sort !== sort);
}

async function moveItem(actor: Actor, item: Item, event: DragEvent): Promise<Item | null> {
  const target = actor.items.get(closestTo(event, "[data-item-id]")?.dataset.itemId ?? "");
  if (target === item) return null;
  if (target?.type !== item.type) return refused("notARow", { name: item.name });
  const shown = actor.items.filter((each) => typeOf(each) === typeOf(item)).sort((a, b) => a.sort - b.sort);
  await embedded(actor, "Item").update(reordered(shown, item, target).map(([{ id }, sort]) => ({ _id: id, sort })));
  return item;
}

async function addItems(actor: Actor, items: Item[]): Promise<Item[]> {
  return embedded<Item>(actor, "Item").create(items.map((item) => game.items.fromCompendium(item)));
}

/** More of the same kit raises its quantity. Null if the actor has none like it. */
async function addToStack(actor: Actor, item: Item): Promise<Item | null> {
  const valuesOf = (each: Item) => [each.type, each.name, { ...sourceOf(each), quantity: 0, applied: [] }];
  const isSame = (other: Item) => equal(valuesOf(other), valuesOf(item));
  const stack = kindOf(item)?.kind === "kit" && actor.items.find(isSame);
  if (!stack) return null;
  await update(stack, { system: { quantity: Number(sourceOf(stack).quantity) + Number(sourceOf(item).quantity) } });
  return stack;
}

async function addFolder(actor: Actor, folder: Folder): Promise<Folder | null> {
  if (folder.type !== "Item" || folder.contents.length === 0) return refused("noItems", { name: folder.name });
  // A compendium's folder holds only index entries.
  const items: unknown[] = await Promise.all(folder.contents.map(({ uuid }) => fromUuid(uuid)));
  await addItems(
    actor,
    items.filter((item) => item instanceof Item),
  );
  return folder;
}

async function dropEffect(owner: Owner, effect: ActiveEffect, event: DragEvent): Promise<ActiveEffect | null> {
  const own = effectIn(owner, effect.uuid);
  if (!own) {
    const copy = { ...effect.toObject(), sort: lastSort(owner), transfer: true };
    return (await embedded<ActiveEffect>(owner, "ActiveEffect").create([copy]))[0] ?? null;
  }
  const target = effectIn(owner, closestTo(event, "[data-effect]")?.dataset.effect);
  if (target === own) return null;
  if (!target) return refused("notARow", { name: own.name });
  for (const [each, sort] of reordered(effectsOf(owner), own, target)) await update(each, { sort });
  return own;
}

/** Takes what was dropped on a sheet, or says why not. Gives the document that was made or moved. */
export async function dropOn(owner: Owner, editable: boolean, dropped: unknown, event: DragEvent): Promise<unknown> {
  const name = entriesIn(dropped).name ?? "";
  if (!editable) return refused("locked", { name: owner.name });
  if (dropped instanceof ActiveEffect) return dropEffect(owner, dropped, event);
  if ("actor" in owner) return refused("notOnItem", { name });
  if (dropped instanceof Folder) return addFolder(owner, dropped);
  if (!(dropped instanceof Item)) return refused("notOnActor", { name });
  if (dropped.actor?.uuid === owner.uuid) return moveItem(owner, dropped, event);
  return (await addToStack(owner, dropped)) ?? (await addItems(owner, [dropped]))[0] ?? null;
}

/** Foundry 13's item sheets take no drops, and this keeps them from Foundry 14's, which would act on them again. */
export function takeDrops(item: Item, editable: () => boolean, content: HTMLElement): void {
  content.ondragover = (event) => event.preventDefault();
  content.ondrop = async (event) => {
    if (isInEditor(event)) return event.stopPropagation();
    const { uuid } = entriesIn(foundry.applications.ux.TextEditor.implementation.getDragEventData(event));
    if (!uuid || typeof uuid !== "string") return;
    event.preventDefault();
    event.stopPropagation();
    const dropped = await fromUuid(uuid);
    if (dropped) await dropOn(item, editable(), dropped, event);
  };
}

/** What is dropped in Foundry's editor becomes a link in the text. */
export const isInEditor = (event: DragEvent): boolean => closestTo(event, "prose-mirror") !== null;
