import { DocumentSheetV2 } from "./document-sheet.js";
import { button, h } from "./dom.js";
import { DrawnMixin } from "./drawn-application.js";
import { ActiveEffectConfig } from "./effect-config.js";
import { DocumentSheetConfig } from "./sheet-config.js";
import { TextEditor } from "./text-editor.js";

const enriched = async (html, relativeTo) =>
  h("div", { html: await TextEditor.enrichHTML(html, { relativeTo, secrets: relativeTo.isOwner }) });

/** Shows a document's name, and whichever of a few plain fields it has. */
class BaseSheet extends DrawnMixin(DocumentSheetV2) {
  static DEFAULT_OPTIONS = {
    position: { width: 480 },
    window: { contentClasses: ["standard-form"] },
    form: { submitOnChange: true },
  };

  _draw({ fields, source }) {
    const shown = ["name", "initiative", "command"].filter((name) => name in fields);
    const input = (name) => ({ value: source[name], name, elementType: name === "command" ? "textarea" : "input" });
    return shown.map((name) => fields[name].toFormGroup({ label: name }, input(name)));
  }
}

class SceneConfig extends BaseSheet {
  static DEFAULT_OPTIONS = { form: { submitOnChange: false, closeOnSubmit: true } };

  _draw(context) {
    const { fields, source, rootId } = context;
    const grid = (label, key) => fields.grid.fields[key].toFormGroup({ label, rootId }, { value: source.grid[key] });
    return [
      super._draw(context),
      grid("Grid Distance", "distance"),
      grid("Grid Units", "units"),
      h("footer.form-footer", {}, h("button", { type: "submit" }, "Save Changes")),
    ];
  }
}

class JournalEntrySheet extends DrawnMixin(DocumentSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["journal-entry"],
    position: { width: 760, height: 640 },
    window: { resizable: true },
  };

  async _draw() {
    const pages = this.document.pages.contents.toSorted((a, b) => a.sort - b.sort);
    const draw = async (page) =>
      h(
        "article.journal-entry-page",
        { "data-page-id": page.id },
        h("h1", {}, page.name),
        h("section.journal-page-content", {}, await enriched(page.text?.content, page)),
      );
    const articles = await Promise.all(pages.map(draw));
    const link = (page, index) => h("li", {}, h("a", { onclick: () => articles[index].scrollIntoView() }, page.name));
    return [h("ol.toc", {}, pages.map(link)), h("div.journal-entry-pages.scrollable", {}, articles)];
  }
}

class RollTableSheet extends DrawnMixin(DocumentSheetV2) {
  static DEFAULT_OPTIONS = {
    position: { width: 560 },
    actions: {
      drawResult() {
        return this.document.draw();
      },
    },
  };

  async _draw() {
    const table = this.document;
    const row = async (result) =>
      h(
        "tr",
        {},
        h("td", {}, [...new Set(result.range)].join("–")),
        h("td", {}, h("strong", {}, result.name), await enriched(result.description, table)),
      );
    const results = table.results.contents.toSorted((a, b) => a.range[0] - b.range[0]);
    return [
      await enriched(table.description, table),
      h("div.scrollable", {}, h("table", {}, h("tbody", {}, await Promise.all(results.map(row))))),
      button("drawResult", `Draw Result (${table.formula})`, "dice-d20"),
    ];
  }

  _toggleDisabled() {}
}

export function registerCoreSheets() {
  const sheets = {
    JournalEntry: JournalEntrySheet,
    RollTable: RollTableSheet,
    ActiveEffect: ActiveEffectConfig,
    Combatant: BaseSheet,
    Macro: BaseSheet,
    Scene: SceneConfig,
  };
  for (const [documentName, cls] of Object.entries(sheets)) {
    DocumentSheetConfig.registerSheet({ documentName }, "core", cls, { makeDefault: true });
  }
}
