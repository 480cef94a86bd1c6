import { expect, test } from "vitest";
import { button, expectAccessible, FULL, shoot, submit, textOf, useTable } from "../support/index.js";
import { screenOf, select, target } from "../support/map.js";

const table = useTable({ seats: ["gm", "one"] });

const skill = (name, adds) => ({ id: name, name, attribute: "dexterity", adds });

/** Player One's Rook has fire combat 12 and a 9mm pistol. The gunmen are Ords with 8 in all, 6 m away and more. */
async function street(gunmen) {
  const rook = await table.actor({
    name: "Rook",
    type: "torg",
    owner: "one",
    system: { attributes: { dexterity: 10 }, otherSkills: [skill("Fire combat", 2)], possibilities: 5 },
    items: ["torg-weapons/9mm pistol", "torg-weapons/Knife", "torg-armour/Kevlar"],
  });
  const gunman = await table.actor({
    name: "Gunman",
    type: "torg",
    system: { rated: false, side: "villains" },
    items: ["torg-weapons/.38 revolver"],
  });
  const mob = Array.from({ length: gunmen }, (_, y) => ({ actor: gunman, x: 8, y, linked: false }));
  const [, ...foes] = await table.scene({ units: "m", tokens: [{ actor: rook, x: 2, y: 0 }, ...mob] });
  const [own, foe] = await table.gm.run(() => canvas.scene.tokens.map(({ id }) => ({ id })));
  return { rook, foes, own, foe };
}

const countInput = (seat) =>
  seat.run(() => {
    window.counted = { click: 0, keydown: 0 };
    for (const type of ["click", "keydown"]) window.addEventListener(type, () => window.counted[type]++, true);
  });

const barOf = (seat) => seat.page.locator(".psi-token-bar");

test("a gunshot takes three clicks and no typing, from the token bar to the damage", async () => {
  const { gm, one } = table;
  const { foes, own, foe } = await street(2);
  await select(one, own);
  await target(one, foe);
  await one.dice([15]);
  await countInput(one);
  await button(barOf(one), "9mm pistol").click();
  await submit(one);
  await one.press(button(one.card(), "Pass"));
  expect(await one.run(() => window.counted)).toEqual({ click: 3, keydown: 0 });
  // Damage 15 + 2 against Toughness 8 is row 9 for an Ord.
  expect(await gm.state(foes[0])).toMatchObject({ wounds: { value: 1 }, shock: { value: 9 }, k: true });
  await textOf(one.card()).toMatch(/total 14 against \?[^]*Hit: Good[^]*total 17[^]*knocked out/);
  await textOf(gm.card()).toContain("Damage 17 less Toughness 8: 9 result points");
  await textOf(one.card()).not.toContain("Toughness");
});

test.runIf(FULL)("the sheet's options reach the roll, and a standing answer spares the third click", async () => {
  const { gm, one } = table;
  const { rook, foes, foe } = await street(2);
  await target(one, foe);
  const sheet = await one.sheet(rook.uuid);
  await textOf(sheet).toContain("Fire combat 12, damage 15, range 10/25/40 m");
  await shoot(sheet, "torg-fight");
  await button(sheet, "Attack with 9mm pistol").click();
  await one.prompt().getByLabel("Aim (+3 attack").check();
  await one.prompt().getByLabel("Vital blow").selectOption("1");
  await textOf(one.prompt()).toMatch(/Fire combat\s*13\s*Damage value\s*16[^]*Hits/);
  await shoot(one.prompt(), "torg-attack");
  await expectAccessible(one.prompt());
  await one.dice([9]);
  await submit(one);
  await one.card().locator("summary", { hasText: /ask/ }).click();
  await shoot(one.card(), "torg-attack-card");
  await one.press(button(one.card(), "Don't offer me a Possibility after a Good success or better"));
  expect(await gm.state(foes[0])).toMatchObject({ shock: { value: 5 }, knockedDown: true });
  expect(await gm.statuses(rook.uuid)).toEqual(["torg-exposed"]);

  await button(sheet, "Attack with 9mm pistol").click();
  await one.dice([11]);
  await submit(one);
  expect(await gm.state(foes[0])).toMatchObject({ shock: { value: 10 } });
  await shoot(await one.sheet(`${rook.uuid}.Item.${rook.items.Knife}`), "torg-weapon");
});

