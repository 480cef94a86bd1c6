import { expect, test } from "vitest";
import { psyker } from "../necromunda/cast.js";
import { addWalls, drag, screenOf, target } from "../support/map.js";
import { FULL, useTable } from "../support/table.js";

const table = useTable({ seats: ["gm", "one"] });

/** Kesh has Near in the open, Far out of range, and Lurker behind a door. */
async function yard() {
  const kesh = await table.actor({ ...psyker("Kesh", { powers: ["Blood Boil", "Scouring"] }), owner: "one" });
  const places = { Near: [6, 3], Beside: [6, 5], Far: [30, 3], Lurker: [3, 9] };
  const tokens = [{ actor: kesh, x: 3, y: 3 }];
  for (const [name, [x, y]] of Object.entries(places)) {
    tokens.push({ actor: await table.actor(psyker(name, { mastery: 0, side: "Rats" }), { settle: false }), x, y });
  }
  await table.scene({ tokens });
  const [door] = await addWalls(table, [{ c: [0, 700, 900, 700], door: 1 }, [0, 1200, 900, 1200]]);
  const placed = await table.gm.run(() =>
    Object.fromEntries(canvas.scene.tokens.map(({ name, id, actor }) => [name, { id, uuid: actor.uuid }])),
  );
  return { kesh, door, placed };
}

async function open(seat, kesh, power) {
  const call = [kesh.uuid, "manifest", { power: kesh.items[power] }];
  await seat.run((call) => void game.psionics.act(...call, { dialog: true }), call);
  await seat.prompt().locator(".psi-plan").waitFor();
  await table.settled();
  return seat.prompt();
}

const marked = (dialog, mark) =>
  dialog.locator(`.psi-plan [data-marks~=${mark}]`).evaluateAll((all) => all.map(({ dataset }) => dataset.figure));
const wallCount = (dialog) =>
  dialog.locator("[data-wall]").evaluateAll((all) => all.flatMap((path) => path.getAttribute("d").match(/M/g)).length);

test("a player's dialog keeps back what walls hide, and the GM's marks it", async () => {
  const { kesh, door, placed } = await yard();
  const [gm, one] = [await open(table.gm, kesh, "Blood Boil"), await open(table.one, kesh, "Blood Boil")];
  await expect.poll(() => gm.textContent()).toContain("Lurker (5″, out of sight)");
  expect(await one.textContent()).toContain("Far (26″, out of range)");
  expect(await screenOf(table.one)).not.toMatch(new RegExp(`Lurker|${placed.Lurker.uuid}`));
  expect(await wallCount(one)).toBe(1);

  await table.gm.run(async (id) => void (await canvas.scene.walls.get(id).update({ ds: 1 })), door);
  await expect.poll(() => one.textContent()).toContain("Lurker (5″)");
  expect(await wallCount(one)).toBe(2);
});

test("a target is picked on the plan, on the map or by keyboard, and an area by a point", async () => {
  const { kesh, placed } = await yard();
  const { one } = table;
  const boil = await open(one, kesh, "Blood Boil");
  await boil.locator(`.psi-plan [data-figure="${placed.Beside.uuid}"]`).click();
  await expect.poll(() => marked(boil, "chosen")).toEqual([placed.Beside.uuid]);
  await boil.locator(".psi-plan svg").press("ArrowUp");
  await expect.poll(() => marked(boil, "chosen")).toEqual([placed.Near.uuid]);
  await target(one, placed.Far);
  await expect.poll(() => marked(boil, "chosen")).toEqual([placed.Far.uuid]);
  await one.closeWindows();

  await target(one, placed.Near);
  const scouring = await open(one, kesh, "Scouring");
  expect(await marked(scouring, "caught")).toEqual([placed.Near.uuid]);
  for (const key of ["ArrowDown", "ArrowDown"]) await scouring.locator(".psi-plan svg").press(key);
  await expect.poll(() => marked(scouring, "caught")).toEqual([placed.Beside.uuid]);
  expect(await scouring.locator("figcaption").textContent()).toContain("Catches Beside.");
  await scouring.locator(".psi-plan svg").click({ position: { x: 4, y: 4 } });
  await expect.poll(() => scouring.locator("figcaption").textContent()).toContain("Catches nobody.");
});

test.runIf(FULL)("a drag that means nothing to the rules posts nothing", async () => {
  const { placed } = await yard();
  await drag(table.one, placed.Kesh, { x: 100, y: 100 });
  expect(await table.gm.cards()).toEqual([]);
});
