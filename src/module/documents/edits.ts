// What follows when a user adds, changes or deletes an item, an effect or a token.
import { clearedForCopy } from "../../rules/core";
import { sourceOf, updateSource } from "../platform/stored";
import { editActor, isByRule } from "../world/edit";
import { rulesFor } from "../world/registry";
import { showStatuses } from "../world/status-icons";
import { isStatusIcon, statusNamed } from "../world/statuses";

/** Sets the statuses of effects that have begun, or clears those of effects that have ended. */
async function followEffects(actor: Actor, effects: readonly ActiveEffect[], active: boolean): Promise<void> {
  const rules = rulesFor(actor);
  if (!rules || actor.pack) return;
  const isBorne = (id: string) =>
    actor.appliedEffects.some((effect) => !isStatusIcon(effect) && effect.statuses.has(id));
  const ids = effects.flatMap(({ statuses }) => [...statuses]).filter((id) => statusNamed(rules, id));
  // A status outlasts one of several effects that bear it, but not its own icon.
  const counts = (id: string) => active || effects.some(isStatusIcon) || !isBorne(id);
  for (const id of new Set(ids)) if (counts(id)) await actor.toggleStatusEffect(id, { active });
  await showStatuses(actor);
}

type Event = "create" | "update" | "delete";

async function afterEffect(effect: ActiveEffect, event: Event, changed: object): Promise<void> {
  const { target } = effect;
  if (!(target instanceof Actor)) return;
  const switched = "disabled" in changed || "duration" in changed;
  const counts = effect.active ? event !== "update" || switched || "statuses" in changed : switched;
  await followEffects(target, counts ? [effect] : [], effect.active && event !== "delete");
}

async function afterItem(item: Item, event: Event): Promise<void> {
  const { actor } = item;
  if (!actor) return;
  const passed = event === "update" ? [] : item.effects.filter((effect) => effect.transfer && effect.active);
  await followEffects(actor, passed, event === "create");
  await editActor(actor);
}

/** An unlinked token is a copy of its actor, or of the token that was pasted. */
function clearCopiedState(token: TokenDocument): void {
  const source = token.actorLink ? null : (token.actor ?? token.baseActor);
  const rules = source && rulesFor(source);
  // Values that are already clear are stored too, or the token would follow its actor into later ties.
  if (rules) updateSource(token, { delta: { system: clearedForCopy(rules, sourceOf(source)) } });
}

export function watchEdits(): void {
  const byThisUser = (options: object, userId: string, work: () => Promise<unknown>) => {
    if (userId === game.user.id && !isByRule(options)) work().catch(console.warn);
  };
  const item = (event: Event) => (changed: Item, options: object, userId: string) =>
    byThisUser(options, userId, () => afterItem(changed, event));
  const effect =
    (event: Event, keys = {}) =>
    (changed: ActiveEffect, options: object, userId: string) =>
      byThisUser(options, userId, () => afterEffect(changed, event, keys));
  Hooks.on("createItem", item("create"));
  Hooks.on("deleteItem", item("delete"));
  Hooks.on("updateItem", (changed, _, options, userId) => item("update")(changed, options, userId));
  Hooks.on("createActiveEffect", effect("create"));
  Hooks.on("deleteActiveEffect", effect("delete"));
  Hooks.on("updateActiveEffect", (changed, keys, options, userId) => effect("update", keys)(changed, options, userId));
  Hooks.on("preCreateToken", clearCopiedState);
  Hooks.on("createToken", ({ actor }, options, userId) =>
    byThisUser(options, userId, async () => actor?.isToken && showStatuses(actor)),
  );
}
