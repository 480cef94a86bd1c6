import { describe, expect, test } from "vitest";
import { FULL, GENERATIONS, useTable } from "../support/index.js";
import { plan } from "../tft/moves.js";

const full = (score) => ({ value: score, max: score });

/** For each rule set: a status that the sheet can set, what to type in a bar to kill, and what to type to heal. */
const RULE_SETS = [
  { id: "tft", status: "fallen", shows: { fallen: true }, bar: "st", kill: "-13", dead: { st: { value: -3 } } },
  { id: "torg", status: "knockedOut", shows: { ko: true }, bar: "wounds", kill: "+9", dead: { wounds: { value: 4 } } },
  {
    id: "netepic",
    status: "silenced",
    shows: { effects: [{ status: "silenced" }] },
    bar: "stands",
    kill: "0",
    dead: {},
  },
  {
    id: "sw",
    system: { hitPoints: full(6) },
    status: "blind",
    shows: { afflictions: [{ name: "blind" }] },
    bar: "hitPoints",
    kill: "-9",
    dead: { hitPoints: { value: 0 }, afflictions: [] },
  },
];

describe.each(GENERATIONS)("Foundry %i", (generation) => {
  const table = useTable({ generation, seats: ["gm", "one"] });

  const settled = async (work) => (await work, table.settled());
  const told = async (seat) => (await seat.run(() => ui.notifications.shown.splice(0))).map(({ text }) => text);
  const tracker = (seat) => seat.page.locator("#combat");
  const row = (seat, name) => tracker(seat).locator("[data-combatant-id]", { hasText: name });
  const marker = (seat) => seat.run(() => game.combat.combatant?.name ?? null);

  async function press(seat, name, within = tracker(seat)) {
    if (!(await tracker(seat).isVisible())) await seat.page.locator("#sidebar-tabs [data-tab=combat]").click();
    await settled(within.getByRole("button", { name, exact: true }).click());
  }

  /** A tab's first command waits for its compendiums, so the table can look at rest before the message is made. */
  async function endTurn(seat) {
    const before = await seat.run(() => [...game.messages.keys()]);
    await press(seat, "End Turn");
    await settled(seat.page.waitForFunction((before) => game.messages.some(({ id }) => !before.includes(id)), before));
  }

  async function hud(seat, uuid) {
    await seat.page.waitForFunction(() => canvas.ready);
    const id = await seat.run((uuid) => canvas.scene.tokens.find(({ actor }) => actor.uuid === uuid).id, uuid);
    const opened = seat.page.locator("#token-hud");
    if (!(await opened.isVisible()))
      await seat.page.locator(`#board [data-token-id="${id}"]`).click({ button: "right" });
    return opened;
  }

  async function toggle(seat, uuid, status) {
    const icon = (await hud(seat, uuid)).locator(`[data-status-id="${status}"]`);
    if (!(await icon.isVisible())) await seat.page.getByRole("button", { name: "Assign Status Effects" }).click();
    await settled(icon.click());
  }

  async function type(seat, uuid, text) {
    const field = (await hud(seat, uuid)).locator("[name=bar1]");
    await field.fill(text);
    await settled(field.press("Enter"));
  }

  /** What the tracker, the combatant and the token say of a defeat. */
  const marks = (seat, name) =>
    seat.run((name) => {
      const { isDefeated, defeated, actor } = game.combat.combatants.getName(name);
      return [isDefeated, defeated, actor.effects.some((effect) => effect.flags.core?.overlay)];
    }, name);
  const [DEFEATED, STANDING] = [true, false].map((mark) => [mark, mark, mark]);

  const psyker = (name, more) =>
    table.actor({
      name,
      type: "necromunda",
      system: { mastery: 3, side: name },
      items: ["necromunda-powers/Enfeeble"],
      ...more,
    });
  const enfeeble = (caster, { Enfeeble }, victim) =>
    table.gm.act(caster, "manifest", { power: Enfeeble, count: 3, targets: [victim] }, [5, 5, 4]);

  test.each(FULL ? RULE_SETS : RULE_SETS.slice(0, 1))(
    "$id: an unlinked token's menu and bars are its sheet, and its death is Defeated",
    async ({ id, system, status, shows, bar, kill, dead }) => {
      const { gm, one } = table;
      const actor = await table.actor({ name: "Ann", type: id, system });
      const [ann] = await table.scene({ tokens: [{ actor, x: 2, y: 2, linked: false, bar1: { attribute: bar } }] });
      await gm.newRound(id);
      await gm.page.locator(".psi-strip").waitFor();
      await gm.closeWindows();
      const menu = await hud(gm, ann);
      const offered = await menu
        .locator("[data-status-id]")
        .evaluateAll((all) => all.map((each) => each.dataset.statusId));
      expect(offered.filter((each) => !each.startsWith(`${id}-`))).toEqual(["dead"]);
      await toggle(gm, ann, `${id}-${status}`);
      expect([await one.state(ann), await one.statuses(ann)]).toMatchObject([shows, [`${id}-${status}`]]);

      await type(gm, ann, kill);
      expect([await one.state(ann), await marks(one, "Ann")]).toMatchObject([dead, DEFEATED]);
      await press(gm, "Defeated", row(gm, "Ann"));
      expect([await told(gm), await marks(one, "Ann")]).toEqual([[expect.stringContaining("Ann stays")], DEFEATED]);
      await type(gm, ann, "1");
      expect([await marks(one, "Ann"), await one.statuses(actor.uuid)]).toEqual([STANDING, []]);
    },
  );

  test("the built sheets keep the names under which Foundry stores a choice of sheet", async () => {
    const keys = await table.gm.run(() =>
      [CONFIG.Actor.sheetClasses.torg, CONFIG.Item.sheetClasses.torgPower].flatMap(Object.keys),
    );
    expect(keys).toEqual(expect.arrayContaining(["psionics.PsionicsActorSheet", "psionics.PsionicsItemSheet"]));
  });

  test("effects and macros set the state, and formulas read it", async () => {
    const { one } = table;
    const { uuid } = await psyker("Orla", { owner: "one" });
    const run = (script) =>
      settled(one.run(`(async (actor) => void (await (${script})(actor)))(fromUuidSync("${uuid}"))`));
    await run((actor) =>
      actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Net", statuses: ["necromunda-pinned"] }]),
    );
    expect((await one.state(uuid)).status).toBe("pinned");
    await run((actor) => actor.effects.getName("Pinned").delete());
    expect([(await one.state(uuid)).status, await one.statuses(uuid)]).toEqual(["active", []]);
    expect(await one.run((uuid) => fromUuidSync(uuid).effects.map((each) => [each.name, each.disabled]), uuid)).toEqual(
      [["Net", true]],
    );
    await run((actor) => actor.toggleStatusEffect("necromunda-warded"));
    expect([await told(one), await one.statuses(uuid)]).toEqual([[expect.stringContaining("a psyker's power")], []]);

    await one.update(uuid, { "system.mastery": 1, "system.fleshWounds": 1 });
    const totals = await one.run(async (uuid) => {
      const actor = fromUuidSync(uuid);
      actor.getRollData().stats.cool = 1;
      const formulas = { "@t + @pool + @pool.max + @stats.cool": actor, "@wil + @item.range": actor.items.contents[0] };
      const rolls = Object.entries(formulas).map(([formula, from]) => new Roll(formula, from.getRollData()).evaluate());
      return [actor.items.contents[0].system.range, ...(await Promise.all(rolls)).map(({ total }) => total)];
    }, uuid);
    expect(totals.slice(1)).toEqual([2 + 3 + 3 + 7, 7 + totals[0]]);
  });

  test("the tracker's skull puts a psyker out of play, and the card that waited for them goes on", async () => {
    const { gm, one } = table;
    const [orla, silt] = [await psyker("Orla"), await psyker("Silt", { owner: "one" })];
    await gm.newRound("necromunda", [6, 1]);
    // Which side rolled which die follows from ids.
    if ((await marker(gm)) === "Silt") for (const step of ["activate", "endActivation"]) await one.act(silt.uuid, step);
    const card = await enfeeble(orla.uuid, orla.items, silt.uuid);
    expect((await gm.story(card)).status).toBe("waiting");
    await press(gm, "Defeated", row(gm, "Silt"));
    expect([(await gm.story(card)).status, await marks(one, "Silt")]).toEqual(["done", DEFEATED]);
    expect(await one.act(silt.uuid, "activate")).toBeNull();
    expect(await told(one)).toEqual([expect.stringContaining("Silt is marked Defeated")]);
    await gm.act(orla.uuid, "release", { held: (await gm.state(orla.uuid)).maintained[0].id });
    await gm.newRound("necromunda");
    await press(gm, "Defeated", row(gm, "Silt"));
    await press(gm, "Next Turn");
    expect([await marks(one, "Silt"), await marker(one)]).toEqual([STANDING, "Silt"]);
    await endTurn(one);
    await press(gm, "Previous Turn");
    expect([await marker(one), (await one.state(silt.uuid)).ready]).toEqual(["Silt", true]);
  });

  test("a player ends their turn, the GM gives it back, and what the tracker can't do says why", async () => {
    const { gm, one } = table;
    await table.actor({ name: "Ann", type: "sw", owner: "one" });
    const ogre = await table.actor({ name: "Ogre", type: "sw", system: { side: "foes", hitPoints: full(4) } });
    await gm.newRound("sw", [5, 2]);
    await endTurn(one);
    expect([await marker(one), await told(one)]).toEqual(["Ogre", []]);
    await press(gm, "Previous Turn");
    expect(await marker(one)).toBe("Ann");

    await gm.run(() => game.combat.previousTurn().then(Boolean));
    await press(gm, "Roll All");
    await gm.run(async () => {
      await game.combat.resetAll();
      await game.combat.setInitiative(game.combat.turns[1].id, 20);
      await game.combat.update({ turn: 1 });
    });
    const why = ["No turn has ended", "no initiative to roll", ...Array(3).fill("changed in the tracker")];
    expect(await told(gm)).toEqual(why.map((text) => expect.stringContaining(text)));
    expect(await one.run(() => game.combat.turns.map(({ initiative }) => initiative))).toEqual([5, 2]);

    const blow = await gm.act(ogre.uuid, "damage", { points: 4 });
    expect(await marks(one, "Ogre")).toEqual(DEFEATED);
    await gm.undo(blow);
    expect(await marks(one, "Ogre")).toEqual(STANDING);
    await press(gm, "Previous Round");
    expect(await told(gm)).toEqual([expect.stringContaining("Round 1 has been played")]);
  });

  test("a Defeated psion holds up no plans, and End Turn at one's own slot offers Show card or Abort", async () => {
    const { gm, one } = table;
    await table.actor({ from: "tft-actors/Ilvane Marsh", owner: "one" });
    await table.actor({ from: "tft-actors/The Grey Abbot" });
    const guard = await table.actor({ name: "Guard", type: "tft", system: { adjDx: 5 } });
    await gm.newRound("tft");
    await plan(one, { decoys: [guard] });
    await one.closeWindows();
    await press(gm, "Defeated", row(gm, "Grey Abbot"));
    await press(gm, "Next Turn");
    await press(one, "End Turn");
    const choices = one.page.locator(".psionics-confirm footer button");
    await expect.poll(() => choices.allInnerTexts()).toEqual(["Show card", "Abort"]);
    await one.press(choices.last());
    expect(await marker(one)).toBe("Guard");
  });

  test("NetEpic's turns, which Foundry orders, step over the Defeated", async () => {
    const { gm } = table;
    for (const name of ["A", "B", "C"]) await table.actor({ name, type: "netepic" }, { settle: false });
    await gm.newRound("netepic");
    const names = await gm.run(() => game.combat.turns.map(({ name }) => name));
    await settled(gm.run(() => game.combat.turns[1].actor.toggleStatusEffect("dead").then(Boolean)));
    await press(gm, "Next Turn");
    expect([await marker(gm), await marks(gm, names[1])]).toEqual([names[2], DEFEATED]);
    await press(gm, "Previous Turn");
    expect(await marker(gm)).toBe(names[0]);
  });

  test("a copy has no ties, and a caster's effects end when it is deleted with no GM online", async () => {
    const { gm, one } = table;
    const orla = await psyker("Orla", { owner: "one" });
    const dredge = await table.actor({ name: "Dredge", type: "necromunda" });
    await enfeeble(orla.uuid, orla.items, dredge.uuid);
    const copies = await gm.run(async (id) => {
      const actor = game.actors.get(id);
      const imported = await Actor.create({ name: "Blank", type: actor.type });
      await imported.importFromJSON(JSON.stringify(actor.toObject()));
      const scene = await Scene.create({ name: "Yard", active: true });
      const place = async (data) => (await scene.createEmbeddedDocuments("Token", [data]))[0];
      const dropped = await place({ name: "Twin", actorId: id, actorLink: false });
      const twin = await actor.clone({ name: "Copy" }, { save: true, addSource: true });
      return [twin, imported, dropped.actor].map(({ uuid }) => uuid);
    }, orla.id);
    await table.settled();
    for (const uuid of copies) {
      expect([await gm.state(uuid), await gm.statuses(uuid)]).toMatchObject([{ maintained: [], applied: [] }, []]);
    }

    const token = copies[2];
    const pim = await table.actor({ name: "Pim", type: "necromunda" });
    await gm.update(token, { "system.pool.value": 5 });
    await enfeeble(token, orla.items, pim.uuid);
    const pasted = await gm.run(async (uuid) => {
      const { token } = fromUuidSync(uuid);
      return (await token.parent.createEmbeddedDocuments("Token", [token.toObject()]))[0].actor.uuid;
    }, token);
    await table.settled();
    expect([await gm.state(pasted), await gm.statuses(pasted)]).toMatchObject([
      { maintained: [], pool: { value: 2 } },
      [],
    ]);

    await gm.run(() => game.settings.set("core", "permissions", { TOKEN_DELETE: [1, 2, 3, 4] }));
    await table.leave(gm);
    await settled(one.run((uuid) => fromUuidSync(uuid).token.delete().then(Boolean), token));
    expect(await one.statuses(pim.uuid)).toEqual(["necromunda-afflicted"]);
    table.gm = await table.join("gm");
    await table.settled();
    expect([await one.statuses(pim.uuid), await one.statuses(dredge.uuid)]).toEqual([[], ["necromunda-afflicted"]]);
  });
});
