import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ruleSets } from "../../src/rules/rule-sets";
import { filesBelow, inRoot } from "../../tools/project";
import { english } from "../../tools/read/english";

const FOLDERS = ["src", "styles", "templates", "tools/build", "tools/manifest", "tools/packs", "tools/read"];
const LISTS = ["src/rules/list.ts", "src/rules/index.ts"];

const ids = ruleSets.map(({ id }) => id);
const ownFolder = new RegExp(`^(?:src/rules|src/module|styles|templates)/(?:${ids.join("|")})/`);
const sharedFiles = FOLDERS.flatMap((folder) => filesBelow(inRoot(folder)).map((path) => `${folder}/${path}`)).filter(
  (path) => !ownFolder.test(path) && !LISTS.includes(path),
);

/** Lower-case words between single spaces, with camelCase split, so that a name inside an identifier is found. */
const asWords = (text) =>
  ` ${text} `
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[^a-z]+/gi, " ")
    .toLowerCase();

test("shared code, styles and templates name no rule set", () => {
  const names = ids.flatMap((id) => [id, english({ key: `${id}.name` }).replace(/^The /, "")]).map(asWords);
  const found = sharedFiles.flatMap((path) => {
    const words = asWords(`${path} ${readFileSync(inRoot(path), "utf8")}`);
    return names.filter((name) => words.includes(name)).map((name) => `${path}:${name}`);
  });
  expect(sharedFiles).toContain("src/rules/import/read.ts");
  expect(found).toEqual([]);
});
