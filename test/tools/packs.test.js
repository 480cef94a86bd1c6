import { existsSync } from "node:fs";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { describe, expect, test } from "vitest";
import { FORMAT } from "../../src/rules/core";
import { compilePacks } from "../../tools/packs/compile";
import { listPacks } from "../../tools/packs/list";
import { loadPack } from "../../tools/packs/load";
import { inRoot } from "../../tools/project";
import { scratch } from "./scratch.js";

const power = "_id: power00000000001\nname: Zap\ntype: necromundaPower\n";
const fighter = "_id: actor00000000001\nname: Pell\ntype: necromunda\n";
const sources = (files) =>
  scratch({
    "gang/powers/_pack.yml": "label: Powers\ntype: Item",
    "gang/powers/zap.yml": `${power}system: {aliases: [Bolt], description: Hurts.}`,
    "gang/actors/_pack.yml": "label: Actors\ntype: Actor",
    ...files,
  });

describe("a pack's sources", () => {
  const pell = {
    "gang/actors/pell.yml": `${fighter}items:\n- from: powers/zap\n  system: {description: Stings.}\n- from: powers/zap`,
  };

  test("give an actor its defaults, and items by reference with their own ids", () => {
    const [{ system, items }] = loadPack("gang", "actors", sources(pell));
    expect(system).toMatchObject({ notes: "", format: FORMAT });
    expect(items.map(({ name, system }) => [name, system.aliases, system.description])).toEqual([
      ["Zap", ["Bolt"], "<p>Stings.</p>"],
      ["Zap", ["Bolt"], "<p>Hurts.</p>"],
    ]);
    expect(new Set(items.map(({ _id }) => _id)).size).toBe(2);
  });

  test("compile to the keys that Foundry reads", async () => {
    const built = scratch();
    await compilePacks(built, sources(pell));
    const level = new ClassicLevel(join(built, "gang-actors"));
    const keys = await level.keys().all();
    await level.close();
    const itemKey = expect.stringMatching(/^!actors\.items!actor00000000001\.\w{16}$/);
    expect(keys).toEqual(["!actors!actor00000000001", itemKey, itemKey]);
  });

  test("name the oldest Foundry that the system runs on, so that no server migrates them", async () => {
    const built = scratch();
    await compilePacks(built, sources(pell));
    const level = new ClassicLevel(join(built, "gang-actors"), { valueEncoding: "json" });
    const stats = (await level.values().all()).map(({ _stats }) => _stats);
    await level.close();
    const item = { coreVersion: "13.347", compendiumSource: expect.stringContaining("gang-powers") };
    expect(stats).toEqual([{ coreVersion: "13.347" }, item, item]);
  });

  test.each([
    [`${fighter}system: {stats: {wilpower: 3}}`, /pell\.yml: system\.stats\.wilpower: .*no such field/],
    [`${fighter}system: {mastery: high}`, /pell\.yml: system\.mastery/],
    [`${fighter}sytem: {}`, /pell\.yml: sytem/],
    [`${fighter}items: [{from: powers/zip}]`, /pell\.yml: items\.0\.from/],
    [fighter.replace("00001", ""), /pell\.yml: _id/],
    [fighter.replace("necromunda", "ganger"), /pell\.yml: type/],
  ])("name the file and the field at fault, %#", (text, message) => {
    expect(() => loadPack("gang", "actors", sources({ "gang/actors/pell.yml": text }))).toThrow(message);
  });

  test("may not share an id", () => {
    expect(() => loadPack("gang", "powers", sources({ "gang/powers/zop.yml": power }))).toThrow(
      /zop\.yml: _id: zap\.yml/,
    );
  });
});

test("every picture that the packs name is among the assets", () => {
  const everything = JSON.stringify(listPacks().map(({ area, pack }) => loadPack(area, pack)));
  const pictures = new Set(everything.match(/(?<=systems\/psionics\/)assets\/[\w./-]+/g));
  expect(pictures.size).toBeGreaterThan(0);
  expect([...pictures].filter((path) => !existsSync(inRoot(path)))).toEqual([]);
});