test.runIf(FULL)("six gunmen attack on one card, against an active dodge", async () => {
  const { gm, one } = table;
  const { rook, own, foe } = await street(6);
  await select(one, own);
  await one.dice([3]);
  await one.press(button(barOf(one), "Active dodge"));
  await one.press(button(one.card(), "Pass"));
  await textOf(one.card()).toContain("Defence against shots: 11");
  await shoot(barOf(one), "torg-bar");
  await select(gm, foe);
  await button(barOf(gm), "Mob attack").click();
  await textOf(gm.prompt()).toContain("Is hit 82.2%");
  await shoot(gm.prompt(), "torg-mob");
  await gm.dice([15, 2, 3, 4, 5, 19]);
  await submit(gm);
  // Damage 14 + 6 against Toughness 8 and Kevlar's 5 is row 7.
  await textOf(one.card()).toMatch(/(Miss[^]*){5}Hit[^]*a knockdown, a K, 2 shock for Rook/);
  await shoot(one.card(), "torg-mob-card");
  expect(await screenOf(one)).not.toContain("Damage value 14");
  await one.press(button(one.card(), "Take no damage"));
  expect(await one.state(rook.uuid)).toMatchObject({ possibilities: 4, shock: { value: 0 } });
  expect(await gm.cards()).toHaveLength(2);
});

test.runIf(FULL)("with no map, the dialog opens on the only enemy and takes the range", async () => {
  const { gm, one } = table;
  const rook = await table.actor({ name: "Rook", type: "torg", owner: "one", items: ["torg-weapons/Uzi"] });
  await table.actor({ name: "Friend", type: "torg", known: true });
  const thug = await table.actor({ name: "Thug", type: "torg", known: true, system: { side: "villains" } });
  await button(await one.sheet(rook.uuid), "Attack with Uzi").click();
  await one.prompt().getByLabel("Range").selectOption("Medium, to 40 m");
  await one.dice([16]);
  await submit(one);
  // Damage 17 - 3 + 3 against Toughness 8 is row 9.
  expect(await gm.state(thug.uuid)).toMatchObject({ wounds: { value: 1 }, shock: { value: 3 } });
});

test.runIf(FULL)(
  "a trademark is bought with no typing and counts in the shot, and a day's bleeding asks the GM",
  async () => {
    const { gm, one } = table;
    const { rook, foe } = await street(1);
    const sheet = await one.sheet(rook.uuid);
    await sheet.getByRole("tab", { name: "Advances" }).click();
    await button(sheet, "Specialise").click();
    await one.prompt().getByLabel("It is one trademark item").check();
    await textOf(one.prompt()).toContain("It gives +2 in attacks with 9mm pistol. It costs 2 Possibilities");
    await shoot(one.prompt(), "torg-specialise");
    await submit(one);
    await sheet.getByRole("tab", { name: "Character" }).click();
    await expect.poll(() => sheet.getByLabel("Type or item").inputValue()).toBe("9mm pistol");
    await shoot(sheet, "torg-specialisations");
    await sheet.getByRole("tab", { name: "Actions" }).click();
    await shoot(sheet, "torg-specialised");
    await target(one, foe);
    await one.dice([11]);
    await button(sheet, "Attack with 9mm pistol").click();
    await submit(one);
    await textOf(one.card()).toContain("Fire combat (9mm pistol) 14");
    await one.press(button(one.card(), "Pass"));

    await gm.run(
      (uuid) =>
        fromUuidSync(uuid)
          .update({ system: { "wounds.value": 3, bleedingSince: game.time.worldTime } })
          .then(() => {}),
      rook.uuid,
    );
    await table.settled();
    await gm.dice([2]);
    await gm.run(async () => void (await game.time.advance(86_400)));
    await table.settled();
    await textOf(gm.card()).toContain("Did Rook get first aid in time?");
    await shoot(gm.card(), "torg-card-bleeding");
    expect(await button(one.card(), "No: bled to death").count()).toBe(0);
    expect(await gm.state(rook.uuid)).toMatchObject({ wounds: { value: 3 }, bleedingSince: null });
    await gm.press(button(gm.card(), "No: bled to death"));
    expect(await gm.statuses(rook.uuid)).toContain("dead");
  },
);
