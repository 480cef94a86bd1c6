import { h, icon, parseHTML } from "./dom.js";
import { dragData, startDrag } from "./drag-drop.js";

const ICONS = { Actor: "user", Item: "suitcase", JournalEntry: "book-open", RollTable: "table-list", Macro: "code" };

export function contentLink(doc, { name = doc.name, classes, dataset, attrs, icon: glyph } = {}) {
  const data = { link: "", uuid: doc.uuid, id: doc.id, type: doc.documentName, ...dataset };
  const symbol = icon(glyph ?? ICONS[doc.documentName] ?? "file-lines");
  return h("a.content-link", { draggable: "true", class: classes, dataset: data, ...attrs }, symbol, name);
}

async function link([, uuid, name], { relativeTo }) {
  const doc = await fromUuid(uuid.split("#")[0], { relative: relativeTo });
  return doc ? contentLink(doc, { name }) : h("a.content-link.broken", {}, icon("link-slash"), name ?? uuid);
}

async function inlineRoll([, command, formula, label], { rollData }) {
  if (command) {
    const filled = Roll.replaceFormulaData(formula, rollData);
    return h("a.inline-roll.roll", { dataset: { command, formula: filled } }, icon("dice-d20"), label ?? filled);
  }
  if (!Roll.validate(formula)) return null;
  const roll = await new Roll(formula, rollData).evaluate({ allowInteractive: false });
  return h("a.inline-roll.inline-result", { "data-tooltip-text": formula }, icon("dice-d20"), roll.total);
}

const BUILT_IN = [
  { pattern: /@UUID\[([^\]]+)\](?:\{([^}]+)\})?/g, enricher: link },
  {
    pattern: /\[\[(?:(\/(?:r|roll|gmr|gmroll|br|blindroll|sr|selfroll)) )?([^/].*?)\]\](?:\{([^}]+)\})?/g,
    enricher: inlineRoll,
  },
];

function textNodes(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return nodes;
}

async function enrich(root, { id, pattern, enricher, onRender }, options) {
  for (const node of textNodes(root)) {
    // Last match first, so that the earlier offsets stay true.
    for (const match of [...node.data.matchAll(pattern)].reverse()) {
      const element = await enricher(match, options);
      if (!element) continue;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(id && onRender ? h("enriched-content", { enricher: id }, element) : element);
    }
  }
}

export class HTMLEnrichedContentElement extends HTMLElement {
  static tagName = "enriched-content";

  connectedCallback() {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender(this);
  }
}

export class TextEditor {
  static get implementation() {
    return TextEditor;
  }

  static async enrichHTML(content, options = {}) {
    const root = h("div", {}, parseHTML(String(content ?? "")));
    if (!options.secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const enricher of [...BUILT_IN, ...CONFIG.TextEditor.enrichers]) await enrich(root, enricher, options);
    for (const secret of options.secrets ? root.querySelectorAll("section.secret") : []) {
      const block = h("secret-block");
      secret.replaceWith(block);
      block.append(secret);
    }
    return root.innerHTML;
  }

  static getDragEventData(event) {
    return dragData(event);
  }
}

export function listenToLinks() {
  document.body.addEventListener("click", async ({ target }) => {
    const { uuid } = target.closest("a[data-link]")?.dataset ?? {};
    if (uuid) {
      const doc = await fromUuid(uuid);
      if (doc?.documentName === "Macro") doc.execute();
      else (doc?.documentName === "JournalEntryPage" ? doc.parent : doc)?.sheet.render({ force: true });
    }
    const { command, formula } = target.closest("a.inline-roll")?.dataset ?? {};
    if (command) ui.chat.processMessage(`${command} ${formula}`);
  });
  document.body.addEventListener("dragstart", (event) => {
    const { type, uuid } = event.target.closest?.("a[data-link]")?.dataset ?? {};
    if (uuid) startDrag(event, { type, uuid });
  });
}
