import { expect } from "vitest";
import { psyker } from "../necromunda/cast.js";
import { areasOn } from "../support/areas.js";

const MANIFESTS = [5, 6];

/** An inch is 100 pixels. A wall runs down the scene at 1000, an inch behind Near, and Lurker stands beyond it. */
async function makeScene(table, actors) {
  const scene = await table.gm.run(async (places) => {
    const grid = { type: 1, size: 100, distance: 1, units: "in" };
    const scene = await Scene.create({ name: "Walled yard", width: 2000, height: 1200, padding: 0, grid });
    await scene.activate();
    await scene.createEmbeddedDocuments("Wall", [{ c: [1000, 0, 1000, 1200] }]);
    for (const { id, x } of places) {
      const token = await game.actors.get(id).getTokenDocument({ x, y: 500 });
      await scene.createEmbeddedDocuments("Token", [token.toObject()]);
    }
    return scene.id;
  }, actors);
  await table.settled();
  return scene;
}

/** A wall blocks sight, a push moves a token as far as the wall, Undo moves it back, and areas come and go. */
export async function playMap(table) {
  const { gm, one, two } = table;
  const powers = ["Assail", "Force Blast", "Freeze Time", "Scouring"];
  const hero = await table.actor(psyker("Hero", { owner: "one", mastery: 4, powers }));
  const near = await table.actor(psyker("Near", { mastery: 0, side: "Rats" }));
  const lurker = await table.actor(psyker("Lurker", { mastery: 0, side: "Rats" }));
  const scene = await makeScene(table, [
    { ...hero, x: 600 },
    { ...near, x: 800 },
    { ...lurker, x: 1500 },
  ]);
  const input = (power, rest) => ({ power: hero.items[power], count: 2, ...rest });
  const cast = (power, rest, dice = []) => one.act(hero.uuid, "manifest", input(power, rest), [...MANIFESTS, ...dice]);

  await gm.run(
    (given) => void game.psionics.act(...given),
    [hero.uuid, "manifest", input("Assail", { targets: [lurker.uuid] })],
  );
  const question = gm.page.locator(".psionics-confirm");
  expect(await question.innerText()).toContain("Walls hide Lurker from Hero");
  await gm.confirm("no");
  await question.waitFor({ state: "detached" });

  const xOfNear = () => two.run((id) => game.scenes.get(id).tokens.getName("Near")._source.x, scene);
  // A push of four inches, and a hit that fails to wound.
  const blast = await cast("Force Blast", {}, [6, 1]);
  expect(Math.abs((await xOfNear()) - 900)).toBeLessThanOrEqual(2);
  await gm.undo(blast);
  expect(await xOfNear()).toBe(800);

  const flame = await cast("Scouring", { at: { x: 0, y: 550 } });
  expect(await areasOn(two, scene)).toMatchObject([
    { type: table.generation < 14 ? "cone" : "polygon", gmOnly: false },
  ]);
  await gm.undo(flame);
  expect(await areasOn(two, scene)).toEqual([]);

  await cast("Freeze Time");
  expect(await areasOn(two, scene)).toMatchObject([{ type: "circle", x: 650, y: 550, radius: 650 }]);
  await one.run(async (id) => void (await game.scenes.get(id).tokens.getName("Hero").update({ x: 400 })), scene);
  await table.settled();
  expect(await areasOn(two, scene)).toMatchObject([{ x: 450 }]);
}
