import { t } from "../i18n/localize";
import { nameOf, pictureOf } from "../world/identity";
import { Panel, type Actions, type Frame } from "./panel";
import { render } from "./templates";
import { openWindow } from "./window";

class Chooser extends Panel {
  constructor(
    frame: Frame,
    private readonly actors: readonly Actor[],
    private readonly chosen: (actor: Actor | undefined) => void,
  ) {
    super(frame);
  }

  override size() {
    return { width: 300 };
  }

  html(): Promise<string> {
    return render("shared/chooser", {
      actors: this.actors.map((actor) => ({ name: nameOf(actor), img: pictureOf(actor) })),
    });
  }

  protected override actions(): Actions {
    return {
      choose: ({ index }) => {
        this.chosen(this.actors[Number(index)]);
        return this.frame.close();
      },
    };
  }
}

/** Asks which character something is for. Undefined if the window is closed. */
export function chooseActor(what: string, actors: readonly Actor[]): Promise<Actor | undefined> {
  return new Promise((resolve, reject) => {
    openWindow({
      id: `chooser-${foundry.utils.randomID()}`,
      title: t("identity.who", { name: what }),
      panel: (frame) => new Chooser(frame, actors, resolve),
      onClose: () => resolve(undefined),
    }).catch(reject);
  });
}
