import { equal, phrase } from "../../rules/core";
import { Experiment, type Matchup } from "../../rules/lab";
import { sentence, t } from "../i18n/localize";
import { pause } from "../platform/pause";
import { openWindow, Panel, render, type Actions, type Form } from "../windows";
import { morph } from "../windows/morph";
import { CHOICES, Choices } from "./choices";
import { findingsView } from "./findings-view";

/** The longest that the page waits for us, in milliseconds, give or take one trial. */
const SLICE = 8;
const BETWEEN_DRAWINGS = 200;

/** The GM's balance lab. It plays copies of the actors, and stores nothing. */
class Lab extends Panel {
  private readonly choices = new Choices();
  private experiment: Experiment | null = null;
  /** Stands for the run under way. Replacing it ends that run. */
  private running: object | null = null;
  private begun: Promise<void> | undefined;
  private closed = false;
  private content: HTMLElement | undefined;

  override size() {
    return { width: 880, height: 640 };
  }

  protected override forms(): Record<string, Form> {
    const { value, options } = this.choices;
    const change: Form["change"] = (edit) => {
      const before = { ...value };
      edit(value);
      // Leaving a field after Enter reports it again, and that must not throw a run away.
      return equal(before, value) ? Promise.resolve() : this.start();
    };
    return { main: { shape: CHOICES, value, labels: "lab.choices", editable: true, options, change } };
  }

  async html(): Promise<string> {
    await (this.begun ??= this.start());
    const { rules, study, options } = this.choices;
    return render("lab/window", {
      ...this.base(),
      rules: rules?.id,
      severalRules: options.rules.length > 1,
      hint: rules && study && t(`${rules.id}.lab.${study.id}.hint`),
      ofPower: Boolean(study?.power),
      findings: await this.findings(),
    });
  }

  protected override listen(content: HTMLElement): void {
    super.listen((this.content = content));
  }

  private findings(): Promise<string> {
    const { experiment, running, choices } = this;
    const refused = experiment?.own.refused;
    return render("lab/findings", {
      id: this.frame.id,
      running: Boolean(running),
      progress: experiment?.progress ?? 0,
      problem: refused ? t("lab.refused", { reason: sentence(refused) }) : choices.problem,
      ...(experiment && findingsView(experiment, Boolean(running))),
    });
  }

  /** Reads the actors as they are now, and sets a run going. */
  private async start(): Promise<void> {
    const run = (this.running = {});
    this.experiment = null;
    let matchup: Matchup | null = null;
    try {
      matchup = await this.choices.matchup();
    } finally {
      if (!matchup || this.closed) this.running = null;
    }
    if (!matchup || this.running !== run) return;
    const experiment = (this.experiment = new Experiment(matchup, { ...this.choices.value }));
    void this.work(experiment, () => this.running === run)
      .catch((error: unknown) => {
        console.error(error);
        if (this.running === run) experiment.own.refused = phrase("refusal.broken");
      })
      .finally(() => {
        if (this.running !== run) return;
        this.running = null;
        this.redraw();
      });
  }

  private async work(experiment: Experiment, wanted: () => boolean): Promise<void> {
    let drawn = performance.now();
    while (wanted()) {
      const until = performance.now() + SLICE;
      do if (!experiment.advance()) return;
      while (performance.now() < until);
      if (until - drawn > BETWEEN_DRAWINGS) {
        // The findings alone, since drawing the choices again would disturb an open list.
        const html = await this.findings();
        const area = this.content?.querySelector<HTMLElement>(".lab-findings");
        if (area && wanted()) morph(area, html);
        drawn = performance.now();
      }
      await pause();
    }
  }

  end(): void {
    [this.closed, this.running] = [true, null];
  }

  protected override actions(): Actions {
    return { start: () => this.queue(() => this.start()), cancel: () => (this.running = null) };
  }
}

export function openLab(): Promise<void> {
  let lab: Lab | undefined;
  return openWindow({
    id: "lab",
    title: t("lab.title"),
    icon: "fa-flask",
    panel: (frame) => (lab = new Lab(frame)),
    onClose: () => lab?.end(),
  });
}
