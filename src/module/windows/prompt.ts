import {
  isPublicPath,
  range,
  Refusal,
  setAt,
  unlessRefused,
  valueAt,
  type Endings,
  type Table,
} from "../../rules/core";
import { localize, shortened, t } from "../i18n/localize";
import { notify } from "../i18n/notify";
import { closestTo } from "../platform/dom";
import { unknownUnit } from "../world/map";
import { currentViewer } from "../world/rights";
import { clearPoint } from "./aims";
import { whyClosed } from "./closed-offer";
import type { FieldOption, Form } from "./form";
import { guessForm } from "./guess";
import { barView, oddsView, seesOdds } from "./odds-view";
import { Panel, type Actions, type Frame } from "./panel";
import { Plan } from "./plan";
import { PromptEndings } from "./prompt-endings";
import type { PromptState, StateView as View } from "./prompt-state";
import { render } from "./templates";

/** Two lines of six are all that a row of the picker has room for. */
const DICE_DRAWN = 12;

/** The one dialog: choices, the odds that follow from them, and why the rules would refuse. */
export class Prompt extends Panel {
  private sending = false;
  private withdrawn = false;
  private drawn: object | undefined;
  private readonly endings: PromptEndings;
  private readonly plan: Plan;
  /** The row of the picker that the pointer or the focus is on. */
  private pointedAt: number | undefined;

  constructor(
    frame: Frame,
    private readonly state: PromptState,
    endings: Endings,
    private readonly sent: (message: ChatMessage) => void,
  ) {
    super(frame);
    state.redraw = () => frame.redraw();
    this.endings = new PromptEndings(state, endings);
    this.plan = new Plan(state, (work) => void (this.sending || this.queue(work)));
  }

  /** The window has closed. */
  end(): void {
    this.endings.end();
    this.plan.end();
  }

  /** A click on a row rolls at once, so its ending is shown before that. */
  protected override listen(content: HTMLElement): void {
    super.listen(content);
    const point = (event: Event) => {
      const row = event.type === "pointerleave" ? null : closestTo(event, "[data-action=pick]");
      const count = row ? Number(row.dataset.count) : undefined;
      // The last row stands in the gaps between rows, and while its ending is being read.
      if (count === this.pointedAt || (!row && closestTo(event, ".psi-picker, .psi-endings"))) return;
      this.pointedAt = count;
      // A shorter ending would scroll another row under the pointer, whose ending would scroll it back.
      const ending = content.querySelector<HTMLElement>(".psi-endings");
      if (ending) content.style.setProperty("--psi-ending-height", `${ending.offsetHeight}px`);
      this.redraw();
    };
    for (const type of ["pointerover", "pointerleave", "focusin"]) content.addEventListener(type, point);
    this.plan.listen(content);
  }

  override size() {
    return { width: this.state.screen.width ?? 420 };
  }

  private guessed(view: View): string[] {
    const about = seesOdds() ? (unlessRefused(() => this.state.screen.guess?.about(view)) ?? []) : [];
    // Whoever acts for a borrowed figure has met it.
    const knows = (id: string) => id === this.state.who || view.mayList(id);
    const { table } = view;
    return [...new Set(about)].filter((id) => table.find(id) && knows(id) && !currentViewer.observes(id));
  }

  private targetOptions(view: View): Record<string, FieldOption[]> {
    return this.state.aimingIn(view).options;
  }

  protected override forms(view = this.state.view(), options = this.targetOptions(view)): Record<string, Form> {
    const { state } = this;
    const { rules, screen, shape, input, name } = state;
    const change: Form["change"] = (edit, path) => {
      edit(input);
      clearPoint(input, state.aimingIn(view).aims, path);
      this.plan.follow(view, path);
      state.adjust(path);
    };
    const main = { shape, value: input, labels: `${rules.id}.inputs.${name}`, editable: true, options, change };
    const guesses = this.guessed(view).map((id, at): [string, Form] => {
      const form = guessForm(state.knowledge.guessing, id);
      return [`guess${at}`, { ...form, change: (...given) => (this.endings.forget(), form.change(...given)) }];
    });
    return { main, ...Object.fromEntries(guesses), ...screen.forms?.(view) };
  }

