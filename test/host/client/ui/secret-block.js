import { h, parseHTML } from "./dom.js";

/** Wraps a `section.secret`, and gives it a button that only reports a change: whoever listens does the saving. */
export class HTMLSecretBlockElement extends HTMLElement {
  static tagName = "secret-block";

  get secret() {
    return this.querySelector(":scope > .secret");
  }
  get revealed() {
    return this.secret.classList.contains("revealed");
  }

  connectedCallback() {
    if (!this.secret || this.secret.querySelector(":scope > button.reveal")) return;
    const onclick = () => this.dispatchEvent(new Event("change", { bubbles: true }));
    this.secret.prepend(h("button.reveal", { type: "button", onclick }, this.revealed ? "Hide" : "Reveal"));
  }

  /** The stored HTML with this secret, found by its id, switched over. */
  toggleRevealed(html) {
    const root = h("div", {}, parseHTML(html));
    const stored = [...root.querySelectorAll("section.secret")].find(({ id }) => id && id === this.secret.id);
    stored?.classList.toggle("revealed", !this.revealed);
    return root.innerHTML;
  }
}
