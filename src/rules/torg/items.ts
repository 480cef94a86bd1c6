import { decimal, flag, group, itemShape, list, maybe, oneOf, recordFrom, text, whole, type Value } from "../core";
import { AXIOMS, depthShape, resistanceFields } from "./figure";

export const RANKS = ["self", "touch", "adds", "value", "measure"] as const;
export const ADJUSTABLE = ["effect", "range", "duration"] as const;
/** The stats that can be given a share of an option's points. Difficulty takes the rest. */
export const SHARES = ["strain", ...ADJUSTABLE] as const;
export const STATS = ["difficulty", ...SHARES] as const;
export const ENHANCEMENTS = [
  "raise",
  "share",
  "reducedStrain",
  "improvedControl",
  "areaEffect",
  "weakTrace",
  "noTrace",
  "selectiveEfficiency",
] as const;
export const LIMITATIONS = [
  "lower",
  "extraConcentration",
  "notMaintainable",
  "shorterRange",
  "increasedStrain",
  "reducedControl",
  "reducedArea",
  "strongTrace",
  "selectiveWeakness",
  "setDuration",
  "eyeContact",
  "fickle",
  "recharge",
  "unreliable",
  "difficult",
  "sideEffect",
  "uncontrollable",
  "trance",
] as const;
export const OPTION_TYPES = [...ENHANCEMENTS, ...LIMITATIONS];

export type Rank = (typeof RANKS)[number];
export type Share = (typeof SHARES)[number];
export type Stat = (typeof STATS)[number];
export type OptionType = (typeof OPTION_TYPES)[number];

export const optionTypeShape = oneOf(OPTION_TYPES, "torg.options");
export const rankShape = oneOf(RANKS, "torg.ranks");

export const optionShape = group({
  id: text(),
  type: optionTypeShape,
  /** Points, metres, rounds, seconds or a chart's row, as the type reads it. */
  amount: decimal(0, 1e10),
  stat: oneOf(ADJUSTABLE, "torg.stats"),
  to: rankShape,
  depth: depthShape,
  /** The GM's price for a selective option. */
  price: maybe(whole(0, 99)),
  /** The points that each stat settles. A null difficulty takes whatever is left. */
  pay: group({ difficulty: maybe(whole(0, 999)), ...recordFrom(SHARES, () => whole(0, 999)) }),
  switchable: flag(),
  note: text(),
});

export const baseShape = group({
  difficulty: whole(0, 99, 15),
  strain: whole(0, 99, 10),
  strainAddsEffect: flag(),
  /** Null is a variable effect value. */
  effect: maybe(whole(0, 99)),
  rank: oneOf(RANKS, "torg.ranks", "value"),
  duration: maybe(whole(0, 60)),
  radius: maybe(whole(0, 60)),
  /** Its range is itself an area around the psychic. */
  aura: flag(),
  /** It can't be ended early, even without Set Duration. */
  runsOut: flag(),
});

export const buildShape = group({ base: baseShape, options: list(optionShape) });

/** What decides how a power plays, apart from its build. */
const detailFields = {
  axiom: maybe(whole(0, 33)),
  axiomKind: oneOf(AXIOMS, "torg.axioms"),
  bonusTo: oneOf([...ADJUSTABLE, "none"], "torg.stats"),
  ...resistanceFields,
};
export const detailsShape = group(detailFields);

export const powerShape = itemShape({
  build: buildShape,
  /** An edit that awaits approval. `build` is played meanwhile. */
  draft: maybe(buildShape),
  groups: text(),
  ...detailFields,
  /** The same for an edit of the details. */
  draftDetails: maybe(detailsShape),
});

export type Details = Value<typeof detailsShape>;
export type Option = Value<typeof optionShape>;
export type Base = Value<typeof baseShape>;
export type Build = Value<typeof buildShape>;
