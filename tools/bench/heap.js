import { Failure } from "../failure.ts";
import { atTable, scripts, soloist } from "./scene.js";

const SHEETS = 200;
const ACTIONS = 1000;
const ACTORS_EACH = 2;
/** The host keeps a row for every message and slows as they pile up, so the chat is cleared this often. */
const BETWEEN_CLEARINGS = 20;

async function megabytes(session) {
  // A second pass takes what the first one's finalisers let go.
  for (let pass = 0; pass < 2; pass++) await session.send("HeapProfiler.collectGarbage");
  const { usedSize, embedderHeapUsedSize = 0 } = await session.send("Runtime.getHeapUsage");
  return { script: usedSize / 1e6, page: embedderHeapUsedSize / 1e6 };
}

async function openSheets([heroes, count]) {
  for (let at = 0; at < count; at++) {
    const { sheet } = fromUuidSync(heroes[at % heroes.length].uuid);
    await sheet.render({ force: true });
    await sheet.close({ animate: false });
  }
}

/** Gives the number of actions whose cards were finished. */
async function takeActions([heroes, count]) {
  let [finished, played] = [0, null];
  const hook = Hooks.on("psionics.cardPlayed", (card) => played?.(card));
  for (let at = 0; at < count; at++) {
    const { uuid, action, input, dice } = heroes[at % heroes.length];
    const card = new Promise((resolve) => (played = resolve));
    standIn.faces.push(...dice);
    if (!(await game.psionics.act(uuid, action, input))) break;
    if ((await card).status === "done") finished++;
    // What a lap has spent is given back in one write.
    if (at % heroes.length === heroes.length - 1)
      await Actor.updateDocuments(heroes.map(({ id, state }) => ({ _id: id, system: state })));
  }
  Hooks.off("psionics.cardPlayed", hook);
  return finished;
}

/** In the GM's tab, which sends, plays and draws. What loads on demand counts as growth. */
export function measureHeap() {
  return atTable({ seats: ["gm"] }, async (table) => {
    const { gm } = table;
    const heroes = [];
    for (let each = 0; each < ACTORS_EACH; each++) {
      for (const script of scripts) heroes.push(await soloist(table, script));
    }
    await gm.reload();
    const session = await gm.page.context().newCDPSession(gm.page);
    const before = await megabytes(session);

    await gm.run(openSheets, [heroes, SHEETS]);
    for (let taken = 0; taken < ACTIONS; taken += BETWEEN_CLEARINGS) {
      const finished = await gm.run(takeActions, [heroes, BETWEEN_CLEARINGS]);
      if (finished < BETWEEN_CLEARINGS) throw new Failure(`An action after the first ${taken} didn't finish.`);
      await gm.run(async () => void (await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))));
    }
    await table.settled();

    const after = await megabytes(session);
    const span = (key) => `${before[key].toFixed(1)} to ${after[key].toFixed(1)} MB`;
    return {
      results: { heapGrowthMb: after.script + after.page - before.script - before.page },
      details: [`JavaScript ${span("script")}, the page's elements ${span("page")}`],
    };
  });
}
