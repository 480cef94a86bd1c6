// Dialogs on a crowded scene with many walls.
import { seeded } from "../../src/rules/core";
import { addWalls } from "../../test/e2e/support/map.js";
import { Failure } from "../failure.ts";
import { watchDrawings } from "./drawings.js";
import { atTable, scripts } from "./scene.js";
import { median } from "./timing.ts";

const [TOKENS, FEW, MANY] = [60, 200, 2000];
const [WARM_UPS, REPEATS] = [3, 9];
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

/** The time of a dialog's first drawing, and how many tokens its plan has. */
async function open(seat, call) {
  await seat.run(() => void (globalThis.drawings = []));
  await seat.run((call) => void game.psionics.act(...call, { dialog: true }), call);
  await seat.prompt().waitFor();
  await seat.prompt().evaluate(watchDrawings);
  const first = await seat.run(() => globalThis.drawings[0]);
  await seat.closeWindows();
  if (first && !/data-wall=.*data-marks=/s.test(first.html)) throw new Failure(`"${call[1]}" has no plan.`);
  return first ? first.end - first.start : NaN;
}

async function timeAll(table, calls, walls) {
  const times = [];
  for (const [who, seat] of Object.entries({ GM: table.gm, player: table.one })) {
    for (const call of calls) {
      const warm = [];
      for (let repeat = 0; repeat < WARM_UPS + REPEATS; repeat++) warm.push(await open(seat, call));
      // A change to any wall has them all indexed again.
      await table.gm.run(async (id) => {
        const door = canvas.scene.walls.get(id);
        await door.update({ ds: 1 - door.ds });
      }, walls[0]);
      await table.settled();
      times.push({ name: `${call[1]}, ${who}`, warm: median(warm.slice(WARM_UPS)), cold: await open(seat, call) });
    }
  }
  return times;
}

function measure() {
  return atTable({ seats: ["gm", "one"] }, async (table) => {
    const rows = [];
    for (const script of scripts.filter(({ id }) => id in DIALOGS)) {
      const [calls, all] = [await setScene(table, script), wallsOf(MANY)];
      const walls = await addWalls(table, all.slice(0, FEW));
      const few = await timeAll(table, calls, walls);
      await addWalls(table, all.slice(FEW));
      const many = await timeAll(table, calls, walls);
      rows.push(...many.map((row, at) => ({ ...row, name: `${script.id} ${row.name}`, few: few[at].warm })));
      await table.reset();
    }
    return rows;
  });
}

let measured;
const worst = (rows, figureOf) => Math.max(...rows.map(figureOf));

export async function measureMapDialogs() {
  const rows = await (measured ??= measure());
  return {
    results: { mapDialogMs: worst(rows, ({ warm }) => warm), mapDialogAfterDoorMs: worst(rows, ({ cold }) => cold) },
    details: rows.map(({ name, warm, cold }) => `${name}: ${warm.toFixed(1)} ms, ${cold.toFixed(1)} after a door`),
  };
}

export async function measureWallGrowth() {
  const rows = await (measured ??= measure());
  return {
    results: { wallGrowth: worst(rows, ({ warm, few }) => warm / few) },
    details: rows.map(({ name, warm, few }) => `${name}: ${warm.toFixed(1)} ms over ${few.toFixed(1)} ms`),
  };
}
