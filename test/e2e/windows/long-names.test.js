import { expect, test } from "vitest";
import { question } from "../chat/support.js";
import { perform } from "../faults/matrix.js";
import { button, shoot, useTable } from "../support/index.js";
import { castOf, scriptsOf } from "../support/scripts.js";

const table = useTable();

/** Runs in the page: whatever reaches past an element's right edge, and the element itself if it is larger than the screen. */
function overflowing(root) {
  const box = root.getBoundingClientRect();
  const isClipped = (each) =>
    each !== root && (getComputedStyle(each).textOverflow === "ellipsis" || isClipped(each.parentElement));
  const spills = (each) =>
    each.getBoundingClientRect().right > box.right + 1 ||
    (each.clientWidth > 0 && each.scrollWidth > each.clientWidth + 16);
  const found = [...root.querySelectorAll(":not(.psi-unseen, input, select, option, textarea, svg *)")].filter(
    (each) => each.checkVisibility() && spills(each) && !isClipped(each),
  );
  // A card scrolls with the log, so it may be a little taller.
  const isTooBig = box.height > innerHeight * (root.matches(".psi-card") ? 2 : 1) || box.width > innerWidth;
  return [...(isTooBig ? [root] : []), ...found].map((each) => each.cloneNode().outerHTML.slice(0, 120));
}

test.each(scriptsOf("tft", "netepic"))(
  "a name of 3,000 letters fits its card, a question and each window ($id)",
  async (script) => {
    const { gm, one, two } = table;
    const check = async (name, locator) => {
      await locator.waitFor();
      await shoot(locator.page(), `long-${script.id}-${name}`);
      expect.soft(await locator.evaluate(overflowing), name).toEqual([]);
    };
    const cast = await castOf(table, script, { hero: { name: "W".repeat(3000) }, rival: { name: "M".repeat(3000) } });
    await gm.run(async (uuid) => {
      const renamed = fromUuidSync(uuid).items.map(({ id, name }) => ({ _id: id, name: name + "w".repeat(3000) }));
      await fromUuidSync(uuid).updateEmbeddedDocuments("Item", renamed);
    }, cast.hero.uuid);
    const contest = script.contest(cast);
    await one.run(
      (given) => void game.psionics.act(...given, { dialog: true }),
      [cast.hero.uuid, contest.action, contest.input],
    );
    await check("dialog", one.prompt());
    await one.closeWindows();

    const card = await perform(one, cast.hero, contest);
    await check("card", two.card(card));
    await gm.run((id) => void game.messages.get(id).delete(), card);
    await check("question", question(gm));
    await gm.confirm("no");
    await check("sheet", (await one.sheet(cast.hero.uuid)).locator(".psi-panel"));

    const window = await gm.encounter(script.id);
    await check("roster", window.locator(".psi-panel"));
    await gm.newRound(script.id);
    await button(window, "Set up only").waitFor({ state: "detached" });
    await check("encounter", window.locator(".psi-panel"));
  },
);
