// What the results from the test host share. Each rule set is played from its browser tests' script.
import { scripts } from "../../test/e2e/support/scripts.js";
import { openTable } from "../../test/e2e/support/table.js";
import { Failure } from "../failure.ts";
import { median } from "./timing.ts";

export { scripts };

/** The big scenes take long, so they play the rule set that asks most of them, unless RULE_SET names others. */
export const heaviest = process.env.RULE_SET ? scripts : scripts.filter(({ id }) => id === "necromunda");

/** Runs `work` at a new table. A result from a run in which the host objected to something would mean nothing. */
export async function atTable(options, work) {
  const table = await openTable(options);
  try {
    const result = await work(table);
    const problems = table.host.problems();
    if (problems.length) throw new Failure(`The test host reported:\n${problems.join("\n")}`);
    return result;
  } finally {
    await table.close();
  }
}

/** A script's hero, with the roll that changes nobody else, and their state before it. */
export async function soloist(table, script, owner = "one") {
  const hero = await table.actor({ ...script.hero, owner });
  return { ...hero, ...script.solo({ hero }), state: await table.gm.state(hero.uuid) };
}

/** Copies of a stored document, each with an id of its own. */
export const copiesOf = (source, count, prefix, own = () => ({})) =>
  Array.from({ length: count }, (_, at) => {
    const _id = prefix + `${at}`.padStart(16 - prefix.length, "0");
    return { ...source, _id, ...own(_id, at) };
  });

/** The host's actor directory and tracker redraw every row for each document changed. Closing them shows their share. */
export async function showLists({ seats }, shown) {
  for (const seat of seats) {
    await seat.run(async (shown) => {
      for (const list of [ui.actors, ui.combat]) await (shown ? list.render({ force: true }) : list.close());
    }, shown);
  }
}

export function ratioOf(small, large) {
  const [few, many] = [small, large].map(median);
  return { result: many / few, detail: `${(many / few).toFixed(2)} (${many.toFixed(0)} ms over ${few.toFixed(0)} ms)` };
}

/** Each rule set has a ratio on the `whole` host and a `bare` one with its lists closed. The worst of each counts. */
export function worstOf(key, rows) {
  const worst = (kind) => Math.max(...rows.map((row) => row[kind].result));
  return {
    results: { [key]: worst("whole"), [`${key}ListsClosed`]: worst("bare") },
    details: rows.map(({ id, whole, bare }) => `${id}: ${whole.detail}; with the host's lists closed ${bare.detail}`),
  };
}
