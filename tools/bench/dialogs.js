import { Failure } from "../failure.ts";
import { SCENES } from "./dialog-scenes.js";
import { atTable, scripts } from "./scene.js";
import { median } from "./timing.ts";

const REPEATS = 11;

/**
 * Makes a window's markup anew. `whole` is the milliseconds that this takes, and `odds` all but those spent filling
 * templates: reading the world, the odds, the advice and their wording.
 */
async function redrawings(element, repeats) {
  const window = foundry.applications.instances.get(element.closest(".application").id);
  const { handlebars } = foundry.applications;
  const { renderTemplate } = handlebars;
  let filling;
  handlebars.renderTemplate = async (...given) => {
    const start = performance.now();
    const html = await renderTemplate(...given);
    filling += performance.now() - start;
    return html;
  };
  const times = [];
  for (let repeat = 0; repeat < repeats; repeat++) {
    await new Promise((resolve) => setTimeout(resolve));
    filling = 0;
    const start = performance.now();
    await window._renderHTML({}, {});
    const whole = performance.now() - start;
    times.push({ whole, odds: whole - filling });
  }
  handlebars.renderTemplate = renderTemplate;
  return times;
}

function stageAt(table, id, rows) {
  const { gm } = table;
  const time = async (name, window = gm.prompt()) => {
    await window.waitFor();
    if (!/\d%/.test(await window.innerText())) throw new Failure(`The ${id} dialog "${name}" shows no chance.`);
    const times = await window.evaluate(redrawings, REPEATS);
    const [odds, whole] = ["odds", "whole"].map((key) => median(times.map((each) => each[key])));
    rows.push({ name: `${id} ${name}`, odds, whole });
  };
  const timed = async (name) => {
    await time(name);
    await gm.closeWindows();
  };
  return {
    table,
    time,
    async open({ uuid }, action, input = {}, name = action) {
      await gm.run((given) => void game.psionics.act(...given, { dialog: true }), [uuid, action, input]);
      await timed(name);
    },
    async answer(card, stage) {
      if ((await gm.story(card))?.wait?.stage !== stage) throw new Failure(`No ${id} card waits for "${stage}".`);
      await gm.card(card).locator("[data-psionics=answer]").first().dispatchEvent("click");
      await timed(stage);
    },
  };
}

export function measureDialogs() {
  return atTable({ seats: ["gm"] }, async (table) => {
    const rows = [];
    for (const script of scripts) {
      await SCENES[script.id](stageAt(table, script.id, rows), script);
      await table.reset();
    }
    rows.sort((a, b) => b.odds - a.odds);
    const slowest = rows
      .slice(0, 5)
      .map(({ name, odds, whole }) => `${name}: ${odds.toFixed(1)} ms, and ${whole.toFixed(1)} with its templates`);
    return {
      results: { slowestOddsMs: rows[0].odds, slowestDialogMs: Math.max(...rows.map(({ whole }) => whole)) },
      details: [...slowest, `the slowest of ${rows.length} dialogs`],
    };
  });
}
