// Finds the module and the styles of each rule set in the list, by its id.
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";

const SOURCE = resolve(import.meta.dirname, "../../src");
const MODULES = resolve(SOURCE, "module/rule-sets");

/** Rollup's configuration can't run TypeScript, so the list is read as text. */
function ruleSetIds() {
  const list = readFileSync(resolve(SOURCE, "rules/list.ts"), "utf8");
  const entries = [...list.matchAll(/^export \{ \w+ as "(\d+)" \} from "\.\/(\w+)";/gm)];
  return entries.toSorted((a, b) => a[1] - b[1]).map(([, , id]) => id);
}

/** The code that src/module/rule-sets.d.ts declares. */
export function modulesCode() {
  const ids = ruleSetIds();
  const imports = ids.map((id) => `import { ${id}Module } from "./${id}/index.ts";\n`);
  return `${imports.join("")}export const modules = [${ids.map((id) => `${id}Module`)}];\n`;
}

export const ruleSetModules = {
  name: "rule-set-modules",
  resolveId: (path, importer) => (importer && resolve(dirname(importer), path) === MODULES ? MODULES : null),
  load: (id) => (id === MODULES ? modulesCode() : null),
};

/** The Sass that loads the shared styles, and then each rule set's. */
export const stylesCode = () => ["psionics", ...ruleSetIds()].map((name) => `@use "${name}";\n`).join("");