  private pickerView(view: View, guessed: Table) {
    const picker = this.state.screen.picker?.(view);
    if (!picker) return null;
    const best = seesOdds() && unlessRefused(() => picker.best?.(guessed));
    const rows = picker.counts.map((count) => ({
      count,
      dice: range(1, count > DICE_DRAWN ? 0 : count),
      best: count === best,
      chosen: count === valueAt(view.input, picker.field),
      bars: (seesOdds() && unlessRefused(() => picker.chances(count, guessed).map(barView))) || [],
    }));
    return {
      field: picker.field,
      rows,
      columns: rows.find(({ bars }) => bars.length)?.bars.map(({ label }) => label) ?? [],
    };
  }

  private async content(view: View, began: number) {
    const { rules, screen } = this.state;
    const guessed = view.known();
    const seen = { ...view, table: guessed, figure: guessed.find(this.state.who) };
    // Odds for choices that the rules refuse are simply not shown.
    const odds = seesOdds() ? oddsView(unlessRefused(() => screen.odds?.(seen))) : null;
    const picker = this.pickerView(view, guessed);
    const plan = this.plan.view(view);
    const own = await screen.context?.(view);
    const drawing = { picker: picker && { field: picker.field, count: this.pointedAt }, began };
    const targets = this.targetOptions(view);
    const { options = targets, ...ending } =
      (seesOdds() && this.endings.view(guessed, this.state.aimingIn(view), drawing)) || {};
    const context = { ...this.base(this.forms(view, options)), input: view.input, ...own };
    const wanted = screen.guess?.paths ?? [];
    const guesses = this.guessed(view).map((id, at) => ({
      form: `guess${at}`,
      name: shortened(view.table.figure(id).name),
      paths: (typeof wanted === "function" ? wanted(view, id) : wanted).filter((path) => !isPublicPath(rules, path)),
    }));
    const body = screen.template ? await render(screen.template, context) : "";
    return {
      ...context,
      ...ending,
      body,
      odds,
      picker,
      plan,
      guesses: guesses.filter(({ paths }) => paths.length),
    };
  }

  async html(): Promise<string> {
    const { state } = this;
    // The choices are made, so the card needn't wait while their odds are worked out again.
    if (this.sending && this.drawn) return render("shared/prompt", { ...this.drawn, busy: true });
    if (!state.isOpen && !this.sending) this.withdraw();
    const began = performance.now();
    const view = state.view();
    const content = await this.content(view, began).catch((error: unknown) => {
      // Something that the dialog is about has been deleted; the refusal below says what.
      if (error instanceof Refusal) return { gone: true };
      throw error;
    });
    const problem = state.refusal(view);
    const units = state.hasTargets && unknownUnit(state.rules);
    this.drawn = {
      ...content,
      rules: state.rules.id,
      offerText: view.offer ? localize(view.offer.prompt, currentViewer) : "",
      unitNote: typeof units === "string" ? t("prompt.unknownUnit", { units }) : "",
      problem: this.badEntry || problem?.text,
      submit: t(state.screen.submit ?? "prompt.roll"),
    };
    return render("shared/prompt", { ...this.drawn, busy: this.sending });
  }

  /** Closes a dialog whose offer has gone, and says why. */
  private withdraw(): void {
    if (this.withdrawn) return;
    this.withdrawn = true;
    const { purpose } = this.state;
    const why = "card" in purpose && whyClosed(purpose.card, purpose.offer);
    if (why) notify(why, "info");
    void this.frame.close();
  }

  private async submit(): Promise<void> {
    if (this.sending) return;
    // What was typed was refused, and rolling the old value instead would spend what the user didn't choose.
    if (this.badEntry) {
      notify(this.badEntry);
      this.badEntry = "";
      return;
    }
    this.sending = true;
    this.endings.pause();
    this.redraw();
    let message: ChatMessage | null = null;
    try {
      message = await this.state.send();
    } finally {
      this.sending = Boolean(message);
    }
    if (!message) return;
    this.sent(message);
    await this.frame.close();
  }

  protected override entered(): unknown {
    return this.queue(() => this.submit());
  }

  protected override actions(): Actions {
    const { state } = this;
    return {
      submit: () => this.submit(),
      pick: ({ path = "", count }) => {
        if (this.sending) return undefined;
        setAt(state.input, path, Number(count));
        this.badEntry = "";
        return this.submit();
      },
      ...this.plan.actions(),
      run: (data) => state.screen.handlers?.[data.run ?? ""]?.(state.view(), data),
    };
  }
}
