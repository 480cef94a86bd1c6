import {
  aimedPoint,
  amount,
  areaShape,
  decimal,
  figureId,
  figureShape,
  flag,
  group,
  itemId,
  list,
  maybe,
  moment,
  oneOf,
  partyFields,
  recordFrom,
  text,
  whole,
  type Value,
} from "../core";
import { stanceFields } from "./combat/shapes";

export const ATTRIBUTES = ["dexterity", "strength", "toughness", "perception", "mind", "charisma", "spirit"] as const;
/** The skills that the rules call on. */
export const SKILLS = ["psionicManipulation", "psionicResistance", "willpower"] as const;
export const TRAITS = [...ATTRIBUTES, ...SKILLS] as const;
export const DEPTHS = ["lightTrance", "deepTrance", "lightSleep", "deepSleep"] as const;
export const AXIOMS = ["social", "tech"] as const;
export const SIDES = ["heroes", "villains"] as const;

type Attribute = (typeof ATTRIBUTES)[number];
export type Skill = (typeof SKILLS)[number];
export type Trait = Attribute | Skill;
export type Depth = (typeof DEPTHS)[number];
export type Side = (typeof SIDES)[number];

export const SKILL_ATTRIBUTES: Readonly<Record<Skill, Attribute>> = {
  psionicManipulation: "perception",
  psionicResistance: "mind",
  willpower: "mind",
};

export const isSkill = (trait: Trait): trait is Skill => trait in SKILL_ATTRIBUTES;

const count = whole(0, 1e12);
const resultPoints = whole(-1e6, 1e6);
export const depthShape = oneOf(DEPTHS, "torg.depths");
export const sideShape = oneOf(SIDES, "torg.sides");
export const modifierShape = whole(-99, 99);

export const resistanceFields = {
  resistedBy: oneOf(["none", ...TRAITS], "torg.traits"),
  /** A skill that a target who has it resists with instead. */
  resistSkill: text(),
  /** Whether the effect value is a damage total for those of whom the power takes hold. */
  damage: oneOf(["none", "physical", "ignoresArmour"], "torg.damageKinds"),
};

/** What the psychic chooses for one use. */
export const useShape = group({
  power: itemId("power"),
  targets: list(figureId()),
  /** The centre of its area. Without one, that is at the targets, or else where the psychic stands. */
  at: aimedPoint(),
  /** Those whom its area leaves alone. */
  spared: list(figureId()),
  shared: figureId(),
  effect: maybe(whole(0, 198)),
  rounds: whole(1, 8640),
  modifier: modifierShape,
  /** For what a power's own text charges, such as Levitation's sideways speed. */
  extraStrain: whole(0, 99),
  /** Ids of the switchable enhancements turned off, and of the selective options that apply. */
  off: list(text()),
  applies: list(text()),
  /** For Sense Trace: whose trace, and which. */
  traced: figureId(),
  trace: text(),
});

/** A power's area on the map. */
export const zoneShape = group({
  area: areaShape,
  /** In metres. */
  radius: decimal(0, 1e15),
  /** It goes where the psychic goes. */
  carried: flag(),
  /** It picks whoever is in it. Otherwise it is only shown. */
  catches: flag(),
  needsSight: flag(),
  resistance: group(resistanceFields),
  spared: list(text()),
  /** Those whom it has caught so far. */
  targets: list(text()),
});

export const runningShape = group({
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
  zone: maybe(zoneShape),
});

const outbreakShape = group({
  /** The power's. */
  id: text(),
  name: text(),
  difficulty: count,
  strain: count,
  recharge: decimal(0, 1e10),
  seconds: maybe(decimal(0, 1e12)),
  /** Of its area round the psychic, in metres. */
  radius: maybe(decimal(0, 1e15)),
  strainedAt: moment(),
  checkAt: moment(),
});

const healingCount = group({ healingSince: partyFields.healingSince });

export const characterShape = figureShape({
  side: sideShape,
  attributes: group(recordFrom(ATTRIBUTES, () => whole(0, 99, 8))),
  /** `value` follows from the adds, and is stored for stat blocks. */
  skills: group(recordFrom(SKILLS, () => group({ adds: whole(0, 99), value: maybe(whole(0, 198)) }))),
  otherSkills: list(
    group({ id: text(), name: text(), attribute: oneOf(ATTRIBUTES, "torg.traits"), adds: whole(0, 99) }),
  ),
  /** `skill` is the id of one of `otherSkills`. `name` is that of a type of thing, or of the one trademark item. */
  specialisations: list(group({ id: text(), skill: text(), name: text(), trademark: flag() })),
  rated: flag(true),
  possibilities: amount(0, 999),
  ...partyFields,
  ...stanceFields,
  axioms: group(recordFrom(AXIOMS, () => maybe(whole(0, 33)))),
  shock: group({ value: amount(0, 999), max: whole(0, 99, 8) }),
  wounds: group({ value: amount(0, 4), max: whole(4, 4) }),
  k: flag(),
  o: flag(),
  ko: flag(),
  knockedDown: flag(),
  /** Shock, the O and the K each heal by a count of their own. `healingSince` is the count for wounds. */
  recovery: group({ shock: healingCount, o: healingCount, k: healingCount }),
  bleedingSince: maybe(moment()),
  diedAt: maybe(moment()),
  /** What medicine adds to the next roll for wounds. Null until someone has tried. */
  care: maybe(whole(0, 99)),
  /** By power, and stored here so that no edit of the power resets it. */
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
  /** The use that it is concentrating on. `told` is set once its owner has been asked to roll. */
  focus: maybe(group({ name: text(), use: useShape, ends: moment(), told: flag(), overruled: flag() })),
  /** Its trance or sleep. */
  under: maybe(
    group({
      depth: depthShape,
      from: moment(),
      /** The powers already tried in this sleep. */
      tried: list(text()),
      /** The result points of the willpower check made before this sleep, if there was one. */
      willpower: maybe(resultPoints),
      stirsAt: moment(),
      wakesAt: maybe(moment()),
    }),
  ),
  /** The result points of a willpower check for a sleep that was broken off before it came. They stand for the next. */
  keptWillpower: maybe(resultPoints),
  /** The powers already tried since it was knocked out. */
  triedWhileOut: list(text()),
  disorientedUntil: maybe(moment()),
  traces: list(group({ id: text(), name: text(), time: moment(), modifier: whole(-99, 99) })),
  /** When it was last known to be up and about, while it has anything to sleep off. */
  awakeAt: maybe(moment()),
});

export type Character = Value<typeof characterShape>;
export type OtherSkill = Character["otherSkills"][number];
export type Specialisation = Character["specialisations"][number];
export type Use = Value<typeof useShape>;
export type PowerZone = Value<typeof zoneShape>;
export type Resistance = PowerZone["resistance"];
export type Running = Value<typeof runningShape>;
export type Outbreak = Value<typeof outbreakShape>;
