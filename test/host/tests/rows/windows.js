/* global plain, presses, announced */
import { expect, test } from "vitest";

export function windowRows(t) {
  test("16. templates get only the built-in helpers, one root and loaded partials", async () => {
    const open = (file) =>
      t.gm.run(async (file) => {
        const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
        class Faulty extends HandlebarsApplicationMixin(ApplicationV2) {
          static PARTS = { main: { template: `systems/tiny/${file}.hbs` } };
        }
        await new Faulty().render({ force: true });
      }, file);
    await expect(open("arithmetic")).rejects.toThrow('Missing helper: "add"');
    await expect(open("two-roots")).rejects.toThrow("single HTML element");
    await expect(open("with-partial")).rejects.toThrow("could not be found");
  });

  test("17. a re-render loses typing, and a plain button submits the whole form", async () => {
    const id = await t.hero({ motto: "strong" });
    await t.one.run((id) => game.actors.get(id).sheet.render({ force: true }).then(Boolean), id);
    const name = t.one.page.locator('.hero [name="name"]');
    await name.fill("Annab");
    await t.gm.run((id) => game.actors.get(id).update({ "system.health": 4 }).then(Boolean), id);
    await t.host.settled();
    expect(await name.inputValue()).toBe("Ann");
    await t.one.page.click(".hero .plain");
    await t.host.settled();
    expect(t.stored(id).system.might).toBe(3);
    await t.one.run((id) => game.actors.get(id).sheet.close().then(Boolean), id);
  });

  test("18. a dialog can be dismissed, and dialog and chat HTML are sanitised", async () => {
    const content = '<button type="button" class="bait" data-kept="1" onclick="go()">Go</button>';
    const answer = t.gm.run((content) => foundry.applications.api.DialogV2.confirm({ content }), content);
    expect(await t.gm.page.locator("dialog .bait").getAttribute("onclick")).toBeNull();
    await t.gm.page.click('dialog [data-action="close"]');
    expect(await answer).toBeNull();
    const stored = await t.gm.run(async (content) => (await ChatMessage.create({ content })).content, content);
    expect(stored).toBe('<button type="button" class="bait" data-kept="1">Go</button>');
  });

  test("19. the system's layer beats core's, and the chat log is light in both themes", async () => {
    await t.gm.run(() => ChatMessage.create({ content: "Hello" }).then(Boolean));
    const looks = await t.everyone(() => ({
      screen: [innerWidth, innerHeight],
      dark: document.body.classList.contains("theme-dark"),
      lightLog: document.querySelector(".chat-log").matches(".themed.theme-light"),
      sender: getComputedStyle(document.querySelector(".chat-log h4")).color,
    }));
    const common = { screen: [1366, 768], lightLog: true, sender: "rgb(1, 2, 3)" };
    expect(looks).toEqual([true, true, false].map((dark) => ({ ...common, dark })));
  });

  /** Opens a window around some markup on the GM's page, and keeps it as `globalThis.plain`. */
  const openPlain = (html, options = {}) =>
    t.gm.run(
      async ([html, options]) => {
        class Plain extends foundry.applications.api.ApplicationV2 {
          async _renderHTML() {
            return html;
          }
          _replaceHTML(result, content) {
            const holder = Object.assign(content.ownerDocument.createElement("div"), { innerHTML: result });
            content.replaceChildren(holder);
          }
        }
        globalThis.presses = 0;
        const actions = { press: () => globalThis.presses++ };
        globalThis.plain = await new Plain({ id: "plain", actions, ...options }).render({ force: true });
      },
      [html, options],
    );
  const closePlain = () => t.gm.run(() => plain.close().then(Boolean));

  test.each([
    ["a button outside a form", "div", "", false],
    ["a button in a form", "form", "", true],
    ["a marked button", "div", 'data-keyboard-focus="true"', true],
  ])("33. Space, Tab and Escape on %s", async (_, tag, mark, kept) => {
    const { page } = t.gm;
    await openPlain(`<button type="button" class="roll" data-action="press" ${mark}>Roll</button><input>`, { tag });
    await page.press("#plain .roll", "Space");
    await page.keyboard.press("Tab");
    const found = await t.gm.run(() => [presses, game.paused, document.activeElement.localName]);
    expect(found).toEqual(kept ? [1, false, "input"] : [0, true, "button"]);
    await page.press("#plain .roll", "Escape");
    await t.host.settled();
    expect(await page.locator("#plain").count()).toBe(kept ? 1 : 0);
    await t.gm.run(() => (game.paused = false));
    await closePlain();
  });

  test("35. a window takes time to close, and a render waits for that", async () => {
    await openPlain("<p>Hello</p>");
    const steps = await t.gm.run(async () => {
      const steps = [];
      const first = plain.element;
      plain.addEventListener("close", () => steps.push("closed"));
      void plain.close();
      await new Promise((resolve) => setTimeout(resolve));
      steps.push(first.isConnected && !plain.rendered ? "closing" : "gone at once");
      await plain.render({ force: true });
      return [...steps, plain.rendered && plain.element !== first ? "opened anew" : "not opened"];
    });
    expect(steps).toEqual(["closing", "closed", "opened anew"]);
    await closePlain();
  });

  test("36. only in 14, a window can be detached into another document", async () => {
    await openPlain('<input id="field"><button type="button" data-action="press">Roll</button>');
    expect(await t.gm.run(() => "detachWindow" in plain)).toBe(t.v14);
    if (!t.v14) return void (await closePlain());
    await t.gm.run(() => void Hooks.once("openDetachedWindow", (_, view) => (globalThis.announced = view)));
    await t.gm.page.click('#plain [data-action="toggleControls"]');
    const [popup] = await Promise.all([
      t.gm.page.waitForEvent("popup"),
      t.gm.page.click("#plain .controls-dropdown button"),
    ]);
    await popup.getByRole("button", { name: "Roll" }).click();
    const found = await t.gm.run(async () => {
      const { element } = await plain.render();
      return {
        presses,
        announced: announced === element.ownerDocument.defaultView,
        byGlobalDocument: Boolean(document.getElementById("field")),
        byInstanceof: element.querySelector(".window-content > div") instanceof HTMLElement,
      };
    });
    expect(found).toEqual({ presses: 1, announced: true, byGlobalDocument: false, byInstanceof: false });
    await Promise.all([popup.waitForEvent("close"), closePlain()]);
  });
}
