import {
  experienceShape,
  figureShape,
  flag,
  gauge,
  group,
  keysOf,
  list,
  maybe,
  moment,
  oneOf,
  partyFields,
  text,
  whole,
  type Value,
} from "../core";
import { SCORES, SPELLS, TRAITS } from "./charts";
import { CLASSES, moraleScore } from "./party-charts";

export const SIDES = ["party", "foes"] as const;
export type Side = (typeof SIDES)[number];

/** From 1d6 of Wisdom to 4d6. */
export const MINDS = ["lowerAnimal", "higherAnimal", "sentient", "superhuman"] as const;

export const MOST_HIT_POINTS = 999;

/** A full score of 0 hasn't been rolled yet. */
const attribute = gauge(99);
export const dice = (count: number) => ({ count: whole(0, 30, count), sides: whole(2, 100, 6), plus: whole(-99, 99) });
export const spellName = oneOf(keysOf(SPELLS), "sw.spells");
export const consequenceName = oneOf(TRAITS.consequence, "sw.consequence");

const conditions = {
  afflictions: list(group({ id: text(), name: consequenceName, until: moment() })),
  /** The powers that concentration keeps up. `id` is the item's and `subject` a figure's. */
  held: list(group({ id: text(), name: text(), power: text(), spell: maybe(spellName), subject: text() })),
  /** Whose robot it is. */
  master: maybe(group({ id: text(), name: text() })),
};

export const figure = figureShape({
  calling: oneOf([...CLASSES, "monster"], "sw.calling"),
  mind: oneOf(MINDS, "sw.mind", "sentient"),
  level: whole(0, 99, 1),
  /** Typed over the class's own. */
  save: maybe(whole(1, 30, 15)),
  /** Ascending, at full Dexterity and with no body armour. */
  armourClass: whole(0, 40, 10),
  /** Its own attack, which needs no item. */
  weapon: group({ name: text(), bonus: maybe(whole(-30, 30)), missile: flag(), ...dice(1) }),
  /** Its own attack takes its class's bonus, unless one is typed. Format 1 had no such bonus. */
  classBonus: flag(true),
  side: maybe(oneOf(SIDES, "sw.side")),
  morale: maybe(moraleScore),
  /** When its morale broke. */
  brokenAt: maybe(moment()),
  /** The experience for defeating it. */
  worth: whole(0, 1e9),
  /** When each weapon was last shot or thrown. */
  shots: list(group({ id: text(), encounter: text(), round: whole(0, 1e9) })),

  strength: attribute,
  intelligence: attribute,
  wisdom: attribute,
  dexterity: attribute,
  constitution: attribute,
  charisma: attribute,
  hitPoints: gauge(MOST_HIT_POINTS),
  /** The current and full hit points that a drained Constitution has taken, until it recovers. */
  withheld: gauge(MOST_HIT_POINTS),

  fuel: maybe(oneOf(TRAITS.fuel, "sw.fuel")),
  focus: maybe(oneOf(TRAITS.focus, "sw.focus")),
  rejuvenation: maybe(oneOf(TRAITS.rejuvenation, "sw.rejuvenation")),
  enhancer: maybe(oneOf(TRAITS.enhancer, "sw.enhancer")),
  consequence: maybe(consequenceName),
  enhancerPresent: flag(),

  experience: experienceShape,
  ...partyFields,
  /** The days that it has healed for since it last lost hit points. */
  daysHealed: whole(0, 1e12),

  ...conditions,
  /** The conditions that were ended by typing over a score, for when its old `value` is typed back. */
  beforeEdit: maybe(group({ score: oneOf(SCORES, "sw.import.stats"), value: whole(0, 999), ...conditions })),
  /** The encounter and round of its latest psychic attack. */
  attackedIn: text(),

  /** It has settled down to a rejuvenation that takes time. */
  resting: flag(),
  /** The start of the time not yet counted towards fuel, and towards Wisdom. */
  fuelSince: maybe(moment()),
  wisdomSince: maybe(moment()),
  /** When a once-a-day rejuvenation was last done. */
  rejuvenatedAt: maybe(moment()),
  /**
   * Time that its owner hasn't yet said was spent on the rejuvenation: how often that would pay, when it `last` would,
   * and the `most` of the missing fuel that was already missing then.
   */
  unclaimed: list(group({ id: text(), seconds: moment(), times: whole(0, 1e12), last: moment(), most: whole(0, 999) })),
});

export type State = Value<typeof figure>;
export type Affliction = State["afflictions"][number];
export type HeldPower = State["held"][number];
