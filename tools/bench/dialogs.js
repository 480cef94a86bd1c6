import { Failure } from "../failure.ts";
import { SCENES } from "./dialog-scenes.js";
import { watchDrawings } from "./drawings.js";
import { PARTIES, partyDialogs } from "./party-scenes.js";
import { atTable, scripts } from "./scene.js";
import { median } from "./timing.ts";

const [WARM_UPS, REPEATS] = [2, 5];

/** Runs in the tab. Milliseconds from the start of a dialog's first drawing until each of its parts is drawn. */
function timesOfOpening() {
  const [first] = globalThis.drawings;
  const until = (unfinished) => globalThis.drawings.find(({ html }) => !html.includes(unfinished)).end - first.start;
  return {
    first: first.end - first.start,
    final: until('aria-busy="true"'),
    lists: until("data-working"),
    slice: Math.max(0, ...globalThis.slices),
    showsOdds: /\d%/.test(first.html.replace(/<[^>]*>/g, "")),
    isEstimate: globalThis.drawings.at(-1).html.includes("data-estimate"),
  };
}

function stageAt(table, id, rows) {
  const { gm } = table;
  /** `draw` must draw it afresh. A dialog keeps its odds only while it is open. */
  async function time(name, window, draw) {
    const times = [];
    for (let repeat = 0; repeat < WARM_UPS + REPEATS; repeat++) {
      await gm.run(() => void Object.assign(globalThis, { drawings: [], slices: [] }));
      await draw();
      await window.waitFor();
      await table.settled();
      if (repeat >= WARM_UPS) times.push(await gm.run(timesOfOpening));
      else await window.evaluate(watchDrawings);
    }
    if (!times.every(({ showsOdds }) => showsOdds))
      throw new Failure(`The ${id} dialog "${name}" opens with no chance.`);
    const [first, final, lists, slice] = ["first", "final", "lists", "slice"].map((key) =>
      median(times.map((each) => each[key])),
    );
    rows.push({ name: `${id} ${name}`, first, final, lists, slice, isEstimate: times[0].isEstimate });
  }
  async function timeDialog(name, open) {
    await time(name, gm.prompt(), async () => (await gm.closeWindows(), open()));
    await gm.closeWindows();
  }
  const redraw = (element) =>
    foundry.applications.instances.get(element.closest(".application").id).render().then(Boolean);
  return {
    table,
    time: (name, window) => time(name, window, () => window.evaluate(redraw)),
    open: ({ uuid }, action, input = {}, name = action) =>
      timeDialog(name, () =>
        gm.run((given) => void game.psionics.act(...given, { dialog: true }), [uuid, action, input]),
      ),
    async answer(card, stage) {
      if ((await gm.story(card))?.wait?.stage !== stage) throw new Failure(`No ${id} card waits for "${stage}".`);
      await timeDialog(stage, () => gm.card(card).locator("[data-psionics=answer]").first().dispatchEvent("click"));
    },
  };
}

const FRAME_MS = 16;

export function measureDialogs() {
  return atTable({ seats: ["gm"] }, async (table) => {
    const rows = [];
    for (const script of scripts) {
      await SCENES[script.id](stageAt(table, script.id, rows), script);
      await table.reset();
    }
    for (const [id, party] of Object.entries(PARTIES)) {
      await partyDialogs(stageAt(table, id, rows), party);
      await table.reset();
    }
    const slowest = (key) => Math.max(...rows.map((row) => row[key]));
    const slow = rows.filter(({ lists }) => lists > FRAME_MS).sort((a, b) => b.final - a.final);
    const describe = ({ name, first, final, lists, slice, isEstimate }) =>
      `${name}: drawn in ${first.toFixed(1)} ms, ${isEstimate ? "its full estimate" : "exact"} in ${final.toFixed(0)}, its lists in ${lists.toFixed(0)}, in slices of up to ${slice.toFixed(0)}`;
    return {
      results: {
        slowestDialogMs: slowest("first"),
        slowestFinalOddsMs: slowest("final"),
        longestSliceMs: slowest("slice"),
        slowestTargetListMs: slowest("lists"),
      },
      details: [
        `${rows.filter(({ final }) => final <= FRAME_MS).length} of ${rows.length} dialogs have their final odds in a frame`,
        ...slow.map(describe),
      ],
    };
  });
}
