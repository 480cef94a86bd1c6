import { Refusal, setAt } from "../../rules/core";
import { sentence } from "../i18n/localize";
import { notify } from "../i18n/notify";
import { closestTo, targetOf } from "../platform/dom";
import { show } from "../platform/show";
import { whilePressed } from "../platform/work";
import { actorOf } from "../world/identity";
import { editBy, notifyIfTypedOver, readControl, type Form } from "./form";
import { isTyped, morph } from "./morph";
import { openReference } from "./reference";

export interface Frame {
  readonly id: string;
  redraw(): void;
  close(): Promise<unknown>;
}

const ARROW_STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

const isControl = (element: Element): element is HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement =>
  element.matches("input, select, textarea");

/** What a button's `data-action` does. */
export type Actions = Record<string, (data: DOMStringMap, event: MouseEvent) => unknown>;

/**
 * The inside of one of our windows: its markup, forms and buttons. The frame around it is one of Foundry's
 * applications, which must exist at start-up; a panel is loaded only when its window opens.
 */
export abstract class Panel {
  protected tab = "";
  /** The last entry refused, until it is put right. */
  protected badEntry = "";
  private edits: Promise<unknown> = Promise.resolve();

  constructor(protected readonly frame: Frame) {}

  abstract html(): Promise<string>;

  /** The size that the window opens at. */
  size(): { width?: number; height?: number } {
    return {};
  }

  protected forms(): Record<string, Form> {
    return {};
  }

  protected actions(): Actions {
    return {};
  }

  /** Enter was pressed in a field. */
  protected entered(): unknown {
    return undefined;
  }

  redraw(): void {
    this.frame.redraw();
  }

  /** What `psionicsField` needs in a template's context. */
  protected base(forms = this.forms()) {
    return { id: this.frame.id, forms, isGM: game.user.isGM };
  }

  show(content: HTMLElement, html: string): void {
    if (!("psionicsBound" in content.dataset)) {
      content.dataset.psionicsBound = "";
      this.listen(content);
    }
    morph(content, html);
  }

  /** Runs once each time that the window opens. */
  protected listen(content: HTMLElement): void {
    // What looks like one of our controls in a user's rich text isn't one.
    const isOwn = (event: Event) => !closestTo(event, "[data-drawn]");
    content.addEventListener("change", (event) => isOwn(event) && this.changed(event));
    content.addEventListener("click", (event) => isOwn(event) && this.clicked(event));
    content.addEventListener("keydown", (event) => isOwn(event) && this.keyed(event));
  }

  /** Edits run one after another, each on what the one before left. */
  protected queue(work: () => unknown, labels = ""): Promise<unknown> {
    const attempt = async () => {
      try {
        await work();
      } catch (error) {
        if (!(error instanceof Refusal)) return console.error(error);
        notify((this.badEntry = sentence(error.reason, labels)));
      }
      this.redraw();
    };
    return (this.edits = this.edits.then(attempt));
  }

  private changed(event: Event): void {
    const control = targetOf(event);
    if (!control || !isControl(control)) return;
    const { form: name = "main", field: path } = control.dataset;
    if (path === undefined) return;
    event.stopPropagation();
    const entry = { type: control.type, value: control.value, checked: "checked" in control && control.checked };
    const shown = isTyped(control) ? control.defaultValue : "";
    // No longer half typed, so the next drawing may tidy it.
    if (isTyped(control)) control.defaultValue = control.value;
    void this.queue(() => {
      const form = this.forms()[name];
      this.badEntry = "";
      if (!form?.editable) return undefined;
      const value = readControl(form, path, entry);
      notifyIfTypedOver(form, path, shown, value);
      return form.change((state) => setAt(state, path, value), path);
    }, this.forms()[name]?.labels);
  }

  private clicked(event: MouseEvent): void {
    const target = closestTo(event, "[data-action]");
    const data = { ...target?.closest<HTMLElement>("[data-item-id]")?.dataset, ...target?.dataset };
    const shared: Actions = {
      showTab: ({ tab = "" }) => (this.tab = tab),
      openFigure: ({ figure = "" }) => show(actorOf(figure)?.sheet),
      openRules: ({ rules = "" }) => openReference({ id: rules }),
    };
    if (data.action === "edit") {
      const form = () => this.forms()[data.form ?? "main"];
      void whilePressed(this.queue(() => ((found) => found?.editable && editBy(found, data))(form()), form()?.labels));
      return;
    }
    const action = { ...shared, ...this.actions() }[data.action ?? ""];
    if (!action) return;
    // Whatever was typed just before is stored first.
    const work = this.edits.then(async () => {
      try {
        await action(data, event);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        notify(sentence(error.reason));
      }
      this.redraw();
    });
    void whilePressed(work);
  }

  private keyed(event: KeyboardEvent): void {
    const target = targetOf(event);
    const link = closestTo(event, "a[data-action], img[data-action]");
    if (link && link === target && (event.key === "Enter" || event.key === " ")) {
      event.preventDefault();
      link.click();
    }
    if (!target?.matches("input")) return;
    // Tab skips a stepper's buttons and goes from field to field, so the arrow keys press them.
    const by = ARROW_STEPS[event.key];
    const arrow = by && target.closest("[data-stepper]")?.querySelector<HTMLElement>(`[data-by="${by}"]`);
    if (!arrow && event.key !== "Enter") return;
    event.preventDefault();
    if (isTyped(target) && target.value !== target.defaultValue)
      target.dispatchEvent(new Event("change", { bubbles: true }));
    if (arrow) arrow.click();
    else void this.edits.then(() => this.entered());
  }
}
