import { Failure } from "../failure.ts";
import { PARTIES, several } from "./party-scenes.js";
import { atTable, momentOfRest, ratioOf, worstOf } from "./scene.js";

const RUNS = { warmUps: 1, repeats: 3 };
const FORTNIGHT = 14 * 86_400;

/** Milliseconds from a call in the GM's tab until it is at rest, and the card that it played. */
async function timeCall(table, call, isWhole) {
  const { gm } = table;
  const milliseconds = await gm.run(`(async () => {
    const start = Date.now();
    await ${call};
    return (await (${momentOfRest})()) - start;
  })()`);
  await table.settled();
  const card = (await gm.cards()).at(-1);
  if (card?.status !== "done" || !isWhole(card)) throw new Failure(`${call} wasn't played whole.`);
  return { milliseconds, card };
}

/** `prepare` sets a table up for a size, and gives the way to time it. */
async function growthOf(key, parties, sizes, prepare) {
  const rows = [];
  const alone = { seats: ["gm"] };
  for (const [name, party] of parties) {
    const compare = async (...tables) => {
      const timers = await Promise.all(tables.map((table, at) => prepare(table, party, sizes[at])));
      return { name, ...(await ratioOf(timers, RUNS, (time) => time())) };
    };
    rows.push(await atTable(alone, (small) => atTable(alone, (large) => compare(small, large))));
  }
  return worstOf(key, rows);
}

export const measureMobs = () =>
  growthOf("mobGrowth", Object.entries(PARTIES), [6, 60], async (table, { foe, companion, sturdy }, count) => {
    await several(table, companion, 4, sturdy);
    const [{ uuid }] = await several(table, foe, count);
    const isWhole = ({ events }) => events.filter(({ type }) => type === "attacked").length >= count;
    return async () => {
      const { milliseconds, card } = await timeCall(table, `game.psionics.act("${uuid}", "mobAttack")`, isWhole);
      await table.gm.undo(card.id, { confirmed: true });
      return milliseconds;
    };
  });

const healers = Object.entries(PARTIES).filter(([, { hurt }]) => hurt);

export const measureHealing = () =>
  growthOf("healingGrowth", healers, [10, 100], async (table, { companion, hurt }, count) => {
    await several(table, companion, count, hurt);
    const isWhole = ({ history }) => history[0].figures.length === count;
    return async () => {
      const { milliseconds } = await timeCall(table, `game.time.advance(${FORTNIGHT})`, isWhole);
      await table.gm.advance(-FORTNIGHT);
      return milliseconds;
    };
  });
