import { t } from "../i18n/localize";
import { targetOf } from "../platform/dom";
import { sourceOf, update } from "../platform/stored";
import { markupOf } from "../i18n/plain-text";
import { enriched } from "../windows/rich-text";
import { render } from "../windows/templates";
import { mergeHtml } from "../world/merge-html";

type Editor = HTMLElement & { value: string };
type SecretBlock = HTMLElement & { toggleRevealed(source: string): string };

const isSecretBlock = (element: Element): element is SecretBlock => element.matches("secret-block");

/** What an emptied editor holds. */
const EMPTY = "<p></p>";

/** A document's notes or description: shown enriched, and changed in Foundry's editor. */
export class RichField {
  private editing = false;
  private section: HTMLElement | null = null;
  private editor: Editor | null = null;
  /** What the editor held when it was first used or last stored. Opening it may respell the HTML, which is no change. */
  private unchanged: string | null = null;
  /** The stored text that the editor stands for. */
  private known = "";
  /** Rises to replace the editor. */
  private edition = 0;
  private writes = 0;

  constructor(
    private readonly owner: Actor | Item,
    private readonly path: "notes" | "description",
    private readonly queue: (work: () => unknown) => Promise<unknown>,
  ) {}

  private get stored(): string {
    return String(sourceOf(this.owner)[this.path] ?? "");
  }

  private get isDirty(): boolean {
    return this.editor !== null && this.unchanged !== null && this.editor.value !== this.unchanged;
  }

  async html(editable: boolean): Promise<string> {
    const { stored, owner, path } = this;
    // The tab was changed, or the sheet was closed.
    if (!editable || !this.section?.isConnected) this.editing = false;
    if (stored !== this.known && this.writes === 0 && !this.isDirty) {
      this.known = stored;
      this.edition++;
    }
    const { editing, edition } = this;
    const body = editing
      ? { edition, source: markupOf(stored), uuid: owner.uuid }
      : { text: stored && (await enriched(stored, owner)) };
    return render("shared/rich-field", { path, label: t(`sheet.${path}`), editable, editing, ...body });
  }

  edit(): void {
    this.editing = true;
  }

  async finish(): Promise<void> {
    await this.store();
    // If the text was refused, it stays in the editor.
    this.editing = this.isDirty;
  }

  /** Foundry resolves to nothing when it refuses an update, and when nothing differs. */
  private async write(html: string): Promise<boolean> {
    return html === this.stored || (await update(this.owner, { system: { [this.path]: html } })) !== undefined;
  }

  private store(): Promise<unknown> {
    const { editor, unchanged } = this;
    if (!editor || !this.isDirty) return this.queue(() => undefined);
    const html = (this.unchanged = editor.value);
    this.writes++;
    return this.queue(async () => {
      let [written, isMerged] = [false, false];
      try {
        const own = html === EMPTY ? "" : html;
        // Someone else has saved since the editor was filled.
        isMerged = this.stored !== this.known;
        written = await this.write(isMerged ? mergeHtml(unchanged ?? "", own, markupOf(this.stored)) : own);
      } finally {
        this.writes--;
        if (editor === this.editor) {
          // After a merge the editor lacks the other's text, so it is filled again.
          if (written && !isMerged) this.known = this.stored;
          if (!written) this.unchanged = unchanged;
        }
      }
    });
  }

  private watch(editor: Editor): void {
    const on = (type: string, listener: () => unknown) =>
      editor.addEventListener(type, () => editor === this.editor && listener(), { capture: true });
    for (const type of ["focusin", "pointerdown", "dragenter"]) on(type, () => (this.unchanged ??= editor.value));
    // The editor itself reports a change only when its Save is pressed.
    on("focusout", () => this.store());
    on("save", () => this.finish().then(() => this.queue(() => undefined)));
  }

  private reveal(event: Event): void {
    const block = targetOf(event);
    if (!block || !isSecretBlock(block)) return;
    event.stopPropagation();
    void this.queue(() => this.write(block.toggleRevealed(this.stored)));
  }

  /** Call after each drawing. */
  attach(content: HTMLElement): void {
    this.section = content.querySelector(".psi-rich-field");
    if (this.section) this.section.onchange = (event) => this.reveal(event);
    const editor = this.section?.querySelector<Editor>(":scope > prose-mirror") ?? null;
    if (editor === this.editor) return;
    if (this.isDirty) void this.store();
    this.editor = editor;
    this.unchanged = null;
    if (editor) this.watch(editor);
  }
}
