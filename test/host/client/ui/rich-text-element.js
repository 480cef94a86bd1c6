import { cleanHTML, h, iconButton, parseHTML } from "./dom.js";

const BLOCKS = "p, h1, h2, h3, h4, h5, h6, ul, ol, blockquote, pre, table, hr, section, div, details, figure";

/** An editor holds only blocks: loose text goes into a paragraph, where line breaks are only spaces. */
function inBlocks(html) {
  const root = h("div");
  let paragraph = null;
  for (const node of [...parseHTML(cleanHTML(html)).childNodes]) {
    if (node.nodeType === Node.TEXT_NODE) node.data = node.data.replace(/[ \t\r\n]+/g, " ");
    if (node.matches?.(BLOCKS)) {
      root.append(node);
      paragraph = null;
    } else if (paragraph || node.data !== " ") (paragraph ??= root.appendChild(h("p"))).append(node);
  }
  return root.innerHTML || "<p></p>";
}

/**
 * `<prose-mirror>` as a form field. A `toggled` one shows its children until its button is pressed.
 * Only Save or Ctrl+S reports a change: leaving the editor doesn't, nor does removing it.
 */
export class HTMLProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  static tagName = "prose-mirror";

  #saved;
  #shown;
  #editor = null;

  get name() {
    return this.getAttribute("name");
  }
  get form() {
    return this.closest("form");
  }
  /** An open editor gives a form its unsaved content. */
  get value() {
    return this.#editor ? inBlocks(this.#editor.innerHTML) : (this.#saved ?? this.getAttribute("value") ?? "");
  }
  set value(html) {
    this.#saved = html;
  }
  get disabled() {
    return this.hasAttribute("disabled");
  }
  set disabled(disabled) {
    this.toggleAttribute("disabled", disabled);
  }
  get open() {
    return !this.hasAttribute("toggled") || this.hasAttribute("open");
  }
  set open(open) {
    if (open === this.open || !this.hasAttribute("toggled")) return;
    this.toggleAttribute("open", open);
    if (this.#shown === undefined) return;
    this.#draw();
    this.dispatchEvent(new Event(open ? "open" : "close"));
  }

  connectedCallback() {
    if (this.#shown !== undefined) return;
    this.#saved = this.value;
    this.#shown = this.innerHTML.trim() || cleanHTML(this.#saved);
    this.removeAttribute("value");
    this.classList.add("editor", "prosemirror");
    this.#draw();
  }

  formDisabledCallback(disabled) {
    if (this.#editor) this.#editor.contentEditable = String(!disabled);
    for (const button of this.querySelectorAll("button")) button.disabled = disabled;
  }

  #draw() {
    this.classList.toggle("active", this.open);
    this.classList.toggle("inactive", !this.open);
    this.replaceChildren(...(this.open ? this.#drawEditor() : this.#drawContent()));
    this.formDisabledCallback(this.disabled);
  }

  #drawContent() {
    const edit = () => {
      this.open = true;
      this.#editor.focus();
    };
    this.#editor = null;
    return [
      h("div.editor-content", { html: this.#shown }),
      iconButton(null, "Edit", "pen", { class: "icon toggle", onclick: edit }),
    ];
  }

  #drawEditor() {
    const onkeydown = (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#save();
    };
    this.#editor = h("div.editor-content.ProseMirror", { html: inBlocks(this.#saved), onkeydown });
    const save = iconButton("save", "Save", "floppy-disk", { onclick: () => this.#save() });
    return [h("menu.editor-menu", {}, h("li", {}, save)), this.#editor];
  }

  #save() {
    const { value } = this;
    this.dispatchEvent(new Event("save", { bubbles: true }));
    if (value !== this.#saved) {
      this.#saved = this.#shown = value;
      this.dispatchEvent(new Event("change", { bubbles: true }));
    }
    this.open = false;
  }
}
