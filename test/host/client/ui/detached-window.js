import { h } from "./dom.js";

/** Opens another browser window with the page's styles. It has a `document` and DOM classes of its own. */
export async function openDetachedWindow(id, { width, height }) {
  const view = window.open("", id, `popup,width=${Math.ceil(width)},height=${Math.ceil(height)}`);
  if (!view) throw new Error("The browser blocked the detached window");
  const { head, body } = view.document;
  const styles = [...document.querySelectorAll("link[rel=stylesheet], style")].map((each) => each.cloneNode(true));
  const links = styles.filter(({ localName }) => localName === "link");
  const loaded = links.map((link) => new Promise((resolve) => (link.onload = link.onerror = resolve)));
  head.append(h("base", { href: document.baseURI }), ...styles);
  body.className = `${document.body.className} detached`;
  Object.assign(view, { foundry, game, ui });
  await Promise.all(loaded);
  Hooks.callAll("openDetachedWindow", id, view);
  return view;
}
