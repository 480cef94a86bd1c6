import { copyOf, equal, validate } from "../../../rules/core";
import type { TorgRules } from "../../../rules/torg";
import { balanced, changeOption } from "../../../rules/torg/builder/editing";
import { buildShape, SHARES, type Build, type Share } from "../../../rules/torg/items";
import { windowState, type Form, type ItemView } from "../../windows";

export type BuilderView = ItemView<TorgRules, "power">;

interface Saving {
  /** The latest edit, until it is stored. */
  unsaved: Build | null;
  /** Settles once every edit so far is stored. */
  done: Promise<void>;
}

const savingIn = windowState((): Saving => ({ unsaved: null, done: Promise.resolve() }));

/** The build that the window shows. Until it is edited, that is the one in play. */
export const draftOf = (view: BuilderView): Build =>
  savingIn(view).unsaved ?? view.item.state.draft ?? view.item.state.build;

/** Shows an edit at once and stores it, so that it outlives the window and anyone's update. */
export function saveDraft(view: BuilderView, edited: Build): void {
  const saving = savingIn(view);
  const build = (saving.unsaved = validate(buildShape, edited));
  saving.done = saving.done.then(async () => {
    if (saving.unsaved !== build) return;
    await view.edit((state) => (state.draft = equal(build, state.build) ? null : build)).catch(console.error);
    if (saving.unsaved === build) saving.unsaved = null;
    view.redraw();
  });
}

export const draftSaved = (view: BuilderView): Promise<void> => savingIn(view).done;

export const shareNamed = (name?: string): Share | undefined => SHARES.find((share) => share === name);

export function draftForm(view: BuilderView): Form {
  return {
    shape: buildShape,
    value: draftOf(view),
    labels: "torg.itemFields.power.build",
    editable: view.editable,
    change(edit, path) {
      const build = copyOf(buildShape, draftOf(view));
      edit(build);
      // A share's path is `options.INDEX.pay.STAT`.
      const [, at, , stat] = path.split(".");
      const option = build.options[Number(at)];
      saveDraft(view, option ? changeOption(build, option.id, {}, shareNamed(stat)) : balanced(build));
    },
  };
}
