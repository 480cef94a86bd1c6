import { copyOf, group, list, oneOf, phrase, signed, whole, type Value } from "../../../rules/core";
import { balanced, withOption } from "../../../rules/torg/builder/editing";
import { ledgerOf } from "../../../rules/torg/builder/ledger";
import { OPTIONS, optionTerms } from "../../../rules/torg/builder/options";
import { suggest } from "../../../rules/torg/builder/suggest";
import type { Character } from "../../../rules/torg/figure";
import { LIMITATIONS, type Build, type Option } from "../../../rules/torg/items";
import { chanceToActivate } from "../../../rules/torg/odds";
import { axiomShift } from "../../../rules/torg/powers/profile";
import { percent, seesOdds, type Form } from "../../windows";
import { characterOf, designOf, psychicIn, redesign, type BuilderView } from "./draft";

const wishShape = group({
  goal: oneOf(["difficulty", "percent"], "torg.suggest.goals"),
  difficulty: whole(0, 99, 12),
  percent: whole(1, 100, 70),
  accepted: list(oneOf(LIMITATIONS, "torg.options"), [
    "extraConcentration",
    "notMaintainable",
    "increasedStrain",
    "strongTrace",
    "setDuration",
    "fickle",
    "recharge",
    "difficult",
  ]),
});

const wishOf = ({ memo }: BuilderView) => (memo.wish ??= copyOf(wishShape, {})) as Value<typeof wishShape>;

export function wishForm(view: BuilderView): Form {
  const value = wishOf(view);
  return { shape: wishShape, value, labels: "torg.suggest.wish", editable: true, change: (edit) => edit(value) };
}

/** The day's first use of a build, by a psychic who is wide awake and clear-headed unless it needs otherwise. */
export function firstUse(view: BuilderView, build: Build) {
  const character = freshOf(view);
  const shift = axiomShift(character, view.item.state);
  const built = ledgerOf(build, null).figures.difficulty;
  const difficulty = Math.max(0, built + shift);
  const canRoll = seesOdds() && psychicIn(view).adds > 0 && difficulty < 400;
  return { built, shift, difficulty, chance: canRoll ? chanceToActivate(character, { build, difficulty }) : null };
}

function freshOf(view: BuilderView): Character {
  const state = characterOf(view);
  const [shock, wounds] = [state.shock, state.wounds].map((track) => ({ ...track, value: 0 }));
  return { ...state, shock, wounds, ko: false, under: null, disorientedUntil: null } as Character;
}

function suggestionsFor(view: BuilderView): Option[][] {
  const { goal, difficulty, percent, accepted } = wishOf(view);
  const character = freshOf(view);
  return suggest({
    build: designOf(view),
    goal: goal === "percent" && seesOdds() ? { percent } : { difficulty },
    accepted,
    character,
    shift: axiomShift(character, view.item.state),
  });
}

export function adviceView(view: BuilderView, isLegal: boolean) {
  const found = isLegal ? suggestionsFor(view) : [];
  const sets = found.map((options) => {
    const build = balanced(withOption(designOf(view), ...options));
    const { built, chance } = firstUse(view, build);
    const { entries } = ledgerOf(build, null);
    const lines = entries.slice(entries.length - options.length).map(({ option, points }) => ({
      terms: optionTerms(option),
      points: signed(points),
      help: options.length < 3 && phrase(`torg.help.${option.type}`),
      needsNote: OPTIONS[option.type].noted,
    }));
    return { lines, built, chance: chance && percent(chance) };
  });
  const why = !isLegal ? "illegal" : found.length === 0 ? "none" : found[0]?.length ? null : "met";
  const seesChance = seesOdds();
  return {
    sets,
    seesChance,
    inPercent: seesChance && wishOf(view).goal === "percent",
    why: why && phrase(`torg.suggest.${why}`),
  };
}

export function applySuggestion(view: BuilderView, at: number): void {
  const options = (suggestionsFor(view)[at] ?? []).map((option) => ({ ...option, id: foundry.utils.randomID() }));
  redesign(view, balanced(withOption(designOf(view), ...options)));
}

export function acceptAll(view: BuilderView, all: boolean): void {
  wishOf(view).accepted = all ? [...LIMITATIONS] : [];
}
