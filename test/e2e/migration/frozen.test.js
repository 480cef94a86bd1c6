import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { FORMAT, range } from "../../../src/rules/core/index.ts";
import { MIGRATIONS } from "../../../src/rules/migration/migrations";
import { ruleSets } from "../../../src/rules/rule-sets.ts";
import { builtSystem } from "../../../tools/project.ts";
import { FULL, GENERATIONS, openTable } from "../support/index.js";
import { finish, frozenWorlds, loadedBy, storedIn } from "./worlds.js";

/** What each step must make of the frozen worlds, written apart from the steps. Their texts are plain sentences. */
const CHANGES = [
  (system) => {
    const texts = ["notes", "description"].filter((key) => system[key]);
    return { ...system, ...Object.fromEntries(texts.map((key) => [key, `<p>${system[key]}</p>`])) };
  },
];

/** Format 1 had no healing on the clock, so a catch-up starts the count of each wounded Torg character in play. */
const startsHealing = ({ uuid, type, system }, format) =>
  format === 1 && type.startsWith("torg") && system.wounds?.value > 0 && !uuid.startsWith("Compendium.");

const caughtUp = ({ applied }) => ({
  healingSince: expect.any(Number),
  ...(applied && { applied: [...applied, expect.stringMatching(/^due:/)] }),
});

const today = (stored, format) => ({
  ...CHANGES.slice(format - 1).reduce((data, change) => change(data), stored.system),
  ...(startsHealing(stored, format) && caughtUp(stored.system)),
  format: FORMAT,
});

test("every format has a frozen world, and a step to the next", () => {
  expect(frozenWorlds.map(({ format }) => format)).toEqual(range(1, FORMAT).flatMap((format) => [format, format]));
  expect([MIGRATIONS.length, CHANGES.length]).toEqual([FORMAT - 1, FORMAT - 1]);
  expect(frozenWorlds.at(-1).waiting.map(({ rules }) => rules)).toEqual(ruleSets.map(({ id }) => id));
});

test.each(frozenWorlds.filter(({ format, generation }) => format < FORMAT || GENERATIONS.includes(generation)))(
  "the format-$format world opens whole in Foundry $generation, and its cards finish",
  async ({ format, generation, world, waiting }) => {
    const table = await openTable({ world, generation, seats: ["two"] });
    onTestFinished(() => table.close());
    const { two, host } = table;
    const gm = await table.join("gm");
    await table.settled();

    const reloaded = (seat) => seat.run(() => performance.getEntriesByType("navigation")[0].type === "reload");
    const mustReload = format < FORMAT && generation >= 14;
    expect([await reloaded(gm), await reloaded(two)]).toEqual([mustReload, mustReload]);
    expect(await gm.notifications()).toEqual(
      format < FORMAT ? expect.arrayContaining(["This world is upgraded."]) : [],
    );

    const stored = storedIn(world);
    const wanted = Object.fromEntries(stored.map((each) => [each.uuid, today(each, format)]));
    expect(await loadedBy(gm, stored)).toMatchObject(wanted);
    const saved = storedIn(host.dump()).map(({ uuid, system }) => [uuid, { format: FORMAT, ...system }]);
    expect(Object.fromEntries(saved)).toMatchObject(wanted);
    const links = ({ scenes }) => scenes.flatMap(({ tokens }) => tokens.map(({ _id, actorLink }) => [_id, actorLink]));
    expect(links(host.dump())).toEqual(links(world));
    const statuses = world.messages.filter(({ type }) => type === "card").map(({ system }) => system.status);
    const catchUps = stored.filter((each) => startsHealing(each, format)).map(() => "done");
    expect((await two.cards()).map(({ status }) => status)).toEqual([...statuses, ...catchUps]);
    const rounds = (combats) => combats.map(({ flags }) => flags.psionics.round);
    expect(rounds(host.dump().combats)).toEqual(rounds(world.combats));

    for (const offer of waiting) {
      await two.card(offer.card).getByRole("button").first().waitFor();
      expect(await finish(two, offer), offer.rules).toEqual({ status: "done", spent: offer.spends?.by ?? 0 });
    }
    expect(host.problems()).toEqual([]);
  },
);

test.each(GENERATIONS)("those whom a format-1 GM marked Defeated stay so, in Foundry %i", async (generation) => {
  const { world } = structuredClone(frozenWorlds.find((each) => each.format === 1 && each.generation === generation));
  const [scene] = world.scenes;
  const [inTracker, standing] = scene.tokens;
  const skulled = world.actors.at(-1);
  const combat = world.combats.find((each) => each.scene === scene._id);
  combat.combatants.find(({ tokenId }) => tokenId === inTracker._id).defeated = true;
  skulled.effects.push({ _id: "skullByHand00000", name: "Dead", type: "base", system: {}, statuses: ["dead"] });
  const part = { ...world, actors: [...world.actors.slice(0, 2), skulled], scenes: [scene], combats: [combat] };
  const table = await openTable({ world: { ...part, items: [], packs: [], messages: [] }, generation, seats: ["gm"] });
  onTestFinished(() => table.close());

  const ofToken = ({ _id, actorId }) => `Scene.${scene._id}.Token.${_id}.Actor.${actorId}`;
  const marks = await table.gm.run(
    (uuids) =>
      uuids.map((uuid) => {
        const { system, effects } = fromUuidSync(uuid);
        return [system.defeated, effects.filter(({ statuses }) => statuses.has("dead")).length];
      }),
    [ofToken(inTracker), `Actor.${skulled._id}`, ofToken(standing)],
  );
  expect(marks).toEqual([
    [true, 1],
    [true, 1],
    [false, 0],
  ]);
  const saved = table.host.dump().combats[0].combatants;
  expect(saved.filter(({ defeated }) => defeated).map(({ tokenId }) => tokenId)).toEqual([inTracker._id]);
  expect((await table.gm.state(ofToken(inTracker))).notes).toBe("<p>The token's own</p>");
  expect(table.host.problems()).toEqual([]);
});

