// Foundry has no compare-and-set, so a write replaces even what its sender hadn't seen. Each update therefore carries the
// values that it means to replace, and every tab checks those against what was really there.
import { entriesIn, equal, isPlain, mergeGroupChange, textsIn, valueAt } from "../../rules/core";
import { onHook } from "../platform/hooks";
import { mergeHtml } from "../world/merge-html";
import { isByRule } from "../world/edit";
import { isRepeat } from "./applied";
import { isCutOff } from "./connection";
import { notifyOverlap } from "./edit-notices";
import { forgetValues, isRepair, noteValues, rightValue, storedAt, type RightValue } from "./right-values";
import { leavesIn, shapeOf, type Leaf } from "./shaped-values";

type Shaped = Actor | Item | Combat;

/** One document's part in an update. */
interface Update {
  document: Shaped;
  changed: unknown;
  options: object;
  /** The id that it is sent under: a token's, for its actor. */
  id: string;
}

/** A value in an update: what its sender saw, and what they made of it. */
interface Change extends Leaf {
  from: unknown;
  to: unknown;
}

function leavesOf({ document, changed }: Update): Leaf[] {
  const shape = !document.pack && shapeOf(document);
  return shape ? leavesIn(shape, changed) : [];
}

function addSeenValues(update: Update): void {
  const { document, changed, options, id } = update;
  const seen = leavesOf(update)
    .map(({ path }) => [path, storedAt(document, path)] as const)
    .filter(([path, value]) => valueAt(options, "diff") === false || !equal(value, valueAt(changed, path)));
  if (seen.length)
    Object.assign(options, { psionicsSeen: { ...entriesIn(valueAt(options, "psionicsSeen")), [id]: seen } });
}

/** A value that was sent with nothing seen has no `from`. */
function changesIn(update: Update): Change[] {
  const sent = valueAt(update.options, `psionicsSeen.${update.id}`);
  const seen = new Map<string, unknown>(
    Array.isArray(sent) ? sent.filter(Array.isArray).map(([at, was]) => [at, was]) : [],
  );
  return leavesOf(update).map((leaf) => {
    const [from, patch] = [seen.get(leaf.path), valueAt(update.changed, leaf.path)];
    // Of an optional group, the stored value may hold parts that the sender never saw.
    const isPartial = isPlain(from) && isPlain(patch);
    const to = isPartial
      ? foundry.utils.mergeObject(structuredClone(from), patch)
      : storedAt(update.document, leaf.path);
    return { ...leaf, from, to };
  });
}

/** Two changes of one value, both made. An amount moves by both, and any other single value is the `last`. */
function merged(document: Shaped, { path, key, shape, holder, from }: Change, first: unknown, last: unknown): unknown {
  if (shape.kind === "text" && shape.html) return mergeHtml(String(from), String(last), String(first));
  const around = entriesIn(storedAt(document, path.slice(0, -key.length - 1)));
  return mergeGroupChange(holder, { [key]: from }, { [key]: last }, { ...around, [key]: first })[key];
}

/** What a value is to be after a change whose sender hadn't seen the `earlier` one. A step has no `editor`. */
function reconciled(document: Shaped, change: Change, earlier: RightValue, editor?: string): RightValue {
  const { shape, to } = change;
  if (!editor && !earlier.editor) return { value: merged(document, change, earlier.value, to) };
  // The tracker is the GM's to move, and a user's own later edit is what they want.
  if (document instanceof Combat || editor === earlier.editor) return { value: to, editor };
  if (!editor) return { value: merged(document, change, to, earlier.value), editor: earlier.editor };
  // Two people who type one number each mean that number, and not a difference.
  const isTypedTwice = earlier.editor && (shape.kind === "number" || equal(to, earlier.value));
  return { value: isTypedTwice ? to : merged(document, change, earlier.value, to), editor };
}

function checkUpdate(update: Update, user: string): void {
  const { document, options } = update;
  const changes = isCutOff() ? [] : changesIn(update);
  // A macro that puts back an actor's saved data names old steps too, and is an edit all the same.
  const isEdit = document instanceof Actor && !isByRule(options);
  const ids = !isEdit && changes.find(({ key, from, to }) => key === "applied" && from && !equal(from, to));
  const editor = ids ? undefined : user;
  const isLate = ids && isRepeat(textsIn(ids.from), textsIn(ids.to), textsIn(rightValue(document, ids.path)?.value));
  const values = new Map<string, RightValue>();
  const overlaps: { path: string; editors: (string | undefined)[] }[] = [];
  for (const change of changes) {
    const { path, from, to } = change;
    const earlier = rightValue(document, path);
    if (!earlier || from === undefined || (!isLate && equal(from, earlier.value)))
      values.set(path, { value: to, editor });
    else if (isLate || isRepair(options) || equal(from, to)) values.set(path, earlier);
    else {
      const right = reconciled(document, change, earlier, editor);
      values.set(path, right);
      const isAgreed = equal(to, earlier.value) && equal(to, right.value);
      if (editor !== earlier.editor && !isAgreed) overlaps.push({ path, editors: [editor, earlier.editor] });
    }
  }
  noteValues(document, values);
  const editors = overlaps.flatMap((each) => each.editors);
  if (document instanceof Combat || !overlaps.length || !(game.user.isGM || editors.includes(game.user.id))) return;
  const results = overlaps.map(({ path }) => [path.replace("system.", ""), values.get(path)?.value] as const);
  notifyOverlap(document, editors.includes(undefined) ? "card" : "edit", results);
}

/** An unlinked token's `delta` is an update of its actor. */
function updateOf(target: Shaped | TokenDocument, changed: object, options: object): Update | null {
  const id = target.id ?? "";
  if (!("actorLink" in target)) return { document: target, changed, options, id };
  const document = "delta" in changed && target.actor;
  return document && document.isToken ? { document, changed: changed.delta, options, id } : null;
}

export function watchOverwrites(): void {
  for (const name of ["Actor", "Item", "Combat", "Token"]) {
    onHook(`preUpdate${name}`, (target: Shaped | TokenDocument, changed: object, options: object) => {
      const update = updateOf(target, changed, options);
      if (update) addSeenValues(update);
    });
    onHook(`update${name}`, (target: Shaped | TokenDocument, changed: object, options: object, user: string) => {
      const update = updateOf(target, changed, options);
      if (update?.document instanceof Actor && valueAt(update.changed, "items"))
        update.document.items.forEach(forgetValues);
      if (update) checkUpdate(update, user);
    });
  }
}
