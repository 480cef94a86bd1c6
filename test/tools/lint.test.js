import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix } from "node:path";
import { ESLint } from "eslint";
import { beforeAll, describe, expect, test } from "vitest";
import { inRoot, root } from "../../tools/project";

const eslint = new ESLint({ cwd: root });
const broken = async (file, code) =>
  (await eslint.lintText(code, { filePath: inRoot(file) }))[0].messages.map(({ ruleId }) => ruleId);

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

test.each([
  ["src/module/world/a.ts", "1 as never", false],
  ["src/module/world/a.ts", "1 as unknown as string", false],
  ["src/rules/core/a.ts", "[] as never[]", false],
  ["src/module/platform/a.ts", "1 as unknown as string", true],
])("%s may cast %s: %s", async (file, code, allowed) => {
  expect(await broken(file, `export const a = ${code};`)).toEqual(allowed ? [] : ["no-restricted-syntax"]);
});

/** What a program reports, as JSON, on a small project that has these files and our configuration. */
function reportOn(files, program, ...args) {
  const folder = mkdtempSync(join(tmpdir(), "psionics-lint-"));
  try {
    for (const config of [".dependency-cruiser.js", "knip.config.js"])
      copyFileSync(inRoot(config), join(folder, config));
    for (const [path, text] of Object.entries({ "package.json": '{ "type": "module" }', ...files })) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    const options = { cwd: folder, encoding: "utf8" };
    return JSON.parse(spawnSync(process.execPath, [inRoot("node_modules", program), ...args], options).stdout);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const violationsIn = (files) =>
  reportOn(files, "dependency-cruiser/bin/dependency-cruise.mjs", ".", "--output-type=json").summary.violations;

describe("imports between folders", () => {
  const cases = [
    ["src/rules/torg", "src/rules/sw/b.ts", "separate-rule-sets"],
    ["src/rules/torg", "src/module/chat/b.ts", "pure-rules"],
    ["src/rules/torg", "src/rules/list.ts", "list-from-above"],
    ["src/rules/core", "src/rules/torg/b.ts", "listed-rule-sets"],
    ["src/rules/core", "src/rules/lab/b.ts", "rules-layers"],
    ["src/module/torg", "src/rules/sw/b.ts", "separate-rule-sets"],
    ["src/module/torg", "src/module/world/b.ts", "entry-points"],
    ["src/module/chat", "src/module/torg/b.ts", "listed-rule-sets"],
    ["src/module/chat", "src/module/sheets/b.ts", "module-layers"],
    ["src/module/world", "src/module/commands/b.ts", "module-layers"],
    ["src/module/documents", "src/module/api.ts", "module-layers"],
    ["src/module/stray", "src/module/world/b.ts", "known-folders"],
    ["src/module/chat", "test/host/b.js", "no-tests-in-src"],
    ["test/host", "src/rules/core/b.ts", "independent-host"],
    ["src/rules/torg", "src/rules/core/b.ts", null],
    ["src/module/torg", "src/rules/torg/b.ts", null],
    ["src/module/torg", "src/module/world/index.ts", null],
    ["src/module/torg", "templates/torg/b.hbs", null],
    ["src/module/commands", "src/module/world/b.ts", null],
  ].map(([folder, target, rule], at) => ({ folder, target, rule, file: `${folder}/a${at}.ts` }));
  let violations;
  const brokenBy = (file) => violations.filter(({ from }) => from === file).map(({ rule }) => rule.name);

  beforeAll(() => {
    const files = cases.flatMap(({ folder, file, target }) => [
      [file, `import "./${posix.relative(folder, target)}";`],
      [target, ""],
    ]);
    violations = violationsIn({
      ...Object.fromEntries(files),
      "src/rules/list.ts": 'export * from "./torg/b";',
      "src/module/world/types.ts": 'import type { B } from "../windows/b";',
      "src/module/windows/b.ts": "export type B = 1;",
    });
  }, 60_000);

  test.each(cases)("$folder importing $target breaks the rule $rule", ({ file, rule }) => {
    expect(brokenBy(file)).toEqual(rule ? [rule] : []);
  });

  test("the list imports the rule sets", () => {
    expect(brokenBy("src/rules/list.ts")).toEqual([]);
  });

  test("an import of a type points the same way as any other", () => {
    expect(brokenBy("src/module/world/types.ts")).toEqual(["module-layers"]);
  });
});

test("a cycle of files is caught, also through an import on demand, but not through a type", () => {
  const violations = violationsIn({
    "src/rules/torg/a.ts": 'import "./b";',
    "src/rules/torg/b.ts": 'import "./a";',
    "src/rules/torg/eager.ts": 'import "./lazy";',
    "src/rules/torg/lazy.ts": 'export const load = () => import("./eager");',
    "src/rules/torg/type.ts": 'import type { Value } from "./value";',
    "src/rules/torg/value.ts": 'import "./type"; export type Value = 1;',
  });
  expect(violations.map(({ rule, from }) => [rule.name, from])).toEqual([
    ["no-cycles", "src/rules/torg/a.ts"],
    ["no-cycles", "src/rules/torg/eager.ts"],
  ]);
});

test("an unused file, export or package is caught", () => {
  const files = {
    "package.json": '{ "type": "module", "dependencies": { "spare-package": "1" } }',
    "src/module/toy/index.ts": 'import { used } from "../../rules/toy/a"; used();',
    "src/rules/toy/a.ts": "export const used = () => 1; export const spareExport = 2;",
    "src/rules/toy/spare-file.ts": "export {};",
  };
  const { issues } = reportOn(files, "knip/bin/knip.js", "--reporter=json");
  const found = (kind) => issues.flatMap((issue) => issue[kind].map(({ name }) => name));
  expect(["files", "exports", "dependencies"].map(found)).toEqual([
    ["src/rules/toy/spare-file.ts"],
    ["spareExport"],
    ["spare-package"],
  ]);
});
