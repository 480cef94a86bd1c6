import { describe, expect, test } from "vitest";
import { button, FULL, shoot, useTable } from "../support/index.js";
import { diceRow, poolOf, psyker, sideWithPriority, track } from "./cast";

const table = useTable({ join: { two: { canvas: false } } });

test.runIf(FULL)(
  "two full rounds, with two psykers and two fighters a side, no scene, and one player without a canvas (B22)",
  async () => {
    const { gm, one, two } = table;
    const gangs = {};
    for (const [side, owner] of [
      ["Watch", "one"],
      ["Choir", "two"],
    ]) {
      const psychic = (name, power) => table.actor(psyker(`${side} ${name}`, { side, owner, powers: [power] }));
      const plain = (name) =>
        table.actor({
          from: "necromunda-actors/Chorister",
          name: `${side} ${name}`,
          owner,
          system: { side },
          prototypeToken: { actorLink: true },
        });
      gangs[side] = {
        side,
        seat: table[owner],
        seer: await psychic("Seer", "Levitate"),
        witch: await psychic("Witch", "Enforce Will"),
        gun: await plain("Gun"),
        runner: await plain("Runner"),
      };
    }
    await gm.newRound("necromunda", [6, 1]);
    const won = await sideWithPriority(table);
    const [first, second] = Object.values(gangs).sort((a) => (a.side === won ? -1 : 1));
    for (const gang of [first, second]) gang.window = await gang.seat.encounter("necromunda");
    const row = (gang, who) => gang.window.locator(`li[data-figure="${who.uuid}"]`);
    const press = (gang, who, name) => gang.seat.press(button(row(gang, who), name));
    const idle = async (gang, who) => {
      await gang.seat.act(who.uuid, "activate");
      await gang.seat.act(who.uuid, "endActivation");
    };
    const passAll = () => gm.press(button(gm.card(), "Skip"));

    await press(first, first.seer, "Activate");
    await button(row(first, first.seer), "Levitate").click();
    await first.seat.dice([4, 5]);
    await first.seat.press(diceRow(first.seat, 2));
    await passAll();
    const why = (name) => expect.poll(() => button(row(first, first.seer), name).getAttribute("aria-description"));
    await why("Charge").toContain("takes 2 actions");
    await why("Fight").toBeNull();
    await press(first, first.seer, "Move");
    expect(await gm.card().innerText()).toContain("moves up to 8″");

    // The Witch takes over an enemy gun, whose controls appear for the other player.
    const grip = { power: second.witch.items["Enforce Will"], count: 2, targets: [first.gun.uuid] };
    await second.seat.act(second.witch.uuid, "manifest", grip, [5, 5]);
    await gm.dice([2, 2]);
    await passAll();
    await button(row(second, first.gun), "Shoot").click();
    await second.seat.prompt().getByLabel(`${first.side} Runner`).check();
    await shoot(second.seat.page, "necromunda-round");
    await second.seat.dice([5, 2, 5, 4]);
    await second.seat.press(button(second.seat.prompt(), "Roll"));
    expect(await gm.state(first.runner.uuid)).toMatchObject({ status: "seriouslyInjured" });
    expect(await gm.state(first.gun.uuid)).toMatchObject({ status: "pinned", ready: true });
    await press(second, second.witch, "End activation");

    for (const [a, b] of [
      ["gun", "seer"],
      ["witch", "gun"],
      ["runner", "runner"],
    ]) {
      await idle(first, first[a]);
      await idle(second, second[b]);
    }
    const board = await gm.encounter("necromunda");
    await board.getByText("Everyone has activated").waitFor();
    await button(board, "End phase").click();
    // The Bottle check, and then Recovery.
    await gm.dice([1, 1]);
    await gm.press(button(gm.prompt(), "End phase"));
    await expect.poll(() => one.state(first.runner.uuid)).toMatchObject({ status: "pinned", fleshWounds: 1 });

    // A tie hands Priority over.
    await gm.dice([3, 3]);
    await gm.press(button(board, "New round"));
    expect([await sideWithPriority(table), await poolOf(two, second.witch)]).toEqual([second.side, 4]);
    await idle(second, second.gun);
    await press(first, first.seer, "Activate");
    await first.seat.press(button(first.seat.card(), "Keep Levitate: 1 die"));
    await button(second.seat.card().locator(`[data-who="${second.seer.uuid}"]`), "Disrupt").click();
    await second.seat.dice([4, 4, 3]);
    await second.seat.press(diceRow(second.seat, 3));
    expect(await gm.state(first.seer.uuid)).toMatchObject({ status: "pinned", maintained: [], pool: { value: 3 } });
    await press(first, first.seer, "Stand Up");
    await press(first, first.seer, "End activation");
    for (const [a, b] of [
      ["seer", "gun"],
      ["witch", "witch"],
      ["runner", "runner"],
    ]) {
      await idle(second, second[a]);
      await idle(first, first[b]);
    }
    await board.getByText("Everyone has activated").waitFor();

    await button(board, "End game").click();
    await gm.confirm();
    await expect.poll(() => gm.state(first.runner.uuid)).toMatchObject({ status: "active", fleshWounds: 0 });
    await gm.press(button(gm.card(), "Skip it: a one-off game"));
    await gm.update(first.gun.uuid, { "system.broken": true });
    await gm.press(button(board, "Start game"));
    expect((await gm.state(first.gun.uuid)).broken).toBe(false);
  },
);

