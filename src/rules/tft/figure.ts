import { amount, figureShape, flag, gauge, group, list, maybe, moment, oneOf, text, whole, type Value } from "../core";
import { experienceShape, partyFields } from "../core";
import { boostFields, damageFields } from "./items";

const MINDS = ["alert", "asleep", "meditating", "inPain", "excited"] as const;
export const CONDITIONS = ["dizzy", "barred", "paralysed", "reeling", "struggling", "boosted"] as const;

const score = (initial: number) => whole(0, 99, initial);

export const conditionShape = group({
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
export type Condition = Value<typeof conditionShape>;

export const figure = figureShape({
  st: gauge(999, 10, -999),
  dx: score(10),
  adjDx: whole(-99, 99, 10),
  iq: score(10),
  ma: score(10),
  damage: group({ ...damageFields, bonus: whole(-20, 50, -2), missile: flag() }),
  armour: score(0),
  /** What its armour items come to: the hits that its suit and its shields stop, their DX, and the suit's MA. */
  worn: group({ suit: maybe(score(0)), front: score(0), rear: score(0), dx: whole(-99, 99), ma: maybe(score(0)) }),
  race: text(),
  side: text(),
  mind: oneOf(MINDS, "tft.minds"),
  talent: whole(0, 4),
  psi: score(0),
  pool: gauge(999),
  /** Replaces the worked-out size of the pool. */
  poolSize: maybe(whole(0, 999)),
  /** The points of a part-spent pool that an edit has made too small for them. Typing the old score back restores them. */
  poolBeforeEdit: maybe(whole(0, 999)),
  maxIq: amount(0, 99, 45),
  resting: flag(true),
  fallen: flag(),
  conditions: list(conditionShape),
  /** Hits taken in one turn, and that turn's time. */
  hits: amount(0, 9999),
  hitAt: maybe(moment()),
  /** The ST that the turn has accounted for. Less on the sheet is damage from outside the rules. */
  countedSt: maybe(amount(-999, 999)),
  /** How many such edits there have been, which gives each its own name. */
  edits: whole(0, 1e9),
  restingSince: maybe(moment()),
  /** How many of its wounds a Physicker has seen to, and can do no more for. */
  treated: whole(0, 9999),
  experience: experienceShape,
  ...partyFields,
});
export type State = Value<typeof figure>;
