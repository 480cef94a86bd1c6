import { ESLint } from "eslint";
import { expect, test } from "vitest";
import { inRoot, root } from "../../tools/project";

const eslint = new ESLint({ cwd: root });
const broken = async (file, code) =>
  (await eslint.lintText(code, { filePath: inRoot(file) }))[0].messages.map(({ ruleId }) => ruleId);

test.each([
  ["src/rules/torg/a.ts", "../sw/b", false],
  ["src/rules/torg/a.ts", "../../module/chat/b", false],
  ["src/rules/core/a.ts", "../torg/b", false],
  ["src/module/torg/a.ts", "../../rules/sw/b", false],
  ["src/module/chat/a.ts", "../torg/b", false],
  ["src/module/chat/a.ts", "../../../test/host/b", false],
  ["test/host/a.js", "../../src/rules/core/b", false],
  ["src/rules/torg/a.ts", "../core/b", true],
  ["src/rules/rule-sets.ts", "./torg/b", true],
  ["src/module/torg/a.ts", "../../rules/torg/b", true],
  ["src/module/torg/a.ts", "../../../templates/torg/b.hbs", true],
])("%s importing %s is allowed: %s", async (file, path, allowed) => {
  expect(await broken(file, `import "${path}";`)).toEqual(allowed ? [] : ["project/import-direction"]);
});

test.each([
  ['document.getElementById("a")', false],
  ["globalThis.document.body", false],
  ["navigator.clipboard", false],
  ["(target: object) => target instanceof HTMLInputElement", false],
  ['document.createElement("a")', true],
  ["(document: { name: string }) => document.name", true],
  ["(element: Element) => element.ownerDocument.activeElement", true],
])("a window, which may be detached, may use %s: %s", async (code, allowed) => {
  expect(await broken("src/module/a.ts", `export const a = ${code};`)).toEqual(allowed ? [] : ["project/own-window"]);
});

test.each([
  ["Math.random()", "no-restricted-properties"],
  ["Date.now()", "no-restricted-globals"],
  ["1 as any", "@typescript-eslint/no-explicit-any"],
])("a rule may not use %s", async (code, rule) => {
  expect(await broken("src/rules/core/a.ts", `export const a = ${code};`)).toEqual([rule]);
});