test("a GM composes a power on its sheet, and it plays", async () => {
  const { gm } = table;
  const orla = await table.actor(psyker("Orla", { items: [{ name: "Steel Nerve", type: "necromundaPower" }] }));
  const sheet = await gm.sheet(`${orla.uuid}.Item.${orla.items["Steel Nerve"]}`);
  await button(sheet, "Add a step").click();
  await sheet.getByLabel("Step", { exact: true }).selectOption("Modifier");
  await sheet.getByLabel("Characteristic").selectOption("Cool");
  await sheet.getByLabel("Plus", { exact: true }).selectOption("The casting margin");
  await expect
    .poll(async () => (await gm.state(`${orla.uuid}.Item.${orla.items["Steel Nerve"]}`)).steps[0].plus)
    .toBe("margin");
  await gm.act(orla.uuid, "manifest", { power: orla.items["Steel Nerve"], count: 2 }, [4, 5]);
  expect(await gm.card().innerText()).toContain("Orla has Cool +2 for the rest of the game.");
});

test("a targeted token is the power's target, so a manifest takes two clicks", async () => {
  const { one } = table;
  const orla = await table.actor(psyker("Orla", { owner: "one", powers: ["Visions of Torment"] }));
  const marks = [
    await table.actor({ name: "Aside", type: "necromunda" }),
    await table.actor({ name: "Mark", type: "necromunda" }),
  ];
  await table.scene({ tokens: [{ actor: orla }, ...marks.map((actor, at) => ({ actor, x: 5 + at }))] });
  await one.run(() => canvas.tokens.placeables.find(({ document }) => document.name === "Mark").setTarget(true));
  await button(await one.sheet(orla.uuid), "Visions of Torment").click();
  await one.dice([4, 5, 2, 3, 1, 1]);
  await one.press(diceRow(one, 2));
  expect([(await one.state(marks[0].uuid)).broken, (await one.state(marks[1].uuid)).broken]).toEqual([false, true]);
});

test("a borrowed fighter's dialogs ask for just the guesses that their odds use", async () => {
  const { gm, one } = table;
  const witch = await table.actor(psyker("Witch", { owner: "one" }));
  const mark = await table.actor({ from: "necromunda-actors/Chorister", name: "Mark", known: true });
  const pawn = await table.actor({
    known: true,
    from: "necromunda-actors/Chorister",
    items: ["necromunda-powers/Gaze of Death"],
    system: { mastery: 1, pool: { value: 3, max: 3 }, side: "Lent", borrowed: { actions: 2, by: witch.uuid } },
  });
  const rifle = pawn.items["Scrap Rifle"];
  const open = async (action, input = {}) => {
    await one.closeWindows();
    await one.run((given) => void game.psionics.act(...given, { dialog: true }), [pawn.uuid, action, input]);
  };
  const fieldsOf = (groups) =>
    groups.map((group) => [...group.querySelectorAll("[data-field]")].map(({ dataset }) => dataset.field));
  const guesses = () => expect.poll(() => one.prompt().locator(".psi-guess").evaluateAll(fieldsOf));
  const defences = ["stats.toughness", "wounds", "save"];
  const melee = ["stats.weaponSkill", "stats.attacks", "stats.strength", ...defences];
  const exactly = (selector) =>
    expect.poll(() => one.prompt().locator(`.psi-ending ${selector}`).first().getAttribute("data-exact"));

  await open("shoot", { weapon: rifle, targets: [mark.uuid] });
  await guesses().toEqual([["stats.ballisticSkill"], defences]);
  await open("fight", { weapon: "", target: mark.uuid });
  await guesses().toEqual([melee, melee]);
  await exactly("[data-ending=serious]").toBe("1/8");
  await open("manifest", { power: pawn.items["Gaze of Death"], targets: [mark.uuid] });
  await guesses().toEqual([["stats.willpower", "stats.ballisticSkill", "stats.toughness", "wounds"], defences]);
  await one.prompt().locator(".psi-ending [data-mark=works]").waitFor();
  await open("charge", { target: mark.uuid });
  await guesses().toEqual([["stats.movement", ...melee], melee]);

  await gm.update(`${pawn.uuid}.Item.${rifle}`, { "system.outOfAmmo": true });
  await open("reload");
  await exactly("[data-ending=passed]").toBe("1/2");
});

