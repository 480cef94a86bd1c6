import { describe, expect, test } from "vitest";
import { psyker } from "../necromunda/cast.js";
import { areasOn } from "../support/areas.js";
import { addWalls, newScene, place, view } from "../support/map.js";
import { FULL, GENERATIONS, useTable } from "../support/table.js";

const MANIFESTS = [5, 6];

describe.each(GENERATIONS)("areas on the map in Foundry %i", (generation) => {
  const table = useTable({ generation, seats: FULL ? ["gm", "assistant", "one"] : ["gm"] });
  const kind = generation < 14 ? "MeasuredTemplate" : "Region";
  const named = (name) => (generation < 14 ? {} : { name });
  const areaWrites = () =>
    table.host.roundTrips.filter(({ type, ids }) => type === kind || ids[0] === "psionics.areas");

  /** A psyker whose base has its middle at 1050, 550, on a scene with an inch to each 100 pixels. */
  async function yard(owner = "one") {
    const { gm } = table;
    const scene = await newScene(table, "Yard", { padding: 0, grid: { distance: 1, units: "in" } });
    const who = await table.actor(psyker("Kesh", { owner, mastery: 4, powers: ["Freeze Time", "Scouring"] }));
    const token = await place(table, who, { x: 10, y: 500 });
    const cast = (power, input, seat = gm) =>
      seat.act(who.uuid, "manifest", { power: who.items[power], count: 2, ...input }, MANIFESTS);
    return {
      ...{ scene, who, token },
      areas: () => areasOn(gm, scene),
      freeze: (seat) => cast("Freeze Time", {}, seat),
      scour: (at = { x: 2000, y: 550 }) => cast("Scouring", { at }),
      release: async () => gm.act(who.uuid, "release", { held: (await gm.state(who.uuid)).maintained[0].id }),
    };
  }

  async function run(script, argument) {
    await table.gm.run(script, argument);
    await table.settled();
  }
  const remove = (uuid) => run(async (uuid) => void (await fromUuidSync(uuid).delete()), uuid);

  test("a zone follows its token until Undo, and a flame shows until the next", async () => {
    const { token, areas, freeze, scour } = await yard();
    const card = await freeze();
    const circle = { type: "circle", y: 550, radius: 650, gmOnly: false, ...named("Freeze Time") };
    expect(await areas()).toMatchObject([{ ...circle, x: 1050 }]);
    await table.gm.update(token.token, { x: 1200 });
    expect(await areas()).toMatchObject([{ ...circle, x: 1250 }]);
    await table.gm.undo(card, { confirmed: true });
    expect(await areas()).toEqual([]);

    await scour();
    const [east] = await areas();
    if (generation < 14) {
      expect(east).toMatchObject({ type: "cone", x: 1300, y: 550, direction: 0 });
      expect(2 * east.radius * Math.sin((east.angle * Math.PI) / 360)).toBeCloseTo(275);
    } else expect([east.name, ...east.points.slice(0, 2)]).toEqual(["Scouring", 1300, 550]);
    const south = await scour({ x: 1250, y: 2000 });
    expect((await areas()).map(({ id }) => id === east.id)).toEqual([false]);
    await table.gm.undo(south);
    expect(await areas()).toEqual([]);
  });

  describe.runIf(FULL)("in full", () => {
    test("the last area goes with its round, its encounter, the game or its card", async () => {
      const { gm } = table;
      const { who, areas, scour } = await yard();
      const endings = [
        (card) => remove(`ChatMessage.${card}`),
        () => Promise.all([gm.act("necromunda", "endGame"), gm.confirm()]),
        () => gm.newRound("necromunda"),
        () => gm.newRound("necromunda"),
        () => run(async () => void (await game.combats.contents[0].delete({ psionicsRule: true }))),
      ];
      for (const [at, end] of endings.entries()) {
        await gm.update(who.uuid, { "system.pool.value": 6 });
        const card = await scour();
        expect(await areas(), `before ending ${at}`).toHaveLength(1);
        await end(card);
        expect(await areas(), `after ending ${at}`).toEqual([]);
      }
    });

    test("a zone outlasts its card, returns when its ending is undone, and goes with its caster, as the last area does", async () => {
      const { who, areas, freeze, scour, release } = await yard();
      await remove(`ChatMessage.${await freeze()}`);
      expect(await areas()).toHaveLength(1);
      const ending = await release();
      expect(await areas()).toEqual([]);
      await table.gm.undo(ending);
      expect(await areas()).toMatchObject([{ gmOnly: false }]);
      await scour();
      expect(await areas()).toHaveLength(2);
      await remove(who.uuid);
      expect(await areas()).toEqual([]);
    });

    test("what the GM deletes stays away, their own documents stay, and nothing is written twice", async () => {
      const { scene, who, token, areas, freeze, scour, release } = await yard();
      const own = generation < 14 ? { distance: 2 } : { name: "Pit", shapes: [] };
      await run(async ([kind, own]) => void (await canvas.scene.createEmbeddedDocuments(kind, [own])), [kind, own]);
      const [pit] = await areas();
      const before = areaWrites().length;
      await scour();
      await freeze();
      expect(
        areaWrites()
          .slice(before)
          .map(({ type }) => type),
      ).toEqual([kind, "Setting", kind, "Setting"]);

      await table.gm.update(who.uuid, { "system.pool.value": 6 });
      for (const { id } of (await areas()).slice(1)) await remove(`Scene.${scene}.${kind}.${id}`);
      await table.gm.update(token.token, { x: 1200 });
      await table.gm.reload();
      await table.settled();
      expect(await areas()).toEqual([pit]);
      expect(
        areaWrites()
          .slice(before + 4)
          .map(({ action }) => action),
      ).toEqual(["delete", "delete"]);
      await release();
      await freeze();
      expect(await areas()).toHaveLength(2);
    });

    test("a private card's areas, a hidden caster's and those behind walls are the GM's alone", async () => {
      const { gm } = table;
      const { token, areas, freeze, scour } = await yard(null);
      const secret = { gmOnly: true, ...named("Area") };
      await gm.mode("gm");
      const cards = [await scour(), await freeze()];
      expect(await areas()).toMatchObject([secret, secret]);
      for (const card of cards) await gm.update(`ChatMessage.${card}`, { whisper: [] });
      const shown = ["Scouring", "Freeze Time"].map((name) => ({ gmOnly: false, ...named(name) }));
      expect(await areas()).toMatchObject(shown);
      await gm.update(token.token, { hidden: true });
      expect(await areas()).toMatchObject([secret, secret]);
      await gm.update(token.token, { hidden: false });

      await place(table, await table.actor(psyker("Scout", { owner: "one", mastery: 0 })), { x: 1, y: 500 });
      const [door] = await addWalls(table, [{ c: [500, 0, 500, 3000], door: 1 }]);
      expect(await areas()).toMatchObject([secret, secret]);
      await run(async (id) => void (await canvas.scene.walls.get(id).update({ ds: 1 })), door);
      expect(await areas()).toMatchObject(shown);
    });

    test("a zone that stays put is drawn in the scene's own unit, for as long as the figure has it", async () => {
      const scene = await newScene(table, "Field", { padding: 0, grid: { distance: 2.5, units: "cm" } });
      const seer = await table.actor({ from: "netepic-actors/Farseer", owner: "one" });
      const where = { scene, level: "", x: 500, y: 500, elevation: 0 };
      const area = { kind: "line", ...where, start: 50, length: 400, width: 100, direction: -90 };
      await table.gm.update(seer.uuid, { "system.zones": [{ id: "wall", power: "Wall of Fire", area }] });
      const [drawn] = await areasOn(table.one, scene);
      if (generation < 14) expect(drawn).toMatchObject({ type: "ray", x: 500, y: 450, radius: 400, direction: 270 });
      else expect(drawn.points.map(Math.round)).toEqual([450, 450, 450, 50, 550, 50, 550, 450]);
      await table.gm.update(seer.uuid, { "system.zones": [] });
      expect(await areasOn(table.one, scene)).toEqual([]);
    });

    test("a private zone stays private when its card is deleted", async () => {
      const { areas, freeze } = await yard();
      await table.gm.mode("blind");
      await remove(`ChatMessage.${await freeze()}`);
      expect(await areas()).toMatchObject([{ gmOnly: true }]);
    });

    test("with the GM on another scene, areas go to the caster's, and a copy of that scene has none", async () => {
      const { gm, one } = table;
      const { scene, areas, freeze } = await yard();
      const other = await gm.run(async () => (await Scene.create({ name: "Elsewhere" })).id);
      for (const seat of [gm, table.assistant]) await view(seat, other);
      await freeze(one);
      expect([(await areas()).length, await areasOn(gm, other)]).toEqual([1, []]);
      const copy = await gm.run(
        async (id) => (await Scene.create({ ...game.scenes.get(id).toObject(), _id: null, active: false })).id,
        scene,
      );
      await table.settled();
      expect([(await areas()).length, await areasOn(gm, copy)]).toEqual([1, []]);
    });

    test("a module that stops the document is not asked for ever", async () => {
      const { areas, token, freeze } = await yard();
      await freeze();
      await table.leave(table.assistant);
      await run((kind) => void Hooks.on(`preUpdate${kind}`, () => false), kind);
      await table.gm.update(token.token, { x: 1200 });
      expect(await areas()).toMatchObject([{ x: 1050 }]);
    });

    test("what was cast with no GM online shows when one joins, though with no canvas", async () => {
      const { scene, who } = await yard();
      for (const seat of table.seats.filter((each) => each !== table.one)) await table.leave(seat);
      const input = { power: who.items.Scouring, count: 2, at: { x: 2000, y: 550 } };
      await table.one.act(who.uuid, "manifest", input, MANIFESTS);
      table.gm = await table.join("gm", { canvas: false });
      await expect.poll(() => areasOn(table.one, scene)).toHaveLength(1);
    });
  });
});
