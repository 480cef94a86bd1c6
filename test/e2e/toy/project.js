// A copy of the project to which the toy rule set is added, as docs/adding-a-rule-set.md describes.
import { execFile } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readdirSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ruleSets } from "../../../src/rules/rule-sets.ts";
import { inRoot, root } from "../../../tools/project.ts";

const NOT_COPIED = /^\.|^(?:node_modules|dist|lib|docs|test|screenshots)$/;

export function projectWithToy() {
  const folder = mkdtempSync(join(tmpdir(), "psionics-toy-"));
  for (const name of readdirSync(root).filter((name) => !NOT_COPIED.test(name))) {
    cpSync(inRoot(name), join(folder, name), { recursive: true });
  }
  symlinkSync(inRoot("node_modules"), join(folder, "node_modules"), "junction");

  cpSync(inRoot("test", "fixtures", "toy"), folder, { recursive: true });
  appendFileSync(join(folder, "src/rules/list.ts"), `export { toy as "${ruleSets.length + 1}" } from "./toy";\n`);
  return folder;
}

/** Runs an installed program in a folder, and gives what it printed and whether it failed. */
export const runIn = (cwd, program, ...args) =>
  new Promise((resolve) => {
    execFile(process.execPath, [inRoot("node_modules", program), ...args], { cwd }, (error, stdout, stderr) =>
      resolve({ failed: error !== null, stdout, stderr }),
    );
  });
