import { changedKeys, copyOf, itemShapeOf, validate, type ItemBase, type RuleSet } from "../../rules/core";
import { sourceOf, update } from "../platform/stored";
import type { Form } from "../windows/form";

/** An item's stored values, as its own sheet and its owner's edit them. */
export function itemForm(rules: RuleSet, item: Item, kind: string, editable: boolean) {
  const shape = itemShapeOf(rules, kind);
  async function change(edit: (state: ItemBase) => void): Promise<void> {
    const before = copyOf(shape, sourceOf(item));
    const state = copyOf(shape, before);
    edit(state);
    // Foundry would clamp a bad value silently.
    const system = changedKeys(before, validate(shape, state));
    if (Object.keys(system).length) await update(item, { system });
  }
  const labels = `${rules.id}.itemFields.${kind}`;
  return { shape, value: copyOf(shape, sourceOf(item)), labels, editable, change } satisfies Form;
}
