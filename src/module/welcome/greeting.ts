import { refuse } from "../../rules/core";
import { t } from "../i18n/localize";
import { openWindow, Panel, render, type Actions } from "../windows";
import { allRules } from "../world/registry";
import { rulesInUse, rulesOff } from "../world/settings";
import { addDemo, demoActors } from "./demo";
import { openTour } from "./tour";

/** Where a GM chooses the world's rule sets and adds a demo. */
class Greeting extends Panel {
  private adding = false;

  override size() {
    return { width: 560 };
  }

  html(): Promise<string> {
    return render("welcome/greeting", {
      adding: this.adding,
      hasDemo: rulesInUse().some((rules) => demoActors(rules).length > 0),
      noPlayers: game.users.contents.every((user) => user.isGM),
      ruleSets: allRules().map(({ id }) => ({
        id,
        name: t(`${id}.name`),
        blurb: t(`${id}.blurb`),
        on: !rulesOff.get().includes(id),
      })),
    });
  }

  private turnOff(isOff: (id: string, wasOff: boolean) => boolean): Promise<unknown> {
    return this.queue(() => {
      const ids = allRules().map(({ id }) => id);
      const off = ids.filter((id) => isOff(id, rulesOff.get().includes(id)));
      return off.length < ids.length ? rulesOff.set(off) : refuse("welcome.keepOne");
    });
  }

  private async tour(): Promise<void> {
    await Promise.all([openTour(), this.frame.close()]);
  }

  private async demo(): Promise<void> {
    if (this.adding) return;
    this.adding = true;
    this.redraw();
    try {
      for (const rules of rulesInUse()) await addDemo(rules);
      await this.tour();
    } finally {
      this.adding = false;
    }
  }

  protected override actions(): Actions {
    return {
      toggle: ({ rules }) => this.turnOff((id, wasOff) => (id === rules ? !wasOff : wasOff)),
      only: ({ rules }) => this.turnOff((id) => id !== rules),
      demo: () => this.demo(),
      tour: () => this.tour(),
      done: () => this.frame.close(),
    };
  }
}

export const openGreeting = (): Promise<void> =>
  openWindow({ id: "welcome", title: t("welcome.title"), panel: (frame) => new Greeting(frame) });
