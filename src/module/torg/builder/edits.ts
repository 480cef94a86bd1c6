// What the buttons of the Options page do to the draft.
import { Refusal, validate, type Phrase } from "../../../rules/core";
import {
  balanced,
  changeOption,
  changeShare,
  objectionTo,
  startingOption,
  withOption,
  withoutOption,
} from "../../../rules/torg/builder/editing";
import { optionTypeShape, type Build } from "../../../rules/torg/items";
import type { Handlers } from "../../windows";
import { draftOf, saveDraft, shareNamed, type BuilderView } from "./draft";
import { nextAmount, picksOf } from "./option-card";
import { psychicIn } from "./psychic";

function refuseIf(objection: Phrase | null): void {
  if (objection) throw new Refusal(objection);
}

function saveIfAllowed(view: BuilderView, after: Build): void {
  refuseIf(objectionTo(draftOf(view), after, psychicIn(view)));
  saveDraft(view, after);
}

const optionIn = (view: BuilderView, id?: string) => draftOf(view).options.find((option) => option.id === id);

export const optionHandlers: Handlers<BuilderView> = {
  add(view, data) {
    const build = draftOf(view);
    const type = validate(optionTypeShape, data.type);
    const { option, objection } = startingOption(build, type, foundry.utils.randomID(), psychicIn(view));
    refuseIf(objection);
    saveDraft(view, balanced(withOption(build, option)));
  },
  remove: (view, { option = "" }) => saveDraft(view, withoutOption(draftOf(view), option)),
  pick(view, data) {
    const option = optionIn(view, data.option);
    const change = option && picksOf(option)[Number(data.pick)]?.change;
    if (option && change) saveIfAllowed(view, changeOption(draftOf(view), option.id, change));
  },
  /** Raises or lowers one of an option's shares, or else its amount. */
  adjust(view, data) {
    const option = optionIn(view, data.option);
    if (!option) return;
    const [build, share, by] = [draftOf(view), shareNamed(data.adjusts), Number(data.by)];
    if (share) saveIfAllowed(view, changeShare(build, option, share, option.pay[share] + by));
    else saveIfAllowed(view, changeOption(build, option.id, { amount: nextAmount(option, by) }));
  },
};
