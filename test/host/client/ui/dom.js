import DOMPurify from "dompurify";
import { track } from "../core/boot.js";

const SVG = "http://www.w3.org/2000/svg";
const SVG_TAGS = ["svg", "g", "path", "line", "circle", "rect", "pattern", "mask"];

/** Builds an element: `h("a.item.active", { dataset, onclick, title }, ...children)`. Strings become text. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = SVG_TAGS.includes(tag) ? document.createElementNS(SVG, tag) : document.createElement(tag || "div");
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null || value === false) continue;
    if (name === "dataset") Object.assign(element.dataset, withoutBlanks(value));
    else if (name === "class") element.classList.add(...classList(value));
    else if (name === "html") element.innerHTML = value;
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

export const present = (nodes) => [nodes].flat(Infinity).filter((node) => node || node === 0);

const withoutBlanks = (object) => Object.fromEntries(Object.entries(object).filter(([, v]) => (v ?? null) !== null));

export const classList = (classes) => present(classes).join(" ").split(/\s+/).filter(Boolean);

export const icon = (name) =>
  h("i", { class: name.includes("fa-") ? name : `fa-solid fa-${name}`, inert: true, "aria-hidden": "true" });

export const button = (action, label, glyph, attributes = {}) =>
  h("button", { type: "button", "data-action": action, ...attributes }, glyph && icon(glyph), label);

export const iconButton = (action, label, glyph, attributes = {}) =>
  button(action, null, glyph, { class: "icon", "aria-label": label, "data-tooltip-text": label, ...attributes });

export function parseHTML(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return document.importNode(template.content, true);
}

export const cleanHTML = (html) =>
  DOMPurify.sanitize(String(html), {
    SANITIZE_DOM: false,
    FORBID_TAGS: ["style"],
    ADD_TAGS: ["prose-mirror"],
    ADD_ATTR: ["autofocus", "toggled"],
  });

/** Translates text that may be either a key or a finished phrase. Only key-shaped text can count as missing. */
export function translate(text) {
  if (!text) return "";
  return game.i18n.has(text) || /^[A-Z][A-Z0-9]+(\.[\w-]+)+$/.test(text) ? game.i18n.localize(text) : text;
}

/** Returns a function that runs asynchronous jobs one after another. */
export function queue() {
  let last = Promise.resolve();
  return (job) => {
    const result = last.then(job);
    last = result.catch(() => {});
    return track(result);
  };
}
