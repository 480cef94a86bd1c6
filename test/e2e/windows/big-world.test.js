// Work is counted, never timed: in a world of any size, play reads only those who take part.
import { describe, expect, test } from "vitest";
import { perform } from "../faults/matrix.js";
import { button, shoot, useTable } from "../support/index.js";
import { castOf, scripts, scriptsOf } from "../support/scripts.js";

const table = useTable({ seats: ["gm", "one"] });

/** Adds copies of a script's rival to the sidebar, and unlinked tokens of the first to a scene that nobody looks at. */
async function addBystanders({ rival }, count = 8) {
  const { id, uuid } = await table.actor({ ...rival, name: "Bystander" });
  const tokens = await table.gm.run(
    async ([id, count]) => {
      const source = { ...game.actors.get(id).toObject(), _id: null };
      const numbers = Array.from({ length: count }, (_, at) => at + 1);
      await Actor.createDocuments(numbers.map((number) => ({ ...source, name: `Bystander ${number}` })));
      await Scene.create({ name: "Here", active: true });
      const scene = await Scene.create({ name: "Far away", active: false });
      const placed = numbers.map((number) => ({ actorId: id, actorLink: false, name: `Bystander, token ${number}` }));
      return (await scene.createEmbeddedDocuments("Token", placed)).map(({ actor }) => actor.uuid);
    },
    [id, count],
  );
  await table.settled();
  return { uuid, tokens };
}

/** Runs in the page. From now on `window.reads` counts the system's reads of bystanders and of the given messages. */
function countReads(messages) {
  const reads = (window.reads = {});
  const watch = (object, name, keys) => {
    for (const key of keys) {
      let holder = object;
      while (!Object.hasOwn(holder, key)) holder = Object.getPrototypeOf(holder);
      const { get, set, value } = Object.getOwnPropertyDescriptor(holder, key);
      let own = value;
      Object.defineProperty(object, key, {
        configurable: true,
        set(next) {
          if (set) set.call(object, next);
          else own = next;
        },
        get() {
          // The first two lines are the error's and this getter's.
          const caller = new Error().stack.split("\n")[2];
          if (caller.includes("/systems/psionics/")) reads[`${name}.${key}`] = (reads[`${name}.${key}`] ?? 0) + 1;
          return get ? get.call(object) : own;
        },
      });
    }
  };
  const tokens = game.scenes.getName("Far away").tokens.contents;
  const actors = [
    ...game.actors.filter(({ name }) => name.startsWith("Bystander")),
    ...tokens.map(({ actor }) => actor),
  ];
  for (const actor of actors) watch(actor, "actor", ["system", "type", "name", "uuid"]);
  for (const token of tokens) watch(token, "token", ["actor", "actorId", "actorLink"]);
  for (const id of messages) watch(game.messages.get(id), "message", ["system", "type"]);
}

const readsOn = (seat) => seat.run(() => window.reads);

/** An encounter of a script's two psychics, with bystanders outside it and the GM's window open. */
async function startEncounter(script) {
  const cast = await castOf(table, script, { rival: { ...script.ally, owner: "one" } });
  await table.gm.newRound(script.id);
  const bystanders = await addBystanders(script);
  return { cast, bystanders, window: await table.gm.encounter(script.id) };
}

test.each(scriptsOf("sw", "necromunda"))(
  "a roll and a new round read no bystander and no old card ($id)",
  async (script) => {
    const { gm, one } = table;
    const { cast } = await startEncounter(script);
    await one.sheet(cast.hero.uuid);
    const play = async () => {
      const round = await gm.newRound(script.id);
      const { wait } = await gm.story(round);
      if (wait) await gm.pass(round, wait.offers[0].who);
      const card = await perform(gm, cast.hero, script.solo(cast));
      expect((await gm.story(card)).status).toBe("done");
      return card;
    };
    const old = await play();
    for (const seat of [gm, one]) await seat.run(countReads, [old]);
    await play();
    expect([await readsOn(gm), await readsOn(one)]).toEqual([{}, {}]);

    // A new actor does have the world read again, which shows that the count works.
    await table.actor(script.rival);
    expect(Object.keys(await readsOn(gm))).toContain("actor.type");
  },
);

describe("the list of who takes part", () => {
  const script = scripts.find(({ id }) => id === "necromunda") ?? scripts[0];
  const boxesIn = (window) => window.locator("[data-roster] input[type=checkbox]");
  const toggle = (window) => window.getByText("Who takes part", { exact: true }).first().click();

  test("has no boxes while it is folded, and isn't drawn again for a roll while it is open", async () => {
    const { gm } = table;
    const { cast, window } = await startEncounter(script);
    expect(await boxesIn(window).count()).toBe(0);
    await toggle(window);
    await expect.poll(() => boxesIn(window).count()).toBe(11);
    await shoot(window, "encounter-roster");

    await gm.run(countReads, []);
    await perform(gm, cast.hero, script.solo(cast));
    await gm.newRound(script.id);
    expect([await readsOn(gm), await boxesIn(window).count()]).toEqual([{}, 11]);
  });

  test("follows new actors, names and the tracker, open or folded, and its boxes add and remove", async () => {
    const { gm } = table;
    const { cast, window } = await startEncounter(script);
    const box = (name) => window.getByRole("checkbox", { name, exact: true });
    const fighting = () => gm.run(() => game.combats.contents[0].combatants.map(({ name }) => name));
    await toggle(window);
    await box("Bystander 1").check();
    await expect.poll(fighting).toContain("Bystander 1");
    await table.actor({ ...script.rival, name: "Latecomer" });
    await box("Latecomer").waitFor();
    await gm.run(() => void game.combats.contents[0].combatants.getName("Bystander 1").delete());
    await expect.poll(() => box("Bystander 1").isChecked()).toBe(false);

    await toggle(window);
    await gm.update(cast.rival.uuid, { name: "Renamed" });
    await toggle(window);
    await box("Renamed").uncheck();
    await expect.poll(async () => (await fighting()).length).toBe(1);
  });

  test("keeps the GM's ticks before there is an encounter", async () => {
    const { gm } = table;
    const { hero } = await castOf(table, script, { hero: { name: "Hero" }, rival: { name: "Rival", owner: "one" } });
    const window = await gm.encounter(script.id);
    await window.getByRole("checkbox", { name: "Rival" }).uncheck();
    await gm.update(hero.uuid, { name: "Heroine" });
    await window.getByRole("checkbox", { name: "Heroine" }).waitFor();
    await button(window, "Set up only").click();
    const fighting = () => gm.run(() => game.combats.contents[0]?.combatants.map(({ actor }) => actor.uuid));
    await expect.poll(fighting).toEqual([hero.uuid]);
  });
});

describe.each(scripts.filter(({ id }) => id === "tft"))("the clock reaches a far token", (script) => {
  const pools = (uuids) => Promise.all(uuids.map(async (uuid) => (await table.gm.state(uuid)).pool.value));

  test("whose own state, or whose sidebar actor's, was changed after the world was first read", async () => {
    const { gm } = table;
    const { uuid, tokens } = await addBystanders(script, 2);
    const [full] = await pools([uuid]);
    await gm.update(tokens[0], { system: { resting: true, "pool.value": full - 5 } });
    await gm.advance(900);
    expect(await pools([uuid, ...tokens])).toEqual([full, full - 4, full]);

    await gm.update(uuid, { system: { resting: true, "pool.value": full - 3 } });
    await gm.advance(900);
    expect(await pools([uuid, ...tokens])).toEqual([full - 2, full - 3, full - 2]);
  });
});
