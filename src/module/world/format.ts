import { FORMAT, phrase, Refusal, type Changes, type Localizable, type Phrase } from "../../rules/core";
import { setting } from "../platform/settings";
import { sourceOf } from "../platform/stored";
import { announceChange } from "./changed";
import { isOurs } from "./command";
import { recordOf } from "./encounters";
import { actorOf, nameOf } from "./identity";
import { isReloading, reloadForTokens } from "./reload";

/** The format that all of the world has been saved in. It rises only when an upgrade is complete. */
export const worldFormat = setting("format", { scope: "world", initial: 1, onChange: formatChanged });

function formatChanged(): void {
  if (worldFormat.get() === FORMAT) reloadForTokens();
  announceChange();
}

let openedBlank = false;

/** A new world has no format until its first GM gives it one, and holds nothing that play must wait for. */
export function noteBlankWorld(): boolean {
  const isEmpty = (all: typeof game.actors | typeof game.items) => all.size + all.invalidDocumentIds.size === 0;
  return (openedBlank =
    worldFormat.get() < FORMAT &&
    [game.actors, game.items].every(isEmpty) &&
    game.combats.size === 0 &&
    !game.messages.some(isOurs) &&
    !game.packs.some(({ metadata }) => metadata.packageType === "world"));
}

export function isWorldCurrent(): boolean {
  const format = worldFormat.get();
  return !isReloading() && (format === FORMAT || (openedBlank && format < FORMAT));
}

/** Why this version must not write data of a format, if it must not. */
export function formatProblem(name: Localizable = "", format: unknown = FORMAT): Phrase | null {
  if (!isWorldCurrent()) return phrase(worldFormat.get() > FORMAT ? "migration.newerWorld" : "migration.olderWorld");
  return format === FORMAT ? null : phrase(Number(format) > FORMAT ? "migration.newer" : "migration.older", { name });
}

/** Refuses a command whose world, figure or encounter is in another format. */
export function checkFormats(figure: string, encounter = "", items: readonly { id: string }[] = []): void {
  const actor = actorOf(figure);
  const combat = game.combats.get(encounter);
  const changed = items.flatMap(({ id }) => actor?.items.get(id) ?? []);
  const reason = [
    formatProblem(actor && { who: figure, name: nameOf(actor) }, actor && sourceOf(actor).format),
    formatProblem(phrase("migration.encounter"), combat && recordOf(combat).format),
    ...changed.map((item) => formatProblem(item.name, sourceOf(item).format)),
  ].find(Boolean);
  if (reason) throw new Refusal(reason);
}

/** The same for all else that a command turns out to change. */
export function checkChanges({ figures, encounter }: Changes): void {
  checkFormats("", encounter?.id);
  for (const { id, items } of figures) checkFormats(id, "", items);
}
