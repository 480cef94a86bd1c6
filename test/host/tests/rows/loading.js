/* global seen, lazy */
import { expect, test } from "vitest";
import { failRequests } from "../../harness/outage.js";
import { startTiny } from "../support.js";

export function loadingRows(t) {
  test("1. every path must exist in exact case, also under a route prefix", async () => {
    const start = (manifest) => startTiny({ generation: t.generation, manifest });
    await expect(start({ esmodules: ["Tiny.js"] })).rejects.toThrow("Tiny.js, which is missing");
    await expect(start({ compatibility: { maximum: "12" } })).rejects.toThrow("12 at most");
    const status = async (path) => (await fetch(new URL(path, `${t.host.url}/`))).status;
    const paths = ["systems/tiny/hero.hbs", "systems/tiny/Hero.hbs", "/systems/tiny/hero.hbs"];
    expect(await Promise.all(paths.map(status))).toEqual([200, 404, 404]);
  });

  test("2. unknown, deprecated and other-generation APIs are reported", async () => {
    const found = await t.gm.run(() => [
      typeof foundry.utils.invented,
      typeof globalThis.mergeObject,
      typeof globalThis.renderTemplate,
      typeof globalThis._del,
    ]);
    expect(found).toEqual(["undefined", "undefined", "function", t.v14 ? "object" : "undefined"]);
    await t.gm.run(() => [CONFIG.ChatMessage.modes, CONFIG.ActiveEffect.legacyTransferral]);
    const other = t.v14
      ? /Unknown API: CONFIG.ActiveEffect.legacyTransferral/
      : /Unknown API: CONFIG.ChatMessage.modes/;
    await t.caught(/Unknown API: foundry.utils.invented/, /Deprecated API: renderTemplate/, other);
  });

  test("3. hooks come in order, with no user, packs or translations at init", async () => {
    expect(await t.gm.run(() => seen.start)).toEqual([
      ["init", false, 0, false],
      ["i18nInit", false, 0, true],
      ["setup", true, 1, true],
      ["canvasConfig", true, 1, true],
      ["ready", true, 1, true],
    ]);
  });

  test("4. an async hook can't cancel, and swallowed errors are reported", async () => {
    const created = await t.gm.run(async () => {
      Hooks.once("preCreateItem", () => false);
      const vetoed = await Item.create({ name: "A", type: "tool" });
      Hooks.once("preCreateItem", async () => false);
      Hooks.once("createItem", () => null.oops);
      return [vetoed, await Item.create({ name: "B", type: "tool" })].map((item) => item?.name);
    });
    expect(created).toEqual([undefined, "B"]);
    const id = await t.hero({ motto: "break" });
    await t.gm.run((id) => game.actors.get(id).delete().then(Boolean), id);
    await t.caught(/Error in hook createItem/, /Error in preparing.*broken on purpose/);
  });

  test("5. subtypes and HTML fields must be declared", async () => {
    const id = await t.hero({ story: '<p onclick="go()">Once</p>' });
    expect(t.stored(id).system.story).toBe("<p>Once</p>");
    expect(await t.gm.run(() => Actor.create({ name: "X", type: "villain" }))).toBeUndefined();
    await t.caught(/Invalid write.*villain is not a valid choice/s);
    await t.apart({ manifest: { documentTypes: { Item: { tool: {} } } } }, async (host) => {
      await host.join("Gamemaster");
      expect(host.problems()).toEqual([
        expect.stringContaining("type hero is not in the manifest's documentTypes"),
        expect.stringContaining("story of the Actor type hero is not in the manifest's htmlFields"),
      ]);
    });
  });

  test("30. packs come from the compiled output; settings and translations must exist", async () => {
    const pack = await t.one.run(async () => {
      const { index } = game.packs.get("tiny.tools");
      const { uuid } = index.getName("Rope");
      return [index.map(({ name }) => name), fromUuidSync(uuid).system, (await fromUuid(uuid)).system];
    });
    expect(pack).toEqual([["Rope"], undefined, { weight: 3 }]);
    await expect(t.gm.run(() => game.settings.get("tiny", "never"))).rejects.toThrow("not a registered");
    expect(await t.gm.run(() => game.i18n.localize("TINY.Missing"))).toBe("TINY.Missing");
    await t.caught(/Missing lang key: TINY.Missing/);
  });

  test.each(["redirect", "query"])(
    "37. an entry script reached by %s runs again when a chunk imports it",
    async (entry) => {
      await t.apart({ variants: { entry }, manifest: { esmodules: ["tiny.js", "lazy/entry.js"] } }, async (host) => {
        const gm = await host.join("Gamemaster");
        expect(await gm.run(async () => [lazy.runs, (await lazy.load()).answer, lazy.runs])).toEqual([1, 42, 2]);
        expect(host.problems()).toEqual([]);
      });
    },
  );

  test("37. a chunk can fail to load", async () => {
    const outage = await failRequests(t.gm.page, /lazy\/chunk\.js/);
    // As text, since the test runner would rewrite the import.
    await expect(t.gm.run('import("./systems/tiny/lazy/chunk.js")')).rejects.toThrow("Failed to fetch");
    await outage.end();
    expect(outage.failed).toHaveLength(1);
    await t.caught(/Failed to load.*chunk\.js/);
  });

  test("a pack takes writes only while unlocked, and an invalid document can be mended", async () => {
    const hero = { _id: "hero000000000000", name: "Ann", type: "hero" };
    const packs = [{ name: "cast", label: "Cast", type: "Actor", locked: true, documents: [hero] }];
    await t.apart({ world: { packs, actors: [{ ...hero, system: { mood: "smug" } }] } }, async (host) => {
      const gm = await host.join("Gamemaster");
      const edit = async () => {
        const [actor] = await game.packs.get("world.cast").getDocuments();
        await actor.update({ "system.health": 3 });
        await actor.createEmbeddedDocuments("Item", [{ name: "Rope", type: "tool" }]);
        await actor.items.contents[0].update({ name: "Cord" });
        return [actor.system.health, actor.items.contents[0].name];
      };
      await expect(gm.run(edit)).rejects.toThrow("locked compendium");
      await gm.run(() => game.packs.get("world.cast").configure({ locked: false }));
      expect(await gm.run(edit)).toEqual([3, "Cord"]);
      expect(host.dump().packs[0].documents).toMatchObject([{ system: { health: 3 }, items: [{ name: "Cord" }] }]);

      expect(host.problems()).toEqual([expect.stringContaining("Invalid Actor")]);
      const mend = async (id) =>
        (await game.actors.getInvalid(id).update({ "system.mood": "calm" })) && game.actors.size;
      expect(await gm.run(mend, hero._id)).toBe(1);
    });
  });

  test("tracing lists what the system calls and overrides, and not what a test does", async () => {
    await t.apart({ trace: true }, async (host) => {
      const gm = await host.join("Gamemaster");
      await gm.run(async () => void (await Actor.create({ name: "Ann", type: "hero" })).getFlag("tiny", "x"));
      await host.settled();
      const used = ["CONFIG.Dice.rolls", "hook:init", "Localization#has", "Document#_preUpdate"];
      expect(host.touched()).toEqual(expect.arrayContaining(used));
      expect(host.touched()).not.toContain("Document#getFlag");
      expect(host.problems()).toEqual([]);
    });
  });
}
