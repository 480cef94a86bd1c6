import type { Changes, Difference, ItemChange } from "./changes";
import { itemShapeOf, type Figure } from "./figure";
import { mergeGroupChange } from "./merge";
import { mention, phrase, type Localizable } from "./phrase";
import { entriesIn } from "./plain";
import type { GroupShape } from "./shapes";
import type { Table } from "./table";
import type { Game } from "./world";

function revert(shape: GroupShape, { before, after }: Difference, holder: { state: object }): string[] {
  const conflicts: string[] = [];
  holder.state = mergeGroupChange(shape, after, before, entriesIn(holder.state), conflicts);
  return conflicts;
}

/** Returns the name of an item that couldn't be put back as it was. */
function revertItem<G extends Game>({ rules }: Table<G>, figure: Figure<G>, change: ItemChange): string[] {
  const item = figure.allItems.find(({ id }) => id === change.id);
  if (change.how === "add") figure.removeItem(change.id);
  if (change.how === "remove" && !item) figure.addItem(change.item);
  if (change.how !== "edit" || !item) return [];
  return revert(itemShapeOf(rules, change.kind), change, item).length ? [item.name] : [];
}

/** Takes a card's changes back, last first, and says what stays. */
export function undo<G extends Game>(table: Table<G>, history: readonly Changes[]): void {
  const { rules } = table;
  const stays = new Map<string, { key: string; data?: Record<string, Localizable> }>();
  const note = (key: string, data?: Record<string, Localizable>) =>
    stays.set(JSON.stringify([key, data]), { key, data });
  // Labels exist for what a card lists; anything else is "another value".
  const label = (path: string) => phrase(rules.cardPaths.includes(path) ? `${rules.id}.fields.${path}` : "undo.other");

  for (const { figures, encounter, clock } of history.toReversed()) {
    for (const change of figures) {
      const who = mention(change);
      const figure = table.find(change.id);
      if (!figure) {
        note("undo.gone", { who });
        continue;
      }
      for (const path of revert(rules.figure, change, figure)) note("undo.stays", { who, what: label(path) });
      for (const what of change.items.flatMap((item) => revertItem(table, figure, item))) {
        note("undo.stays", { who, what });
      }
    }
    const current = table.encounter?.id === encounter?.id ? table.encounter : null;
    if (encounter && (!current || revert(rules.encounter, encounter, current).length)) note("undo.encounter");
    if (clock) note("undo.clock");
  }
  table.report({ type: "undone" });
  table.heading("undo.done");
  for (const { key, data } of stays.values()) table.say(key, data, { tone: "warn" });
}
