// Builds what the npm package holds. npm runs this before it packs, and when it installs from a git URL.
import { build } from "esbuild";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { command } from "../failure";
import { filesBelow, inRoot } from "../project";
import { run, together } from "../run";

const lib = inRoot("lib");

async function buildTypes(): Promise<void> {
  await run("tsc", "-p", "tools/package/tsconfig.types.json");
  // Projects that resolve as Node does can't follow a relative import with no extension.
  for (const file of filesBelow(join(lib, "types")).map((path) => join(lib, "types", path))) {
    const complete = (_: string, lead: string, path: string) =>
      `${lead}"${path}${existsSync(join(file, "..", `${path}.d.ts`)) ? ".js" : "/index.js"}"`;
    writeFileSync(file, readFileSync(file, "utf8").replace(/(from |import\(?\s*)"(\.[^"]*)"/g, complete));
  }
}

await command(async () => {
  rmSync(lib, { recursive: true, force: true });
  await together(
    run("tsx", "tools/build/index.ts"),
    buildTypes(),
    build({
      entryPoints: { rules: inRoot("src/rules/index.ts"), cli: inRoot("tools/install/cli.ts") },
      outdir: lib,
      bundle: true,
      format: "esm",
      platform: "node",
      target: "es2022",
      packages: "external",
    }),
  );
});
