// Dialogs on a crowded scene with many walls.
import { seeded } from "../../src/rules/core";
import { addWalls } from "../../test/e2e/support/map.js";
import { Failure } from "../failure.ts";
import { watchDrawings } from "./drawings.js";
import { atTable, scripts } from "./scene.js";
import { median } from "./timing.ts";

const [TOKENS, FEW, MANY] = [60, 200, 2000];
const [WARM_UPS, REPEATS, DOORS] = [3, 9, 3];
/** In squares: the side of the scene, and how far the clearing in its middle reaches. */
const [SIDE, CLEARING] = [60, 5];

/** By rule set, the items that the hero needs and the dialogs to open, each aimed at a foe. */
const DIALOGS = {
  necromunda: {
    items: ["necromunda-powers/Scouring"],
    calls: ({ items }, foe) => [
      ["shoot", { targets: [foe] }],
      ["manifest", { power: items.Scouring, targets: [foe], count: 3 }],
    ],
  },
  netepic: {
    items: ["netepic-powers/Energy Pulse"],
    calls: ({ items }, target) => [["activate", { powers: [{ power: items["Energy Pulse"], dice: 1, target }] }]],
  },
  sw: { calls: (_, target) => [["attack", { target }]] },
  tft: { calls: (_, target) => [["wills", { target }]] },
  torg: { calls: ({ items }, foe) => [["use", { power: items["Thought Scan"], targets: [foe] }]] },
};

/** Squares from the middle of the scene, the same in every run. */
function* scattered(seed, reach) {
  const dice = seeded(seed);
  for (;;) yield dice({ count: 2, sides: 2 * reach }).map((face) => face - reach);
}

const firstOf = (count, squares, isWanted) => {
  const found = new Map();
  for (const square of squares) if (isWanted(square) && found.set(`${square}`, square).size === count) break;
  return [...found.values()];
};

/** Each is a square's side. One in ten is a door, and one in ten is low. */
function wallsOf(count) {
  const squares = firstOf(count, scattered(2, SIDE / 2), ([x, y]) => Math.hypot(x, y) > CLEARING);
  return squares.map((square, at) => {
    const [x, y] = square.map((each) => (each + SIDE / 2) * 100);
    const kind = [{ door: 1 }, { sight: 0 }][at % 10];
    return { c: (at + Math.floor(at / 10)) % 2 ? [x, y, x + 100, y] : [x, y, x, y + 100], ...kind };
  });
}

async function setScene(table, script) {
  const items = [...(script.hero.items ?? []), ...(DIALOGS[script.id].items ?? [])];
  const hero = await table.actor({ ...script.hero, items, owner: "one" });
  const rival = await table.actor(script.rival);
  const foes = [[3, 1], ...firstOf(TOKENS - 2, scattered(1, 15), ([x, y]) => Math.hypot(x, y) > 4)];
  const tokens = [[0, 0], ...foes].map(([x, y], at) => ({
    actor: at ? rival : hero,
    linked: !at,
    x: x + SIDE / 2,
    y: y + SIDE / 2,
  }));
  const [, foe] = await table.scene({ units: "m", tokens });
  return DIALOGS[script.id].calls(hero, foe).map(([action, input]) => [hero.uuid, action, input]);
}

/** The time of the first drawing that `cause` leads to. */
async function timeDrawing(seat, cause) {
  await seat.run(() => void (globalThis.drawings = []));
  await cause();
  await seat.prompt().waitFor();
  await seat.prompt().evaluate(watchDrawings);
  const first = await seat.run(() => globalThis.drawings[0]);
  if (first && !/data-wall=.*data-marks=/s.test(first.html)) throw new Failure("A dialog has no plan.");
  return first ? first.end - first.start : NaN;
}

async function timeOpening(seat, call) {
  await seat.closeWindows();
  return timeDrawing(seat, () => seat.run((call) => void game.psionics.act(...call, { dialog: true }), call));
}

/** A change to any wall has them all indexed again. */
async function timeDoor(seat, id) {
  const { gm, host } = seat.table;
  await seat.page.locator(".psi-prompt:not([data-working])").waitFor();
  return timeDrawing(seat, async () => {
    await gm.run(
      async (id) => void (await canvas.scene.walls.get(id).update({ ds: 1 - canvas.scene.walls.get(id).ds })),
      id,
    );
    await host.settled();
  });
}

async function timeAll(table, calls, door) {
  const times = [];
  for (const [who, seat] of Object.entries({ GM: table.gm, player: table.one })) {
    for (const call of calls) {
      const [openings, doors] = [[], []];
      for (let repeat = 0; repeat < WARM_UPS + REPEATS; repeat++) openings.push(await timeOpening(seat, call));
      for (let repeat = 0; door && call === calls[0] && repeat < DOORS; repeat++)
        doors.push(await timeDoor(seat, door));
      await seat.closeWindows();
      times.push({ name: `${call[1]}, ${who}`, opening: median(openings.slice(WARM_UPS)), doors });
    }
  }
  return times;
}

function measure() {
  return atTable({ seats: ["gm", "one"] }, async (table) => {
    const rows = [];
    for (const script of scripts.filter(({ id }) => id in DIALOGS)) {
      const [calls, all] = [await setScene(table, script), wallsOf(MANY)];
      const [door] = await addWalls(table, all.slice(0, FEW));
      const few = await timeAll(table, calls);
      await addWalls(table, all.slice(FEW));
      const many = await timeAll(table, calls, script.id === "necromunda" && door);
      rows.push(...many.map((row, at) => ({ ...row, name: `${script.id} ${row.name}`, few: few[at].opening })));
      await table.reset();
    }
    return rows;
  });
}

let measured;
const worst = (rows, figureOf) => Math.max(...rows.map(figureOf));

export async function measureMapDialogs() {
  const rows = await (measured ??= measure());
  const afterDoor = rows.filter(({ doors }) => doors.length).map(({ name, doors }) => ({ name, time: median(doors) }));
  return {
    results: {
      mapDialogMs: worst(rows, ({ opening }) => opening),
      mapDialogAfterDoorMs: worst(afterDoor, ({ time }) => time),
    },
    details: [
      ...rows.map(({ name, opening }) => `${name}: ${opening.toFixed(1)} ms`),
      ...afterDoor.map(({ name, time }) => `${name}, again after a door has moved: ${time.toFixed(1)} ms`),
    ],
  };
}

export async function measureWallGrowth() {
  const rows = await (measured ??= measure());
  return {
    results: { wallGrowth: worst(rows, ({ opening, few }) => opening / few) },
    details: rows.map(({ name, opening, few }) => `${name}: ${opening.toFixed(1)} ms over ${few.toFixed(1)} ms`),
  };
}
