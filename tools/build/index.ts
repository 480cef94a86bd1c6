import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { ruleSets } from "../../src/rules/rule-sets";
import { tokenPictures } from "../demo-maps";
import { command, Failure, messageOf } from "../failure";
import { manifest, releaseLinks } from "../manifest/manifest";
import { compilePacks } from "../packs/compile";
import { builtSystem, inRoot } from "../project";
import { run, together } from "../run";
import { mergeLanguage } from "./language";
import { stylesCode } from "./rule-sets.js";
import { zipFolder } from "./zip";

function write(path: string, text: string): void {
  mkdirSync(join(builtSystem, path, ".."), { recursive: true });
  writeFileSync(join(builtSystem, path), text);
}

async function buildStyles(): Promise<void> {
  const { compileString } = await import("sass");
  try {
    const { css } = compileString(stylesCode(), { loadPaths: [inRoot("styles")], style: "compressed", charset: false });
    write("psionics.css", css);
  } catch (error) {
    throw new Failure(messageOf(error));
  }
}

async function buildData(): Promise<void> {
  for (const name of ["templates", "assets", "LICENSE"].filter((name) => existsSync(inRoot(name)))) {
    cpSync(inRoot(name), join(builtSystem, name), { recursive: true });
  }
  for (const { path, svg } of ruleSets.flatMap(tokenPictures)) write(`assets/${path}`, svg);
  write("lang/en.json", JSON.stringify(mergeLanguage(inRoot("lang", "en"))));
  write("system.json", `${JSON.stringify({ ...manifest(), ...releaseLinks(process.env) }, null, 2)}\n`);
  await compilePacks(join(builtSystem, "packs"));
}

await command(async () => {
  const { values } = parseArgs({ options: { "no-zip": { type: "boolean" } } });
  const zip = `${builtSystem}.zip`;
  for (const old of [builtSystem, zip]) rmSync(old, { recursive: true, force: true });

  await together(run("rollup", "--config", "--silent"), buildData(), buildStyles());
  if (!values["no-zip"]) writeFileSync(zip, zipFolder(builtSystem));
  console.error(values["no-zip"] ? "Built dist/psionics/." : "Built dist/psionics/ and dist/psionics.zip.");
});
