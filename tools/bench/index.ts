import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { command, Failure } from "../failure";
import { inRoot } from "../project";
import { run } from "../run";
import type { Measured } from "./measure";

interface Part {
  key: string;
  goal: { least: number } | { most: number };
  onHost: boolean;
  measure(): Promise<Measured>;
}

/** Bundles it first, as the release is. Run from source, every closure would be made to record its name. */
async function measureBundled(name: string): Promise<Measured> {
  const outfile = inRoot(".cache", "bench", `${name}.mjs`);
  const entryPoints = [inRoot("tools", "bench", `${name}.ts`)];
  await build({ entryPoints, outfile, bundle: true, format: "esm", platform: "node", packages: "external" });
  const { measure }: Pick<Part, "measure"> = await import(pathToFileURL(outfile).href);
  return measure();
}

const onHost = (key: string, goal: Part["goal"], measure: Part["measure"]) => ({ key, goal, measure, onHost: true });
const inNode = (key: string, goal: Part["goal"], name: string) => ({
  ...onHost(key, goal, () => measureBundled(name)),
  onHost: false,
});

// Each is loaded in its turn, so that those in Node run in a process that has done nothing else.
const PARTS: Part[] = [
  inNode("outcomeOddsMs", { most: 16 }, "outcome-odds"),
  inNode("oddsSpeedup", { least: 100 }, "odds"),
  inNode("playedManifestSpeedup", { least: 0.1 }, "played-manifest"),
  onHost("slowestDialogMs", { most: 16 }, async () => (await import("./dialogs.js")).measureDialogs()),
  onHost("mapDialogMs", { most: 16 }, async () => (await import("./map.js")).measureMapDialogs()),
  onHost("wallGrowth", { most: 3 }, async () => (await import("./map.js")).measureWallGrowth()),
  onHost("bigWorldRatio", { most: 1.25 }, async () => (await import("./big-world.js")).measureBigWorld()),
  onHost("roundGrowth", { most: 11 }, async () => (await import("./rounds.js")).measureRounds()),
  onHost("mobGrowth", { most: 11 }, async () => (await import("./party.js")).measureMobs()),
  onHost("healingGrowth", { most: 11 }, async () => (await import("./party.js")).measureHealing()),
  onHost("logGrowth", { most: 11 }, async () => (await import("./chat-size.js")).measureLogGrowth()),
  onHost("eveningKb", { most: 600 }, async () => (await import("./chat-size.js")).measureEvening()),
  onHost("writesPerManifest", { most: 4 }, async () => (await import("./writes.js")).measureWrites()),
  onHost("heapGrowthMb", { most: 10 }, async () => (await import("./heap.js")).measureHeap()),
  onHost("startupGzipKb", { most: 105 }, async () => (await import("./startup.js")).measureStartup()),
];

function partsNamed(only: string | undefined): Part[] {
  const keys = only?.split(",") ?? PARTS.map(({ key }) => key);
  const unknown = keys.find((name) => !PARTS.some(({ key }) => key === name));
  if (unknown !== undefined)
    throw new Failure(`There is no result "${unknown}". Choose from ${PARTS.map(({ key }) => key).join(", ")}.`);
  return PARTS.filter(({ key }) => keys.includes(key));
}

const rounded = (result: number) => Number(result.toPrecision(3));

function rowsOf({ key, goal }: Part, { results, details }: Measured): string[] {
  const result = results[key] ?? NaN;
  const [wanted, met] =
    "least" in goal ? [`≥ ${goal.least}`, result >= goal.least] : [`≤ ${goal.most}`, result <= goal.most];
  const row = `${key.padEnd(22)}${`${rounded(result)}`.padStart(7)}  ${wanted.padEnd(7)}${met ? "met" : "MISSED"}`;
  return [row, ...details.map((detail) => `    ${detail}`)];
}

await command(async () => {
  const { values } = parseArgs({ options: { json: { type: "boolean" }, only: { type: "string" } } });
  const parts = partsNamed(values.only);
  if (parts.some(({ onHost }) => onHost)) await run("tsx", "tools/build/index.ts", "--no-zip");
  const results: Record<string, number> = {};
  if (!values.json) console.log(`${"Key".padEnd(22)}${"Figure".padStart(7)}  Goal`);
  for (const part of parts) {
    if (values.json) console.error(`Measuring ${part.key}…`);
    const measured = await part.measure();
    for (const [key, result] of Object.entries(measured.results)) results[key] = rounded(result);
    if (!values.json) console.log(rowsOf(part, measured).join("\n"));
  }
  if (values.json) console.log(JSON.stringify(results));
});