test("a format-1 card goes on hiding whom it hid, and loses the real name behind a token's", async () => {
  const { world } = structuredClone(frozenWorlds.find(({ format, generation }) => format === 1 && generation === 13));
  const names = ["Orla Vane", "Ysolde Marrow", "Librarian"];
  const [hidden, disguised, gone] = names.map((name) => world.actors.find((actor) => actor.name === name));
  for (const actor of [hidden, disguised, gone]) actor.ownership = { default: 0 };
  const linked = (actor, own) => ({ ...world.scenes[0].tokens[0], actorId: actor._id, actorLink: true, ...own });
  const tokens = [
    linked(hidden, { _id: "hiddenToken00000", name: hidden.name, hidden: true }),
    linked(disguised, { _id: "beggarToken00000", name: "Beggar" }),
  ];
  // Sent while hidden, by one whose token has been deleted since.
  world.messages.find(({ speaker }) => speaker.alias === gone.name).speaker.alias = "Player One";
  const part = { ...world, scenes: [{ ...world.scenes[0], tokens }], combats: [], items: [], packs: [] };
  const table = await openTable({ world: part, generation: 13, seats: ["gm", "two"] });
  onTestFinished(() => table.close());

  await table.gm.run(async () => void (await game.scenes.contents[0].delete()));
  await table.two.reload();
  const log = (seat) => seat.page.locator("#chat .chat-log").innerText();
  expect(await log(table.two)).toContain("Beggar");
  for (const name of names) expect(await log(table.two)).not.toContain(name);
  expect(await log(table.gm)).toMatch(/Orla Vane[^]*Librarian/);
  expect(table.host.problems()).toEqual([]);
});

test("a long log is upgraded in a few requests without being drawn, and a broken card holds up no other", async () => {
  const { world } = structuredClone(frozenWorlds.find(({ format, generation }) => format === 1 && generation === 13));
  const done = world.messages.find(({ system }) => system.status === "done");
  const messages = range(0, 249).map((at) => ({
    ...structuredClone(done),
    _id: `${at}`.padStart(16, "m"),
    timestamp: at,
  }));
  messages[7].system.command = "{";
  // A catch-up would add a card, and requests, of its own.
  const actors = world.actors.filter((actor) => !startsHealing({ uuid: "", ...actor }, 1));
  const part = { ...world, actors, messages, scenes: [], combats: [], items: [], packs: [] };
  const table = await openTable({ world: part, generation: 13, seats: ["gm"] });
  onTestFinished(() => table.close());

  const saved = table.host.dump().messages;
  expect(saved.filter(({ system }) => system?.format === 1).map(({ _id }) => _id)).toEqual([messages[7]._id]);
  expect(saved.at(-1).content.match(/The card of/g)).toHaveLength(1);
  expect(
    table.host.roundTrips.filter(({ action, type }) => action === "update" && type === "ChatMessage"),
  ).toHaveLength(3);
  expect(await table.gm.page.locator("#chat .psi-card").count()).toBe(100);
});

test.runIf(FULL)(
  "an upgrade that can't load the cards' conversions waits, and the next one finishes those cards",
  async () => {
    const system = mkdtempSync(join(tmpdir(), "psionics-outage-"));
    onTestFinished(() => rmSync(system, { recursive: true, force: true }));
    cpSync(builtSystem, system, { recursive: true, filter: (path) => !basename(path).startsWith("migrations-") });
    const { world, waiting } = frozenWorlds.find(({ format, generation }) => format === 1 && generation === 13);
    const table = await openTable({ system, world, generation: 13, seats: ["two"] });
    onTestFinished(() => table.close());
    const storedFormat = () => table.host.dump().settings.find(({ key }) => key === "psionics.format")?.value ?? "1";

    const gm = await table.join("gm");
    await gm.page.locator(".chat-log .psionics-upgrade").waitFor({ state: "attached" });
    await table.settled();
    expect(storedFormat()).toBe("1");

    await table.leave(gm);
    cpSync(builtSystem, system, { recursive: true });
    await table.join("gm");
    await table.settled();
    expect(storedFormat()).toBe(`${FORMAT}`);
    for (const offer of waiting) expect((await finish(table.two, offer)).status, offer.rules).toBe("done");
  },
);
