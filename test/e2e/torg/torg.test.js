import { describe, expect, test } from "vitest";
import { HOUR, NIGHT, range } from "../../../src/rules/core";
import { button, shoot, submit, textOf, useTable } from "../support/index.js";
import { builderOf, enter, psychicAt } from "./support.js";

const table = useTable({ seats: ["gm", "one"], join: { gm: { diceSoNice: true }, one: { diceSoNice: true } } });

describe("the builder", () => {
  test("a player builds a power, the GM reprices and approves it, and it plays as built", async () => {
    const { one, gm } = table;
    const ilse = await psychicAt(table, [], {}, { possibilities: 1 });
    const builder = await builderOf(one, ilse.power);
    const control = await builder.add("reducedControl");
    await enter(control.getByLabel("GM's price", { exact: true }), "7");
    await enter(control.getByLabel("What it does"), "No <b>fine</b> work");
    await enter(control.getByLabel("Strain", { exact: true }), "9");
    await builder.final("strain").toBe("3");
    await button(control, "Less: Strain").click();
    await builder.final("difficulty").toBe("19");
    for (const [key, strain] of Object.entries({ ArrowDown: "5", ArrowUp: "4" })) {
      await control.getByLabel("Strain", { exact: true }).press(key);
      await builder.final("strain").toBe(strain);
    }
    expect(await control.getByLabel("Strain", { exact: true }).inputValue()).toBe("6");
    await button(await builder.add("recharge"), "1 hour −10").click();
    await builder.final("difficulty").toBe("9");
    await textOf(builder.sheet.locator(".torg-chance strong")).toBe("70%");
    await builder.add("noTrace");
    await textOf(builder.entry("strongTrace")).toContain("can't be combined with No Trace");
    await button(builder.option("noTrace"), "Remove").click();
    await one.press(button(builder.sheet, "Send to the GM"));
    await builder.status().toContain("Waiting for the GM");
    expect((await gm.state(ilse.power)).build.options).toEqual([]);
    await shoot(gm.card(), "torg-card-proposal");

    const review = await builderOf(gm, ilse.power);
    await button(review.option("reducedControl"), "Less: GM's price").click();
    await review.final("difficulty").toBe("10");
    await gm.press(button(review.sheet, "Approve"));
    await builder.status().toBe("This build is in play.");
    await expect.poll(async () => (await gm.cards()).map(({ status }) => status)).toEqual(["done", "done"]);
    await one.closeWindows();

    const sheet = await one.sheet(ilse.uuid);
    await button(sheet, "Use Probe").click();
    await textOf(one.prompt().locator("[data-mark=activates]")).toContain("70%");
    await textOf(one.prompt().getByRole("row", { name: "Activates" })).toContain("100%");
    await one.dice([3]);
    await submit(one);
    await one.dice([2, 19]);
    await one.press(button(one.card(), "Spend a Possibility"));
    await textOf(one.card()).toMatch(/total 14 against 10[^]*Good success[^]*No <b>fine<\/b> work[^]*Strain 4 /);
    await shoot(one.card(), "torg-card-use");
    await one.press(button(sheet, "End"));
    await textOf(sheet.locator(".torg-powers")).toContain("Recharging, with 1 hour to go");
    await gm.advance(HOUR);
    await textOf(sheet.locator(".torg-powers")).toContain("70%");
  });

  test("Suggest reaches a goal in one click, the card approves it, and the write-up is posted", async () => {
    const { one, gm } = table;
    const ilse = await psychicAt(table);
    const { sheet, status } = await builderOf(one, ilse.power);
    await sheet.getByRole("tab", { name: "Suggest" }).click();
    await sheet.getByLabel("Goal").selectOption("percent");
    await sheet.getByLabel("Chance", { exact: true }).waitFor();
    await button(sheet.getByRole("listitem").filter({ hasText: "Difficult 9" }), "Apply").click();
    await textOf(sheet.locator(".torg-chance strong")).toBe("70%");
    await one.press(button(sheet, "Send to the GM"));
    await gm.press(button(gm.card(), "Approve"));
    await status().toBe("This build is in play.");

    await sheet.getByRole("tab", { name: "Write-up" }).click();
    await button(sheet, "Copy").click();
    await expect.poll(() => one.notifications()).toEqual([expect.stringContaining("the text is selected")]);
    await one.press(button(sheet, "Post to chat"));
    await textOf(gm.card()).toMatch(/Probe[^]*11[^]*skill value \(13 m\)[^]*Difficult 9 \(−9\)/);
    await shoot(gm.card(), "torg-card-write-up");
    await one.closeWindows();

    const powers = (await one.sheet(ilse.uuid)).locator(".torg-powers");
    await one.act(ilse.uuid, "use", { power: ilse.items.Probe }, [1, 19]);
    await textOf(powers).toContain("Difficulty 13");
    await gm.advance(NIGHT);
    await textOf(powers).toContain("Difficulty 11");
  });

  test("a stored build that has become illegal opens whole, and says what to fix", async () => {
    const ilse = await psychicAt(table, [{ type: "areaEffect", amount: 6 }, { type: "setDuration" }]);
    await table.gm.update(ilse.uuid, { "system.attributes.perception": 7 });
    const builder = await builderOf(table.one, ilse.power);
    await textOf(builder.option("areaEffect")).toContain("would be 12 m across, but the range is 10 m");
    expect(await builder.sheet.locator(".torg-option").count()).toBe(2);
    await button(builder.option("areaEffect"), "Less: Radius in metres").click();
    await textOf(builder.sheet.locator(".torg-ledger")).not.toContain("across");
  });

  test("a new power in the sidebar is built for a stand-in, and saved with no card", async () => {
    const uuid = await table.gm.run(async () => (await Item.create({ name: "New", type: "torgPower" })).uuid);
    const builder = await builderOf(table.gm, uuid);
    await enter(builder.sheet.getByLabel("Duration value"), "18");
    await builder.final("duration").toMatch(/18\s+1 hour/);
    await button(builder.sheet, "Put into play").click();
    await expect.poll(() => table.gm.state(uuid)).toMatchObject({ draft: null, build: { base: { duration: 18 } } });
  });

  test("B13 and B14 a half-made design, its scroll and its focus outlive updates", async () => {
    const { one, gm } = table;
    const effects = range(1, 8).map((n) => ({ id: `${n}`, type: "sideEffect", amount: 2 }));
    const ilse = await psychicAt(table, effects, { difficulty: 40 });
    const builder = await builderOf(one, ilse.power);
    await builder.add("setDuration");
    const body = builder.sheet.locator(".psi-body");
    const last = builder.option("sideEffect").last();
    await last.getByLabel("GM's price", { exact: true }).fill("5");
    const scrolled = await body.evaluate((element) => ((element.scrollTop = element.scrollHeight), element.scrollTop));
    await one.tab.lag(200);
    await one.page.keyboard.press("Tab");
    await one.page.keyboard.type("Eyes glow");
    await gm.update(ilse.uuid, { "system.skills.psionicManipulation.adds": 5 });
    await builder.final("range").toContain("15 m");
    await one.page.keyboard.type(" red");
    expect(scrolled).toBeGreaterThan(0);
    expect(await body.evaluate(({ scrollTop }) => scrollTop)).toBe(scrolled);
    await one.closeWindows();
    const draft = async () => (await gm.state(ilse.power)).draft.options;
    await expect.poll(async () => (await draft())[0]).toMatchObject({ amount: 5, note: "Eyes glow red" });
    expect((await draft()).at(-1).type).toBe("setDuration");
  });

  test("B19 a radius of 1.5 or 1,5 costs 3, in an English and a German browser", async () => {
    const german = await table.join("one", { locale: "de-DE" });
    for (const seat of [table.one, german]) {
      const builder = await builderOf(seat, (await psychicAt(table, [{ type: "areaEffect", amount: 4 }])).power);
      const radius = builder.sheet.getByLabel("Radius in metres", { exact: true });
      for (const [typed, difficulty] of Object.entries({ 1.5: "23", "4 m": "29", "1,5": "23" })) {
        await enter(radius, typed);
        await builder.final("difficulty").toBe(difficulty);
      }
      await builder.final("radius").toContain("1.5 m");
    }
    await table.settled();
    await table.leave(german);
  });
});

