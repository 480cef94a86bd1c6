import { entriesIn } from "../../src/rules/core/plain";
import type { GroupShape } from "../../src/rules/core/shapes";
import { FORMAT, itemType, messageShapes } from "../../src/rules/core/stored";
import { initialOf } from "../../src/rules/core/validate";
import { ruleSets } from "../../src/rules/rule-sets";

/** The shape of each Actor and Item type's `system`. */
export const shapes: Record<"Actor" | "Item", Map<string, GroupShape>> = {
  Actor: new Map(ruleSets.map(({ id, figure }) => [id, figure])),
  Item: new Map(
    ruleSets.flatMap(({ id, items }) => Object.entries(items).map(([kind, shape]) => [itemType(id, kind), shape])),
  ),
};

/** The keys that hold HTML, which Foundry's server cleans once the manifest names them. */
export const richFields = ({ fields }: GroupShape): string[] =>
  Object.entries(fields).flatMap(([key, shape]) => (shape.kind === "text" && shape.html ? [key] : []));

const declared = (shape: GroupShape) => {
  const htmlFields = richFields(shape);
  return htmlFields.length ? { htmlFields } : {};
};
const declare = (types: Iterable<[string, GroupShape]>) =>
  Object.fromEntries([...types].map(([type, shape]) => [type, declared(shape)]));

export const documentTypes = () => ({
  Actor: declare(shapes.Actor),
  Item: declare(shapes.Item),
  ChatMessage: declare(Object.entries(messageShapes)),
});

function defaults(types: Map<string, GroupShape>) {
  const each = [...types].map(([type, shape]) => [
    type,
    { ...entriesIn(initialOf(shape)), format: FORMAT, applied: [] },
  ]);
  return { types: [...types.keys()], ...Object.fromEntries(each) };
}

/** template.json: each type's `system` with its defaults. */
export const template = () => ({ Actor: defaults(shapes.Actor), Item: defaults(shapes.Item) });
