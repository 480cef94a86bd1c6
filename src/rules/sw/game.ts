import {
  figureShape,
  flag,
  gauge,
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
  type Table,
  type Value,
} from "../core";
import { keysOf, TRAITS } from "./charts";
import { BONUS_TABLES, CLASSES, SPELLS } from "./white-box";

export const SIDES = ["party", "foes"] as const;
/** From 1d6 of Wisdom to 4d6. */
export const MINDS = ["lowerAnimal", "higherAnimal", "sentient", "superhuman"] as const;

/** A full score of 0 hasn't been rolled yet. */
const attribute = gauge(99);
const dice = (count: number) => ({ count: whole(0, 30, count), sides: whole(2, 100, 6), plus: whole(-99, 99) });
export const spellName = oneOf(keysOf(SPELLS), "sw.spells");
export const consequenceName = oneOf(TRAITS.consequence, "sw.consequence");

export const figure = figureShape({
  calling: oneOf([...keysOf(CLASSES), "monster"], "sw.calling"),
  mind: oneOf(MINDS, "sw.mind", "sentient"),
  level: whole(0, 99, 1),
  /** Typed over the class's own. */
  save: maybe(whole(1, 30, 15)),
  /** Ascending, and at full Dexterity. */
  armourClass: whole(0, 40, 10),
  weapon: group({ name: text(), bonus: maybe(whole(-30, 30)), missile: flag(), ...dice(1) }),
  side: maybe(oneOf(SIDES, "sw.side")),

  strength: attribute,
  intelligence: attribute,
  wisdom: attribute,
  dexterity: attribute,
  constitution: attribute,
  charisma: attribute,
  hitPoints: gauge(999),

  fuel: maybe(oneOf(TRAITS.fuel, "sw.fuel")),
  focus: maybe(oneOf(TRAITS.focus, "sw.focus")),
  rejuvenation: maybe(oneOf(TRAITS.rejuvenation, "sw.rejuvenation")),
  enhancer: maybe(oneOf(TRAITS.enhancer, "sw.enhancer")),
  consequence: maybe(consequenceName),
  enhancerPresent: flag(),

  afflictions: list(group({ id: text(), name: consequenceName, until: moment() })),
  /** The powers that concentration keeps up. `id` is the item's and `subject` a figure's. */
  held: list(group({ id: text(), name: text(), power: text(), spell: maybe(spellName), subject: text() })),
  /** Whose robot it is. */
  master: maybe(group({ id: text(), name: text() })),
  /** The encounter and round of its latest psychic attack. */
  attackedIn: text(),

  /** It has settled down to a rejuvenation that takes time. */
  resting: flag(),
  /** The start of the time not yet counted towards fuel, and towards Wisdom. */
  fuelSince: maybe(moment()),
  wisdomSince: maybe(moment()),
  /** When a once-a-day rejuvenation was last done. */
  rejuvenatedAt: maybe(moment()),
});

export const power = itemShape({
  spells: list(spellName),
  resisted: flag(true),
  sustained: flag(true),
  /** For a referee who gives a power dice of its own. */
  dice: group({ ...dice(0), does: oneOf(["show", "damage", "heal"], "sw.does") }),
});

/** Each side's d6, how many sides have had their turn, and the figures that have ended their own. */
export const encounter = group({ party: whole(0, 6), foes: whole(0, 6), done: whole(0, 1), ended: list(text()) });
export const settings = group({ bonusTable: oneOf(keysOf(BONUS_TABLES), "sw.bonusTable") });

export type State = Value<typeof figure>;
export type Power = Value<typeof power>;

export interface Sw {
  figure: State;
  items: { power: Power };
  encounter: Value<typeof encounter>;
  settings: Value<typeof settings>;
  event: never;
}
export type SwTable = Table<Sw>;
export type SwFigure = Figure<Sw>;

export const { action, gmAction, oldStage, ruleSet } = rulesOf<Sw>();

/** What any d20 may be adjusted by. `impaired` accepts the penalty for double vision or blindness. */
export const adjustments = { modifier: whole(-30, 30), impaired: flag() };
export interface Adjustments {
  modifier: number;
  impaired: boolean;
}
