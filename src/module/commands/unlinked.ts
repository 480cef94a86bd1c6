import { equal, valueAt, type FigureChange, type Plain } from "../../rules/core";
import { sourceOf, update } from "../platform/stored";
import { BY_RULE } from "../world/edit";
import { actorOf, unlinkedActorsOf } from "../world/identity";

/** Foundry would leave out a value that equals the one that the token follows. */
const store = (document: object, system: Plain) => update(document, { system }, { ...BY_RULE, diff: false });

async function keepValues(copy: Actor, { after, items }: FigureChange): Promise<void> {
  const delta = copy.token?.toObject().delta;
  const followed = [...Object.keys(after), "applied"].filter(
    (key) => !equal(valueAt(delta, `system.${key}`), sourceOf(copy)[key]),
  );
  if (followed.length) await store(copy, Object.fromEntries(followed.map((key) => [key, sourceOf(copy)[key]])));
  const edited = items.flatMap(({ how, id }) => (how === "edit" && copy.items.get(id)) || []);
  for (const item of edited) await store(item, sourceOf(item));
}

/**
 * An unlinked token follows its actor in whatever it hasn't changed. Before the actor itself pays or is hurt, its
 * tokens store those values as their own. A step that gives it items is making the character, and is left to reach them.
 */
export async function detachTokens(change: FigureChange): Promise<void> {
  const actor = actorOf(change.id);
  if (!actor || change.items.some(({ how }) => how === "add")) return;
  await Promise.all(unlinkedActorsOf(actor).map((copy) => keepValues(copy, change)));
}
