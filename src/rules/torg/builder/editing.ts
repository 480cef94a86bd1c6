// Changes to a build that keep its points settled, and the reasons why others aren't allowed.
import { validate, type Phrase } from "../../core";
import { ADJUSTABLE, optionShape, RANKS, SHARES, type Build, type Option, type OptionType, type Share } from "../items";
import type { Psychic } from "../stats";
import { entryOf } from "./ledger";
import { assess } from "./legality";
import { OPTIONS, RANK_HEIGHT } from "./options";

const FIRST_AMOUNTS: Partial<Record<OptionType, number>> = { areaEffect: 1, fickle: 5, unreliable: 5, difficult: 2 };

export const optionOf = (given: object): Option => validate(optionShape, given);
export const withOption = ({ base, options }: Build, ...added: Option[]): Build => ({
  base,
  options: [...options, ...added],
});

/** What a change would make illegal that wasn't already. */
export function objectionTo(before: Build, after: Build, psychic: Psychic | null): Phrase | null {
  const known = assess(before, psychic).problems;
  const fresh = assess(after, psychic).problems.filter(
    ({ option, reason }) => !known.some((old) => old.option.id === option.id && old.reason.key === reason.key),
  );
  return (fresh.find(({ option }) => !before.options.includes(option)) ?? fresh[0])?.reason ?? null;
}

/** An option in the mildest form that the build allows, or else why it allows none. */
export function startingOption(build: Build, type: OptionType, id: string, psychic: Psychic | null) {
  const { guide, limits, chart, moves } = OPTIONS[type];
  const amount = FIRST_AMOUNTS[type] ?? guide?.[0] ?? limits?.[0] ?? Number(Object.keys(chart ?? [0])[0]);
  const shorter = RANKS.filter((rank) => RANK_HEIGHT[rank] < RANK_HEIGHT[build.base.rank]).reverse();
  const ranks = type === "shorterRange" ? shorter.map((to) => ({ to })) : [];
  const [mildest = {}, ...others] = moves?.[0] === "chosen" ? ADJUSTABLE.map((stat) => ({ stat })) : ranks;
  const tryForm = (form: Partial<Option>) => {
    const option = optionOf({ id, type, amount, ...form });
    return { option, objection: objectionTo(build, balanced(withOption(build, option)), psychic) };
  };
  const first = tryForm(mildest);
  return (first.objection && others.map(tryForm).find(({ objection }) => !objection)) || first;
}

/** Trims each option's shares to its price, `first` last of all, and leaves the rest to difficulty. */
function settled(option: Option, build: Build, first?: Share): Option {
  const { settles } = OPTIONS[option.type];
  let left = Math.floor(Math.abs(entryOf(option, build).points));
  const pay = { ...option.pay, difficulty: null };
  for (const stat of new Set([...(first ? [first] : []), ...SHARES])) {
    pay[stat] = settles.includes(stat) ? Math.min(pay[stat], left) : 0;
    left -= pay[stat];
  }
  return SHARES.every((stat) => pay[stat] === option.pay[stat]) && option.pay.difficulty === null
    ? option
    : { ...option, pay };
}

export const balanced = (build: Build): Build => ({
  ...build,
  options: build.options.map((each) => settled(each, build)),
});

export function changeOption(build: Build, id: string, change: Partial<Option>, first?: Share): Build {
  const changed = { ...build, options: build.options.map((each) => (each.id === id ? { ...each, ...change } : each)) };
  return {
    ...changed,
    options: changed.options.map((each) => settled(each, changed, each.id === id ? first : undefined)),
  };
}

/** Gives one stat a share of an option's points, out of difficulty's and then the others'. */
export function changeShare(build: Build, { id, pay }: Option, stat: Share, points: number): Build {
  return changeOption(build, id, { pay: { ...pay, [stat]: Math.max(0, points) } }, stat);
}

export const withoutOption = (build: Build, id: string): Build =>
  balanced({ ...build, options: build.options.filter((each) => each.id !== id) });
