import { expect } from "vitest";
import { expectAccessible, FULL, shoot } from "../support/index.js";

const THEMES = [
  { applications: "light", interface: "dark" },
  { applications: "dark", interface: "light" },
  ...(FULL ? ["light", "dark"].map((theme) => ({ applications: theme, interface: theme })) : []),
];

/** Runs in the page: lists the English and the clipped text in an element while every string is a longer, accented one. */
export async function underPseudoLocale(element) {
  const accent = (text) =>
    text
      .split(/(\{\w+\})/)
      .map((part, at) =>
        at % 2 ? part : part.replace(/[a-z]/gi, (letter) => "àƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýž"[parseInt(letter, 36) - 10]),
      )
      .join("") + " ··".repeat(Math.ceil(text.length / 12));
  const translate = (tree) =>
    typeof tree === "string"
      ? accent(tree)
      : Object.fromEntries(Object.entries(tree).map(([key, each]) => [key, translate(each)]));
  const application = foundry.applications.instances.get(element.closest(".application, .psi-docked")?.id);
  const card = element.closest(".psi-card") && game.messages.get(element.closest(".psi-card").dataset.card);
  const { translations, lang } = game.i18n;
  // A field that is being typed in is left as it is by a redraw.
  document.activeElement.blur();
  Object.assign(game.i18n, { translations: translate(translations), lang: "el" });
  const copy = card && (await card.renderHTML());
  if (copy) element.closest("[data-message-id]").after(copy);
  else await application.render();
  const root = copy ? copy.querySelector(".psi-card") : application.element.querySelector(".psi-panel");

  // What users and compendiums have written isn't translated.
  const entries = await Promise.all(
    game.packs.filter((pack) => pack.documentName !== "JournalEntry").map((pack) => pack.getDocuments()),
  );
  const written = JSON.stringify([...game.actors, ...game.items, ...game.users, ...entries.flat()]);
  const strings = [];
  const textsIn = (html) =>
    [...new DOMParser().parseFromString(html, "text/html").querySelectorAll("p")].map((each) => each.textContent);
  JSON.parse(written, (key, value) => {
    if (
      typeof value === "string" &&
      /^(name|description|notes?|label|condition|text|effect|side)$|^\d+$/.test(key) &&
      /[A-Z ]/.test(value)
    )
      strings.push(value, ...textsIn(value));
    return value;
  });
  for (const { value } of root.querySelectorAll("textarea")) strings.push(...(value.match(/[A-Z][\w ]+/g) ?? []));
  const longestFirst = [...new Set(strings)].sort((a, b) => b.length - a.length);
  const ours = (text) => longestFirst.reduce((left, theirs) => left.replaceAll(theirs, ""), text);
  const ownText = (each) =>
    [...each.childNodes].flatMap((node) => (node.nodeType === Node.TEXT_NODE ? node.data : [])).join(" ");
  const labels = (each) =>
    ["aria-label", "placeholder", "alt", "data-tooltip-text"].map((name) => each.getAttribute(name) ?? "");
  const texts = [...root.querySelectorAll(":not([translate=no])")].flatMap((each) => [ownText(each), ...labels(each)]);
  const english = [...new Set(texts)].filter((text) => /[A-Za-z]{3}/.test(text) && /[A-Za-z]{3}/.test(ours(text)));

  const edge = root.getBoundingClientRect().right + 1;
  const clipped = [...root.querySelectorAll(":not(.psi-unseen, input, textarea, select, option, svg *)")]
    .filter((each) => each.checkVisibility() && ownText(each).trim())
    .filter((each) => {
      const { display, overflowY } = getComputedStyle(each);
      const spills =
        display !== "inline" &&
        (each.scrollWidth > each.clientWidth + 1 ||
          (overflowY === "hidden" && each.scrollHeight > each.clientHeight + 1));
      return spills || each.getBoundingClientRect().right > edge;
    })
    .map((each) => each.outerHTML.slice(0, 140));

  Object.assign(game.i18n, { translations, lang });
  if (copy) copy.remove();
  else await application.render();
  return { english, clipped };
}

const unreachable = (element) =>
  [...element.querySelectorAll(".psi-panel [data-action], .psi-card [data-psionics]")]
    // A field's − and + buttons are left out of the tab order, as a spin button's are: its arrow keys step it.
    .filter((each) => !each.matches(".torg-stepper button"))
    .filter((each) => each.tabIndex < 0 || (each.matches("a") && !each.hasAttribute("tabindex")))
    .map((each) => each.outerHTML.slice(0, 140));

let inspected = 0;

/** Holds a window or a card to all that every screen promises: themes, axe-core, the keyboard, translation and size. */
export async function inspect(name, locator) {
  await locator.waitFor();
  const page = locator.page();
  // Outside the full run, screens take turns at being light and dark.
  for (const colorScheme of FULL || process.env.SCREENSHOTS ? THEMES : [THEMES[inspected++ % 2]]) {
    await page.evaluate((colorScheme) => game.settings.set("core", "uiConfig", { colorScheme }), colorScheme);
    await expectAccessible(locator, `${name}, ${colorScheme.applications}`);
    await shoot(locator, `${name}-${colorScheme.applications}`);
  }
  expect.soft(await locator.evaluate(unreachable), `${name}: out of the keyboard's reach`).toEqual([]);
  expect
    .soft(await locator.evaluate(underPseudoLocale), `${name}: in another language`)
    .toEqual({ english: [], clipped: [] });
  const fits = (element) => {
    const { top, bottom, left, right } = (
      element.closest(".application:has(.psi-panel), .psi-docked") ?? document.body
    ).getBoundingClientRect();
    return top >= 0 && left >= 0 && bottom <= innerHeight + 1 && right <= innerWidth + 1;
  };
  expect.soft(await locator.evaluate(fits), `${name}: on a 1366 by 768 screen`).toBe(true);
}
