import { rmSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { FORMAT, clearedForCopy } from "../../../src/rules/core/index.ts";
import { ruleSets } from "../../../src/rules/rule-sets.ts";
import { editorOf } from "../sheets/support.js";
import { FULL, GENERATIONS, openTable, readStory } from "../support/index.js";
import { borrowed, step } from "./next-step.js";
import { buildNextVersion, giveOldNames, withOldNames } from "./next-version.js";
import { finish, frozenWorlds, loadedBy, storedIn, subjects } from "./worlds.js";

const NEXT = FORMAT + 1;

/** The same data, put through the step exactly once. */
function once(type, system) {
  const next = structuredClone(system);
  subjects[type].convert(step, next);
  return { ...next, format: NEXT };
}

const flagsOf = ({ settings }) =>
  settings.filter(({ key, value }) => /^psionics\.\w+-/.test(key) && ["true", "false"].includes(value));
const stories = ({ messages }) => messages.map(({ system }) => system.story && readStory(system.story));
const lastSaid = async (seat) => (await seat.notifications()).at(-1);
const importInto = (seat, uuid, data) =>
  seat.run(async ([uuid, json]) => void (await fromUuidSync(uuid).importFromJSON(json)), [uuid, JSON.stringify(data)]);

let system;
beforeAll(async () => void (system = await buildNextVersion()));
afterAll(() => rmSync(system, { recursive: true, force: true }));

async function open(options) {
  const table = await openTable(options);
  onTestFinished(() => table.close(borrowed));
  return table;
}

describe.each(GENERATIONS)("Foundry %i", (generation) => {
  const { world: frozen, waiting, exported } = frozenWorlds.findLast((each) => each.generation === generation);
  const stored = storedIn(frozen);
  const [hero] = exported;
  const wanted = Object.fromEntries(stored.map(({ uuid, type, system }) => [uuid, once(type, system)]));

  test.runIf(FULL)("B15: an upgrade, cut short three times, converts everything exactly once", async () => {
    const table = await open({ system, generation, world: withOldNames(frozen), seats: ["two"] });
    const { host, two } = table;

    for (const cutAfter of ["Setting", "Token", "ChatMessage"]) {
      const gm = await table.join("gm", { storage: { cutAfter } });
      await gm.page.waitForFunction(() => globalThis.wasCut);
      expect(await gm.notifications()).toContain("Upgrading this world to the new version of Psionics…");
      await table.leave(gm);
      await two.update(waiting[0].who, { "system.notes": "Too early" });
      expect(await lastSaid(two)).toMatch(/waiting to be upgraded/);
    }
    const gm = await table.join("gm");
    await table.settled();
    expect(await gm.notifications()).toContain("This world is upgraded.");

    const saved = host.dump();
    expect(await loadedBy(gm, stored)).toMatchObject(wanted);
    for (const { uuid, system } of storedIn(saved)) {
      if (!/Token\.\w+\.Actor\.\w+$/.test(uuid)) expect(system, uuid).toEqual(wanted[uuid]);
    }
    expect(saved.packs.map(({ locked }) => locked)).toEqual([true, false]);
    expect(saved.combats.map(({ flags }) => flags.psionics)).toEqual(
      frozen.combats.map(({ flags }) => ({ ...flags.psionics, format: NEXT })),
    );
    expect(stories(saved)).toEqual(stories(frozen));
    for (const { system } of saved.messages) expect(JSON.parse(system.command).tab).toMatch(/^\w+\+$/);
    expect(flagsOf(frozen).length).toBeGreaterThan(1);
    expect(flagsOf(saved)).toEqual(flagsOf(frozen).map((each) => ({ ...each, value: `${each.value === "false"}` })));

    await gm.run(async (flags) => {
      for (const { key, value } of flags) await game.settings.set(...key.split("."), value === "true");
    }, flagsOf(frozen));
    const before = host.roundTrips.length;
    await gm.reload();
    const rewritten = host.roundTrips.slice(before).flatMap(({ ids }) => ids);
    expect(rewritten.filter((id) => id !== "psionics.executor")).toEqual([]);
    expect(await loadedBy(gm, stored)).toMatchObject(wanted);

    await two.update(waiting[0].who, { "system.notes": "Part of an update" });
    expect((await gm.state(waiting[0].who)).notes).toBe("Part of an update");
    for (const offer of waiting) {
      expect(await finish(two, offer), offer.rules).toEqual({ status: "done", spent: offer.spends?.by ?? 0 });
    }
    const blanks = await gm.run(
      async (types) => (await Actor.create(types.map((type) => ({ name: "Blank", type })))).map(({ uuid }) => uuid),
      exported.map(({ type }) => type),
    );
    for (const [at, actor] of exported.entries()) {
      const file = structuredClone(actor);
      for (const { system } of [file, ...file.items]) giveOldNames(system);
      await importInto(gm, blanks[at], file);
      const made = await gm.run((uuid) => fromUuidSync(uuid).toObject(), blanks[at]);
      const rules = ruleSets.find(({ id }) => id === actor.type);
      expect(made.system).toEqual({ ...once(actor.type, actor.system), ...clearedForCopy(rules, actor.system) });
      expect(made.items.map(({ system }) => system)).toEqual(actor.items.map(({ type, system }) => once(type, system)));
    }
    expect(host.problems()).toEqual([]);
  });

  test("what can't be converted is named, left as it was, and never written to", async () => {
    const world = withOldNames({ ...frozen, scenes: frozen.scenes.slice(0, 1), packs: [], messages: [], combats: [] });
    const actor = Object.assign(world.actors.at(-1), { name: "<b>Odd</b> one" });
    const [token] = world.scenes[0].tokens;
    actor.system.old_notes = token.delta.system.old_notes = "unconvertible";
    const veto = Object.assign(world.actors[2], { name: "Guarded" }).name;
    const table = await open({
      system,
      generation,
      world,
      seats: ["gm"],
      join: { gm: { storage: { veto } } },
      trace: true,
    });
    const { host } = table;
    const named = (seat) => seat.page.locator(".chat-log .psionics-upgrade").last().locator("li").allInnerTexts();
    expect((await named(table.gm))[0]).toBe(veto);
    expect(host.dump().settings.find(({ key }) => key === "psionics.format").value).toBe(`${FORMAT}`);
    await table.leave(table.gm);
    const gm = await table.join("gm");
    await table.settled();

    expect(await named(gm)).toEqual(["<b>Odd</b> one", `${token.name}, in ${world.scenes[0].name}`]);
    await gm.update(`Actor.${actor._id}`, { "system.notes": "Written over" });
    expect(await lastSaid(gm)).toMatch(/^<b>Odd<\/b> one could not be converted/);
    await gm.update(`Scene.${world.scenes[0]._id}.Token.${token._id}.Actor.${token.actorId}`, { "system.notes": "No" });
    const saved = host.dump();
    expect(saved.actors.at(-1).system).toEqual(actor.system);
    expect(saved.scenes[0].tokens[0].delta.system).toEqual({ ...token.delta.system, format: FORMAT });
    expect(saved.settings.find(({ key }) => key === "psionics.format").value).toBe(`${NEXT}`);
    expect(host.problems()).toEqual([]);
  });

  test("data from a newer version is never written over", async () => {
    const world = structuredClone(frozen);
    const offer = waiting.find(({ spends }) => spends);
    const newer = world.actors.find(({ _id }) => offer.who.endsWith(_id));
    Object.assign(newer.system, { format: NEXT, novelty: 7 });
    const table = await open({ generation, world, seats: ["gm"] });
    const { gm, host } = table;
    const refusal = `${newer.name} was saved by a newer version of Psionics, so nothing was changed. Update the system.`;
    const refusals = async () => (await gm.notifications()).filter((text) => text === refusal).length;

    const sheet = await gm.sheet(offer.who);
    await sheet.getByRole("tab", { name: "Notes" }).press("Enter");
    await (await editorOf(sheet)).fill("Written over");
    await gm.page.keyboard.press("Tab");
    await expect.poll(refusals).toBe(1);
    await gm.answer(offer.card, offer.who, offer.input, offer.dice);
    expect(await refusals()).toBe(2);
    await importInto(gm, `Actor.${hero._id}`, newer);
    await gm.run((data) => Actor.create(data), newer);
    expect(await refusals()).toBe(4);
    expect(host.dump().actors).toEqual(world.actors);

    await gm.run((format) => game.settings.set("psionics", "format", format), NEXT);
    await gm.reload();
    const before = host.roundTrips.length;
    await gm.update(`Actor.${hero._id}`, { "system.notes": "Written over" });
    await gm.pass(waiting[0].card, waiting[0].who);
    expect(await gm.notifications()).toEqual(Array(3).fill(expect.stringMatching(/^This world was saved by a newer/)));
    expect(host.roundTrips.slice(before)).toEqual([]);
    expect(host.problems()).toEqual([]);
  });
});