describe("faults", () => {
  test("B10: Perils, and what follows a choice about it, are as private as the manifest", async () => {
    const { gm, one } = table;
    const npc = await table.actor(psyker("Silt", { powers: ["Fly"], items: ["necromunda-skills/Soul-Bound"] }));
    await gm.mode("gm");
    const card = await gm.act(npc.uuid, "manifest", { power: npc.items.Fly, count: 2 }, [1, 1, 3, 4]);
    await gm.mode("public");
    await gm.answer(card, npc.uuid, { shift: -2 }, [2, 1]);
    expect(await gm.card(card).locator("[data-face]").count()).toBe(6);
    expect(await one.page.locator(".chat-log").first().innerHTML()).not.toMatch(/data-face|Perils|Inverse/);
    expect(await one.run(() => game.messages.contents.map(({ whisper }) => whisper.length > 0))).not.toContain(false);
  });

  test("B04 and B26: a renamed power and skill work, and a rewind brings no refill or second upkeep", async () => {
    const { gm, one } = table;
    const orla = await table.actor(
      psyker("Orla", { owner: "one", powers: ["Warp Strength", "Fly"], items: ["necromunda-skills/Raw Power"] }),
    );
    for (const [from, name] of [
      ["Warp Strength", "Force du Warp"],
      ["Raw Power", "Pouvoir brut"],
    ]) {
      await one.update(`${orla.uuid}.Item.${orla.items[from]}`, { name });
    }
    await gm.newRound("necromunda");
    expect(await poolOf(one, orla)).toBe(5);
    await one.act(orla.uuid, "manifest", { power: orla.items["Warp Strength"], count: 3 }, [5, 4, 3]);
    await track(table, "nextRound");
    await one.act(orla.uuid, "activate");
    await one.press(button(one.card(), "Keep Force du Warp: 1 die"));
    await one.act(orla.uuid, "manifest", { power: orla.items.Fly, count: 3 }, [2, 3, 4]);
    const before = await one.state(orla.uuid);
    expect(before).toMatchObject({ pool: { value: 1 }, effects: [{ stat: "strength", amount: 2 }] });
    const cards = (await gm.cards()).length;

    await track(table, "previousRound");
    await track(table, "nextRound");
    expect([await one.state(orla.uuid), (await gm.cards()).length]).toEqual([before, cards]);
    await track(table, "nextRound");
    expect(await one.state(orla.uuid)).toMatchObject({ pool: { value: 5 }, ready: true });
  });

  test("B05: Enfeeble never becomes the stored Toughness", async () => {
    const { one, two } = table;
    const silt = await table.actor(psyker("Silt", { owner: "two", powers: ["Enfeeble"] }));
    const dredge = await table.actor({ from: "necromunda-actors/Dredge", owner: "one" });
    await two.act(silt.uuid, "manifest", { power: silt.items.Enfeeble, count: 2, targets: [dredge.uuid] }, [5, 5]);
    const sheet = await one.sheet(dredge.uuid);
    const toughness = sheet.locator('[data-stat="stats.toughness"]');
    for (const [label, text] of [
      ["Name", "Old Dredge"],
      ["Wounds", "0"],
    ]) {
      await sheet.getByRole("textbox", { name: label, exact: true }).fill(text);
      await one.page.keyboard.press("Tab");
    }
    await one.update(dredge.uuid, { "system.notes": "Limping." });
    await expect.poll(() => two.state(dredge.uuid)).toMatchObject({ wounds: { value: 0 }, stats: { toughness: 4 } });
    expect(await toughness.locator("strong").innerText()).toBe("2");
    await two.press(button(await two.sheet(silt.uuid), "End it"));
    await toughness.locator("strong").waitFor({ state: "detached" });
    expect(await toughness.locator("input").inputValue()).toBe("4");
  });

  test("B11: three tokens of one psyker have a Willpower and a pool each", async () => {
    const { gm } = table;
    const wyrd = await table.actor(psyker("Wyrd", { mastery: 1, powers: ["Fly"] }));
    const tokens = await table.scene({ tokens: [0, 2, 4].map((x) => ({ actor: wyrd, x, linked: false })) });
    await gm.update(tokens[1], { "system.side": "Rogue", "system.stats.willpower": 9 });
    const card = await gm.act(tokens[1], "manifest", { power: wyrd.items.Fly, count: 2 }, [4, 5]);
    await button(gm.card(card).locator(`[data-who="${tokens[0]}"]`), "Disrupt").click();
    await gm.dice([6]);
    await gm.press(diceRow(gm, 1));
    expect(await gm.card(card).innerText()).toMatch(/Needs\s+9\b/);
    expect(await Promise.all([...tokens, wyrd.uuid].map((uuid) => poolOf(gm, { uuid })))).toEqual([2, 1, 3, 3]);
  });

  test("someone else's psyker, and one deleted under an open dialog, are refused in a sentence", async () => {
    const { gm, one, two } = table;
    const orla = await table.actor(psyker("Orla", { owner: "one", powers: ["Fly"] }));
    expect(await two.act(orla.uuid, "manifest", { power: orla.items.Fly, count: 2 })).toBeNull();
    expect([await two.notifications(), await poolOf(gm, orla)]).toEqual([
      [expect.stringContaining("Orla is not yours to play")],
      4,
    ]);

    await button(await one.sheet(orla.uuid), "Fly").click();
    await diceRow(one, 2).waitFor();
    await gm.run(async (uuid) => void (await fromUuidSync(uuid).delete()), orla.uuid);
    await one.prompt().getByText("missing or was deleted").waitFor();
    expect(await gm.cards()).toEqual([]);
  });

  test("B17 and B19: typed statlines are read, and bad dice are refused with nothing spent", async () => {
    const { one } = table;
    const orla = await table.actor(psyker("Orla", { owner: "one", powers: ["Quickening"] }));
    const sheet = await one.sheet(orla.uuid);
    for (const [label, text] of [
      ["Willpower", "6+"],
      ["Movement", '4"'],
    ]) {
      await sheet.getByLabel(label, { exact: true }).fill(text);
      await one.page.keyboard.press("Tab");
    }
    await expect.poll(async () => (await one.state(orla.uuid)).stats).toMatchObject({ willpower: 6, movement: 4 });
    await button(sheet, "Quickening").click();
    expect(await one.prompt().locator(".psi-nec-needs").innerText()).toBe("9+");
    for (const [typed, why] of [
      ["5", "only 4 power dice"],
      ["0", "at least one"],
      ["1,5", "not a whole number"],
    ]) {
      await one.prompt().getByRole("textbox", { name: "Power dice" }).fill(typed);
      await one.page.keyboard.press("Enter");
      await expect.poll(async () => JSON.stringify(await one.notifications())).toContain(why);
    }
    expect([await poolOf(one, orla), await one.cards()]).toEqual([4, []]);
  });

  test.each([
    ["centimetres, gridless", { units: "cm", type: 0 }, [45, 47], 1],
    ["feet, where a square is an inch", { units: "ft", distance: 5 }, [90, 105], 1],
    ["inches, hexed", { units: "in", type: 2 }, [16, 20], 1],
    ["a made-up unit", { units: "zogs" }, [5, 40], 2],
  ])("B23: Disrupt's range in %s", async (_, grid, [near, far], offered) => {
    const orla = await table.actor(psyker("Orla", { powers: ["Fly"] }));
    const enemies = [await table.actor(psyker("Near")), await table.actor(psyker("Far"))];
    await table.scene({
      ...grid,
      tokens: [{ actor: orla }, { actor: enemies[0], x: near }, { actor: enemies[1], x: far }],
    });
    const card = await table.gm.act(orla.uuid, "manifest", { power: orla.items.Fly, count: 2 }, [4, 5]);
    const asked = (await table.gm.story(card)).wait.offers.map(({ who }) => who).filter((who) => who !== "gm");
    expect(asked.sort()).toEqual(
      enemies
        .slice(0, offered)
        .map(({ uuid }) => uuid)
        .sort(),
    );
    expect(await table.gm.card(card).innerText()).toContain(offered > 1 ? "Not measured" : "too far to Disrupt: Far");
  });
});
