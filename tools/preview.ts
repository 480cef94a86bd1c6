import { spawn } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { startHost } from "../test/host/index.js";
import { demoWorld } from "./demo-world";
import { command, Failure, messageOf } from "./failure";
import { builtSystem, filesBelow, inRoot } from "./project";
import { run } from "./run";

const sourceFolders = ["src", "templates", "styles", "lang", "packs", "assets"].map((name) => inRoot(name));

function needsBuild(): boolean {
  const outputs = ["system.json", "psionics.css", "packs"].map((name) => join(builtSystem, name));
  if (!outputs.every(existsSync)) return true;
  const builtAt = statSync(join(builtSystem, "system.json")).mtimeMs;
  return sourceFolders
    .filter(existsSync)
    .some((folder) => filesBelow(folder).some((file) => statSync(join(folder, file)).mtimeMs > builtAt));
}

async function ownSystem(): Promise<{ system: string }> {
  if (needsBuild()) await run("tsx", "tools/build/index.ts", "--no-zip");
  return { system: builtSystem };
}

function otherSystem(folder: string): { system: string; lenient: true } {
  // npm runs scripts in the project's folder, but the path was typed where npm was started.
  const system = resolve(process.env.INIT_CWD ?? "", folder);
  if (!existsSync(join(system, "system.json"))) throw new Failure(`There is no system.json in ${system}.`);
  return { system, lenient: true };
}

function newestGeneration(system: string): number {
  const { compatibility } = JSON.parse(readFileSync(join(system, "system.json"), "utf8"));
  return parseInt(compatibility?.maximum) === 13 ? 13 : 14;
}

function openBrowser(url: string): void {
  const opener = { darwin: "open", win32: "explorer" }[process.platform as string] ?? "xdg-open";
  spawn(opener, [url], { stdio: "ignore", detached: true })
    .on("error", () => console.error("No browser could be opened. Open the address above yourself."))
    .unref();
}

await command(async () => {
  const { values } = parseArgs({
    options: {
      port: { type: "string", default: "0" },
      foundry: { type: "string" },
      system: { type: "string" },
      open: { type: "boolean" },
    },
  });
  const port = Number(values.port);
  if (!/^\d+$/.test(values.port) || port > 65535) throw new Failure(`--port must be 0 to 65535, not "${values.port}".`);
  if (![undefined, "13", "14"].includes(values.foundry))
    throw new Failure(`--foundry must be 13 or 14, not "${values.foundry}".`);

  const content = values.system === undefined ? await ownSystem() : otherSystem(values.system);
  const generation = Number(values.foundry ?? newestGeneration(content.system));
  const demo = values.system === undefined && { world: demoWorld(generation) };
  const host = await startHost({ ...content, ...demo, port, generation }).catch((error) => {
    throw new Failure(
      error.code === "EADDRINUSE" ? `Port ${port} is in use. Choose another with --port.` : messageOf(error),
    );
  });
  console.log(`Preview: ${host.url}`);
  console.log(`This is a stand-in for Foundry ${generation}, not Foundry itself. It saves nothing. Ctrl+C stops it.`);
  if (values.open) openBrowser(host.url);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => host.close().finally(() => process.exit()));
});
