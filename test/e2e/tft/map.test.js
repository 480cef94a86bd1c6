import { expect, test } from "vitest";
import { inspect } from "../looks/inspect.js";
import { barOf } from "../map/bar-support.js";
import { button, FULL, shoot, submit, textOf, useTable } from "../support/index.js";
import { addWalls, select, target, turn } from "../support/map.js";
import { dragTo, EAST, hex, setOut, WEST } from "./hexes.js";
import { abbot, asks, attackOf, choose, hand, ilvane, nextTurn, plan, row, seats, show } from "./moves.js";

const table = useTable({ seats: FULL ? ["gm", "one", "two"] : ["gm", "one"] });

const seatOf = async ({ uuid }) => (await seats(table.gm)).find(({ id }) => id === uuid);

test("a dragged token is counted and engaged, and its blow starts with the map's bonus", async () => {
  const { gm, one } = table;
  const wren = await table.actor({ from: "tft-actors/Wren Tallow", owner: "one" });
  const guard = await table.actor({ from: "tft-actors/Abbey Guard" });
  await setOut(table, [wren, 1, 4, EAST], [guard, 4, 4, WEST]);
  await gm.newRound("tft");
  await select(one, wren.token);
  await dragTo(table, one, wren, [3, 4]);
  await textOf(one.card()).toContain("Wren Tallow is engaged by Abbey Guard (1), and must stop.");
  await textOf(barOf(one)).toContain("Moved 2 of 12 · Engaged by Abbey Guard");

  await turn(gm, guard.token, EAST);
  await textOf(barOf(one)).not.toContain("Engaged");
  await nextTurn(gm);
  await target(one, guard.token);
  await button(barOf(one), "Dagger").click();
  await textOf(one.prompt().locator("[data-field=from] option:checked")).toBe("Rear (+4), by the map");
  if (FULL) await inspect("tft-facing", one.prompt());
  await one.dice([5, 5, 6]);
  await submit(one);
  await textOf(one.card()).toMatch(/From the rear: \+4 adjDX\.[^]*adjDX 17, modified by 4/);
});

test.runIf(FULL)("a turn on hexes: a secret blast at a hex, a run that is undone, and a wall", async () => {
  const { gm, one, two } = table;
  const [a, b] = [await ilvane(table), await abbot(table)];
  const novice = await table.actor({ from: "tft-actors/Abbey Novice" });
  await gm.run(async (uuid) => {
    const modes = await game.packs.get("psionics.tft-modes").getDocuments();
    const actor = fromUuidSync(uuid);
    const blast = modes.find(({ name }) => name === "Area Blast").toObject();
    if (!actor.items.getName(blast.name)) await actor.createEmbeddedDocuments("Item", [blast]);
  }, a.uuid);
  await setOut(table, [a, 2, 2, EAST], [b, 4, 5, WEST], [novice, 7, 2, WEST]);
  await gm.newRound("tft");

  // Ilvane aims one hex west of the Abbot, and is given a decoy.
  await choose(one, { attack: "Area Blast", target: b, defence: "Mask Mind" });
  await hand(one).locator(".psi-plan svg").press("ArrowLeft");
  await hand(one).locator("[data-at-hex]").waitFor();
  await textOf(hand(one).locator("figcaption")).toContain("Catches The Grey Abbot.");
  await hand(one).locator(".psi-ending").first().waitFor();
  await inspect("tft-aim", hand(one));
  await plan(one, {});
  await plan(two, { attack: "Mental Stab", target: a, defence: "Mask Mind" });
  await button(await gm.encounter("tft"), "Plan the NPCs").click();
  await textOf(gm.prompt()).toContain("Ilvane Marsh (5 hexes: out of range, out of sight)");
  await inspect("tft-npcs", gm.prompt());
  await submit(gm);
  const areas = () => two.run(() => canvas.scene.regions.size);
  expect([(await seatOf(a)).laid, (await seatOf(a)).centre, await areas()]).toEqual([[b.uuid], null, 0]);

  // The Abbot goes too far, and the GM takes that back.
  await dragTo(table, two, b, [4, 8], [7, 8]);
  await textOf(one.card()).toContain("The Grey Abbot forfeits any psionic attack. The cards stay face down.");
  await textOf(row(await gm.encounter("tft"), b)).toMatch(/Forfeited[^]*Moved 6 of 10[^]*Clear the movement/);
  await shoot(gm.page, "tft-ran");
  await gm.undo((await gm.cards()).at(-1).id);
  expect(await attackOf(two, b)).toBe("faceDown");
  const corner = (id) => (({ x, y }) => ({ x, y }))(canvas.scene.tokens.get(id)._source);
  const [now, was] = [await two.run(corner, b.token.id), await hex(table, 4, 5)];
  expect(Math.hypot(now.x - was.x, now.y - was.y)).toBeLessThan(2);

  await nextTurn(gm);
  await show(one, a);
  await asks(one).toBe("battle");
  await textOf(two.card()).toMatch(/attacks a hex[^]*The area catches The Grey Abbot\./);
  await expect.poll(areas).toBe(1);
  await button(row(await gm.encounter("tft"), a), "Change who is caught").click();
  await gm.prompt().getByLabel("Abbey Novice").check();
  await inspect("tft-overrule", gm.prompt());
  await submit(gm);
  await expect.poll(async () => (await seatOf(novice)).defence).not.toBe("unused");
  await asks(one).toBe("battle");
  const slot = (await one.cards()).findLast(({ wait }) => wait);
  await one.pass(slot.id, a.uuid);
  await textOf(two.card(slot.id)).toContain("Area Blast meets No Defence: Abbey Novice");
  await shoot(two.page, "tft-blast");

  // The Abbot has lost sight of her, so his card isn't sent until he says so.
  await asks(two).toBe("declare");
  await addWalls(table, [[0, 350, 900, 350]]);
  const from = one.tab.received.length;
  await button(two.card().locator(`[data-who="${b.uuid}"]`), "Show card").click();
  await two.confirm("no");
  await table.settled();
  expect(JSON.stringify(one.tab.received.slice(from))).not.toContain("Mental Stab");
  expect(await attackOf(two, b)).toBe("called");
});
