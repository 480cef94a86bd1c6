import {
  amount,
  decimal,
  figureShape,
  flag,
  group,
  itemShape,
  list,
  maybe,
  moment,
  oneOf,
  rulesOf,
  text,
  whole,
  type Figure,
  type Item,
  type Table,
  type Value,
} from "../core";

export const ATTRIBUTES = ["dexterity", "strength", "toughness", "perception", "mind", "charisma", "spirit"] as const;
/** The skills that the rules call on, each with its attribute. */
export const SKILLS = { psionicManipulation: "perception", psionicResistance: "mind", willpower: "mind" } as const;
export const TRAITS = [...ATTRIBUTES, "psionicManipulation", "psionicResistance", "willpower"] as const;
export const RANKS = ["self", "touch", "adds", "value", "measure"] as const;
export const DEPTHS = ["lightTrance", "deepTrance", "lightSleep", "deepSleep"] as const;
export const SIDES = ["heroes", "villains"] as const;
export const ADJUSTABLE = ["effect", "range", "duration"] as const;
export const STATS = ["difficulty", "strain", ...ADJUSTABLE] as const;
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

export type Attribute = (typeof ATTRIBUTES)[number];
export type Skill = keyof typeof SKILLS;
export type Trait = Attribute | Skill;
export type Rank = (typeof RANKS)[number];
export type Depth = (typeof DEPTHS)[number];
export type Side = (typeof SIDES)[number];
export type Stat = (typeof STATS)[number];
export type OptionType = (typeof OPTION_TYPES)[number];

const each = <const K extends string, S>(keys: readonly K[], shape: S) =>
  Object.fromEntries(keys.map((key) => [key, shape])) as Record<K, S>;
const count = whole(0, 1e12);
export const depth = oneOf(DEPTHS, "torg.depths");
export const side = oneOf(SIDES, "torg.sides");
export const modifier = whole(-99, 99);

export const optionShape = group({
  id: text(),
  type: oneOf(OPTION_TYPES, "torg.options"),
  /** Points, metres, rounds, seconds or a table's row, as the type reads it. */
  amount: decimal(0, 1e10),
  stat: oneOf(ADJUSTABLE, "torg.stats"),
  to: oneOf(RANKS, "torg.ranks"),
  depth,
  /** The GM's price for a selective option. */
  price: maybe(whole(0, 99)),
  /** The points that each stat settles. A null difficulty takes whatever is left. */
  pay: group({ difficulty: maybe(whole(0, 999)), ...each(["strain", ...ADJUSTABLE], whole(0, 999)) }),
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

export const powerShape = itemShape({
  build: buildShape,
  /** An edit that awaits approval. `build` is played meanwhile. */
  draft: maybe(buildShape),
  groups: text(),
  axiom: maybe(whole(0, 33)),
  axiomKind: oneOf(["social", "tech"], "torg.axioms"),
  bonusTo: oneOf([...ADJUSTABLE, "none"], "torg.stats"),
  resistedBy: oneOf(["none", ...TRAITS], "torg.traits"),
  /** A skill that a target who has it resists with instead. */
  resistSkill: text(),
});

/** What the psychic chooses for one use. */
export const useShape = group({
  power: text(),
  targets: list(text()),
  shared: text(),
  effect: maybe(whole(0, 198)),
  rounds: whole(1, 8640),
  modifier,
  /** For what a power's own text charges, such as Levitation's sideways speed. */
  extraStrain: whole(0, 99),
  /** Ids of the switchable enhancements turned off, and of the selective options that apply. */
  off: list(text()),
  applies: list(text()),
  /** For Sense Trace: whose trace, and which. */
  traced: text(),
  trace: text(),
});

const runningShape = group({
  id: text(),
  power: text(),
  name: text(),
  ends: moment(),
  seconds: decimal(0, 1e12),
  effect: count,
  strain: count,
  recharge: decimal(0, 1e10),
  maintainable: flag(),
  runsOut: flag(),
});

const outbreakShape = group({
  /** The power's. */
  id: text(),
  name: text(),
  difficulty: count,
  strain: count,
  recharge: decimal(0, 1e10),
  seconds: maybe(decimal(0, 1e12)),
  strainedAt: moment(),
  checkAt: moment(),
});

export const figure = figureShape({
  side,
  attributes: group(each(ATTRIBUTES, whole(0, 99, 8))),
  /** `value` follows from the adds, and is kept for stat blocks. */
  skills: group(each(Object.keys(SKILLS) as Skill[], group({ adds: whole(0, 99), value: maybe(whole(0, 198)) }))),
  otherSkills: list(
    group({ id: text(), name: text(), attribute: oneOf(ATTRIBUTES, "torg.traits"), adds: whole(0, 99) }),
  ),
  rated: flag(true),
  possibilities: amount(0, 999),
  axioms: group(each(["social", "tech"], maybe(whole(0, 33)))),
  shock: group({ value: amount(0, 999), max: whole(0, 99, 8) }),
  wounds: group({ value: amount(0, 4), max: whole(4, 4) }),
  k: flag(),
  o: flag(),
  ko: flag(),
  knockedDown: flag(),
  /** By power, and kept here so that no edit of the power resets it. */
  usage: list(
    group({
      id: text(),
      today: amount(0, 1e6),
      rechargedAt: maybe(moment()),
      lockedUntil: maybe(moment()),
      balkedAt: maybe(moment()),
    }),
  ),
  running: list(runningShape),
  outbreaks: list(outbreakShape),
  focus: maybe(group({ name: text(), use: useShape, ends: moment(), told: flag() })),
  under: maybe(
    group({
      depth,
      from: moment(),
      /** The powers already tried in this sleep. */
      tried: list(text()),
      stirsAt: moment(),
      wakesAt: maybe(moment()),
    }),
  ),
  disorientedUntil: maybe(moment()),
  traces: list(group({ id: text(), name: text(), time: moment(), modifier: whole(-99, 99) })),
  /** When it was last known to be up and about, while it has anything to sleep off. */
  awakeAt: maybe(moment()),
});

/** `ended` has the figures that have ended their own turn in this round. */
export const encounter = group({ first: side, turn: whole(0, 2), ended: list(text()) });
export const settings = group({ approval: flag(true) });

export interface Torg {
  figure: Value<typeof figure>;
  items: { power: Value<typeof powerShape> };
  encounter: Value<typeof encounter>;
  settings: Value<typeof settings>;
  event: never;
}

export type Character = Torg["figure"];
export type TorgFigure = Figure<Torg>;
export type TorgTable = Table<Torg>;
export type Power = Item<Torg, "power">;
export type Option = Value<typeof optionShape>;
export type Base = Value<typeof baseShape>;
export type Build = Value<typeof buildShape>;
export type Use = Value<typeof useShape>;
export type Running = Value<typeof runningShape>;
export type Outbreak = Value<typeof outbreakShape>;

export const { action, gmAction, oldStage, ruleSet } = rulesOf<Torg>();
