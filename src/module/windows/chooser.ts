import { t } from "../i18n/localize";
import { nameOf, pictureOf } from "../world/identity";
import { Panel, type Actions, type Frame } from "./panel";
import { render } from "./templates";
import { openWindow } from "./window";

interface Option {
  name: string;
  img: string | null | undefined;
}

class Chooser extends Panel {
  constructor(
    frame: Frame,
    private readonly options: () => Option[],
    private readonly chosen: (index: number) => void,
  ) {
    super(frame);
  }

  override size() {
    return { width: 300 };
  }

  html(): Promise<string> {
    return render("shared/chooser", { options: this.options() });
  }

  protected override actions(): Actions {
    return {
      choose: ({ index }) => {
        this.chosen(Number(index));
        return this.frame.close();
      },
    };
  }
}

/** Asks for one of several things. Undefined if the window is closed. */
export function choose<T>(title: string, all: readonly T[], optionOf: (each: T) => Option): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    openWindow({
      id: `chooser-${foundry.utils.randomID()}`,
      title,
      panel: (frame) =>
        new Chooser(
          frame,
          () => all.map(optionOf),
          (index) => resolve(all[index]),
        ),
      onClose: () => resolve(undefined),
    }).catch(reject);
  });
}

/** Asks which character something is for. */
export const chooseActor = (what: string, actors: readonly Actor[]): Promise<Actor | undefined> =>
  choose(t("identity.who", { name: what }), actors, (actor) => ({ name: nameOf(actor), img: pictureOf(actor) }));
