import {
  amount,
  decimal,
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
import { attackCard, attackFields, damageFields, defenceCard, defenceFields } from "./items";
import { matrixShape } from "./charts";

export const TURN_SECONDS = 5;
export const MINDS = ["alert", "asleep", "meditating", "inPain", "excited"] as const;
export const CONDITIONS = ["dizzy", "barred", "paralysed", "reeling", "boosted"] as const;

const score = (initial: number) => whole(0, 99, initial);
const boostFields = { iq: whole(-20, 20), psi: whole(-20, 20), pool: whole(-99, 99), range: whole(-99, 99) };

const condition = group({
  id: text(),
  kind: oneOf(CONDITIONS, "tft.status"),
  /** The boost's item, or the paralysed defence's line, and its name. */
  of: text(),
  name: text(),
  /** What it takes from adjDX and, for dizziness, from a Battle of Wills. */
  penalty: whole(0, 200),
  ...boostFields,
  until: maybe(moment()),
});

export const figure = figureShape({
  st: gauge(999, 10, -999),
  dx: score(10),
  adjDx: score(10),
  iq: score(10),
  ma: score(10),
  damage: group({ ...damageFields, bonus: whole(-20, 50, -2) }),
  armour: score(0),
  race: text(),
  side: text(),
  mind: oneOf(MINDS, "tft.minds"),
  talent: whole(0, 4),
  psi: score(0),
  pool: gauge(999),
  /** Replaces the worked-out size of the pool. */
  poolSize: maybe(whole(0, 999)),
  maxIq: amount(0, 99, 45),
  resting: flag(true),
  fallen: flag(),
  conditions: list(condition),
  /** Hits taken this turn. */
  hits: amount(0, 9999),
  /** The ST that the turn has accounted for. Less on the sheet is damage from outside the rules. */
  countedSt: maybe(amount(-999, 999)),
  /** How many such edits there have been, which gives each its own name. */
  edits: whole(0, 1e9),
  restingSince: maybe(moment()),
});

export const items = {
  attack: itemShape({ ...attackFields, variantOf: text() }),
  defence: itemShape(defenceFields),
  weapon: itemShape(damageFields),
  boost: itemShape({
    source: oneOf(["device", "drug", "alien"], "tft.sources"),
    ...boostFields,
    minutes: whole(0, 100_000),
  }),
};

const ATTACK_STATES = [
  "none",
  "faceDown",
  "called",
  "shown",
  "made",
  "aborted",
  "fizzling",
  "fizzled",
  "bluffed",
  "forfeited",
] as const;
const slot = () => maybe(decimal(-999, 999));

/** One figure's part in a turn. Every player can read all of it. */
export const seat = group({
  id: text(),
  /** The figures on whom it has laid a card. */
  laid: list(text()),
  attackSeal: text(),
  defenceSeal: text(),
  attack: oneOf(ATTACK_STATES, "tft.attackStates"),
  defence: oneOf(["unused", "paid", "unaffordable", "none"], "tft.defenceStates"),
  attackCard: maybe(attackCard),
  defenceCard: maybe(defenceCard),
  /** `blank` is a victim who had no pool once the slot's attacks were paid. */
  victims: list(group({ id: text(), blank: maybe(flag()), beaten: maybe(flag()) })),
  /** The slot of the damage that fizzles its attack. */
  hurtAt: slot(),
  /** A shown bluffer acts no earlier than this. */
  freedAt: slot(),
  /** Its place and adjDX, once they can no longer change. */
  held: maybe(group({ at: decimal(-999, 999), dx: whole(-999, 999) })),
  /** The faces that it rolled to break ties. */
  tieDice: text(),
  /** Its area attack is shown, and it has yet to say who is inside. */
  aiming: flag(),
  /** What the table has learned: its latest attack and defence by name, its bluffs, and the IQ at which it was listed. */
  tells: group({ attack: text(), defence: text(), bluffs: whole(0, 1e9), iq: maybe(whole(0, 9999)) }),
  ran: flag(),
  done: flag(),
  /** How many were done, itself included, when it ended its turn without acting. */
  passedAs: whole(0, 1e6),
});

export const encounter = group({
  turn: whole(0, 1e9),
  phase: oneOf(["idle", "planning", "moving", "acting"], "tft.phases"),
  seats: list(seat),
  /** Last turn's attack seals, by which a planner finds last turn's plans. */
  earlier: list(text()),
});

export const settings = group({ tieDie: flag(), matrix: matrixShape });

export interface Tft {
  figure: Value<typeof figure>;
  items: { [K in keyof typeof items]: Value<(typeof items)[K]> };
  encounter: Value<typeof encounter>;
  settings: Value<typeof settings>;
  event: never;
}
export type State = Tft["figure"];
export type Condition = Value<typeof condition>;
export type Seat = Value<typeof seat>;
export type TftFigure = Figure<Tft>;
export type TftTable = Table<Tft>;

export const { action, gmAction, oldStage, ruleSet } = rulesOf<Tft>();
export const conditionShape = condition;
