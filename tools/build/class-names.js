import { resolve } from "node:path";

const SOURCE = resolve(import.meta.dirname, "../../src");

function classesIn(node) {
  if (!node || typeof node !== "object") return [];
  const isNamed = (node.type === "ClassDeclaration" || node.type === "ClassExpression") && node.id;
  return [...(isNamed ? [node] : []), ...Object.values(node).flatMap(classesIn)];
}

/**
 * Keeps our classes' names through minifying, since Foundry stores them in sheet settings and names hooks after them.
 * The minifier's own option keeps every function's name too, which makes the code a tenth larger.
 */
export const preserveClassNames = {
  name: "preserve-class-names",
  transform(code, id) {
    if (!id.startsWith(SOURCE) || !id.endsWith(".ts") || !code.includes("class ")) return null;
    for (const { id: named, body } of classesIn(this.parse(code)).toSorted((a, b) => b.body.start - a.body.start)) {
      const naming = `static { Object.defineProperty(this, "name", { value: "${named.name}" }); }`;
      code = code.slice(0, body.start + 1) + naming + code.slice(body.start + 1);
    }
    return { code, map: null };
  },
};