describe("in play", () => {
  const animated = (seat) => seat.run(() => standIn.animated.splice(0).flatMap(({ faces }) => faces));

  test("B09 only the GM sees Unreliable's die, and nobody else the lock-out's length", async () => {
    const { one, gm } = table;
    const ilse = await psychicAt(table, [{ type: "unreliable", amount: 9 }]);
    const use = { power: ilse.items.Probe };
    await Promise.all(table.seats.map(animated));
    await gm.dice([4]);
    const card = await one.act(ilse.uuid, "use", use);
    await textOf(gm.card(card)).toContain("locked for 5 minutes");
    await textOf(one.card(card)).toContain("The power doesn't answer");
    expect(await one.card(card).innerHTML()).not.toMatch(/data-face|minute/);
    expect(await one.card(card).innerText()).not.toMatch(/\d/);
    const hindrance = (await one.sheet(ilse.uuid)).locator(".torg-powers p.psi-warn");
    await textOf(hindrance).toMatch(/^\s*It won't answer for now\. Try again later\.$/);
    expect([await animated(one), await animated(gm)]).toEqual([[], [4]]);
    await shoot(gm.card(card), "torg-card-secret");

    await gm.advance(300);
    await gm.dice([9, 15, 19]);
    await textOf(one.card(await one.act(ilse.uuid, "use", use))).toContain("Good success");
    expect(await animated(one)).toEqual([15, 19]);
  });

  test("a use's dialog shows how it ends, from a player's guess at the target and the GM's real figures", async () => {
    const { one, gm } = table;
    const ilse = await psychicAt(table, [], { difficulty: 12 });
    await gm.update(ilse.power, { system: { bonusTo: "none", resistedBy: "mind" } });
    const guard = await table.actor({
      name: "Guard",
      type: "torg",
      system: { attributes: { mind: 11 }, rated: false },
    });
    await table.scene({ units: "m", distance: 1, tokens: [{ actor: ilse }, { actor: guard, x: 3 }] });
    // It activates 3 times in 5. A Mind of 11 then fails to resist on a die of 9 or less, and a guessed 8 fails 57 times in 80.
    for (const [seat, affected] of [
      [gm, "27/100"],
      [one, "171/400"],
    ]) {
      await button(await seat.sheet(ilse.uuid), "Use Probe").click();
      await seat.prompt().getByLabel("Guard").check();
      const exact = (name) => seat.prompt().locator(`.psi-ending [data-ending=${name}]`).getAttribute("data-exact");
      await expect.poll(() => exact("affected")).toBe(affected);
      expect(await exact("wounded")).toBe("1/10");
      await seat.closeWindows();
    }
  });

  test("B17 a modifier is read however it is spelled", async () => {
    const { one } = table;
    const sheet = await one.sheet((await psychicAt(table)).uuid);
    for (const [typed, total] of Object.entries({ "+2": 15, " 2 ": 15, "-2": 11, "−2": 11 })) {
      await button(sheet, "Use Probe").click();
      await one.prompt().getByLabel("Modifier").fill(typed);
      await one.dice([11, 19]);
      await submit(one);
      await textOf(one.card()).toContain(`total ${total} against 20`);
      await one.prompt().waitFor({ state: "detached" });
    }
  });

  test("B23 Eye Contact reaches 5 ft but not 15, and leaves an unknown unit to the table", async () => {
    const { one, gm } = table;
    const ilse = await psychicAt(table, [{ type: "eyeContact" }]);
    const near = await table.actor({ name: "Near", type: "torg" });
    const far = await table.actor({ name: "Far", type: "torg" });
    const tokens = [{ actor: ilse }, { actor: near, x: 5 }, { actor: far, x: 15 }];
    await table.scene({ units: "ft", distance: 5, tokens });
    const use = ({ uuid }) => one.act(ilse.uuid, "use", { power: ilse.items.Probe, targets: [uuid] }, [11, 19]);
    await textOf(one.card(await use(near))).toContain("Good success");
    expect(await use(far)).toBeNull();
    expect(await one.notifications()).toEqual([
      expect.stringContaining("Far is 4.57 m away, but the power reaches 3 m"),
    ]);
    await gm.run(async () => void (await game.scenes.active.update({ "grid.units": "spans" })));
    await table.settled();
    await textOf(one.card(await use(far))).toContain("can't be measured");
  });

  test("the GM runs an outbreak from the encounter window, and has its trace read", async () => {
    const { one, gm } = table;
    const marisol = await table.actor({
      from: "torg-actors/Marisol Quade",
      owner: "one",
      system: { possibilities: 0 },
    });
    await table.actor({ from: "torg-actors/Night Porter" });
    await gm.press(button(gm.card(await gm.newRound("torg")), "Villains"));
    const encounter = await gm.encounter("torg");
    await textOf(encounter.locator("[aria-current=true]")).toContain("Night Porter");
    await gm.dice([1, 19]);
    await gm.press(button(encounter, "Stress check"));
    expect(await one.statuses(marisol.uuid)).toEqual(["torg-outbreak"]);
    await shoot(gm.card(), "torg-card-outbreak");
    await gm.newRound("torg");
    await one.dice([15]);
    await one.press(button(one.page.locator(".psi-card:visible"), "Roll willpower").first());
    expect(await one.statuses(marisol.uuid)).toEqual([]);

    await encounter.getByText("Traces left").click();
    await button(encounter, "Sense with Marisol Quade").click();
    await gm.dice([15, 19]);
    await submit(gm);
    await textOf(gm.card()).toContain("The trace is of Poltergeist, used by Marisol Quade 10 seconds ago");
  });
});
