import {
  amount,
  decimal,
  experienceShape,
  figureShape,
  flag,
  gauge,
  group,
  initialOf,
  list,
  maybe,
  oneOf,
  partyFields,
  pool,
  text,
  whole,
  type Value,
} from "../core";
import { armourSave } from "./armour";
import { battleFields, recordFields } from "./campaign/record";
import { MOST_DICE, MOST_MASTERY } from "./dice/power-dice";
import { stat } from "./fighters/characteristics";
import { BENEFITS, profile, zoneKind } from "./items";

const ids = list(text());

/** An activation, or some actions out of sequence. */
const turn = group({
  actions: amount(0, 99),
  /** The actions and powers that can't be repeated. */
  used: ids,
  /** Whoever runs it in the fighter's place. */
  by: text(),
  /** That is a friend, so the fighter's own player may act too. */
  shared: flag(),
  /** It goes on though that one is out of play, as for Insanity, or a psyker whom its own Perils removed. */
  outlasts: flag(),
  /** A zone has taken one of its actions. */
  slowed: flag(),
  pinAfter: flag(),
  sanityTest: flag(),
  /** It is part of a mob's attack, which says who is next when all have finished. */
  inMob: flag(),
});
export type Turn = Value<typeof turn>;

export const newTurn = (given: Partial<Turn>): Turn => ({ ...initialOf(turn), ...given });

/** How far a token may be moved for what has been paid, and how far it has gone. It outlasts a turn, which ends with its last action. */
const movement = group({
  allowed: decimal(0, 1e4),
  gone: decimal(0, 1e4),
  /** The Move actions that have paid for it, which count towards a Charge. */
  moves: whole(0, 99),
  /** It is a Charge whose free Fight is still to be offered. */
  charging: flag(),
  /** The latest activation's place when an action paid for it. The next activation then ends it. */
  after: maybe(whole(0, 1e6)),
  /** A card has said that the token went further. */
  warned: flag(),
});
export type Movement = Value<typeof movement>;

export const newMovement = (given: Partial<Movement> = {}): Movement => ({ ...initialOf(movement), ...given });

export const effect = group({
  id: text(),
  /** The maintained power that it goes with. With none, it lasts the game. */
  cast: text(),
  caster: text(),
  name: text(),
  kind: oneOf(["modifier", ...BENEFITS], "necromunda.token"),
  stat,
  /** Above zero is better, also for a target number. */
  amount: whole(-200, 200),
  profile: maybe(profile),
});
export type Effect = Value<typeof effect>;

const maintained = group({
  id: text(),
  power: text(),
  name: text(),
  total: whole(0, 200),
  disruptable: flag(),
  absorbing: flag(),
  targets: ids,
  /** Those who have tried to Disrupt it this round. */
  tried: ids,
  zone: maybe(
    group({
      kind: zoneKind,
      radius: decimal(0, 400),
      /** Those whom the GM put in or out against the tape measure. */
      corrected: ids,
      profile,
    }),
  ),
});
export type Maintained = Value<typeof maintained>;

const status = oneOf(["active", "engaged", "pinned", "seriouslyInjured", "outOfAction"], "necromunda.status");

/** All that "End game" clears. */
export const inGame = {
  fleshWounds: amount(0, 30),
  status,
  /** The status that it had until an edit took its last Toughness. */
  formerStatus: maybe(status),
  broken: flag(),
  insane: flag(),
  blaze: flag(),
  possessed: flag(),
  concentrating: flag(),
  /** Its last action was to Aim. See `combat/aiming.ts`. */
  aiming: flag(),
  /** It is Seriously Injured by a Web. If it goes Out of Action so, it is only Out Cold. */
  webbed: flag(),
  /** Its side has failed a Bottle check. */
  bottled: flag(),
  /** It is Out of Action only because it has left the battlefield, and so has no Lasting Injury. */
  fled: flag(),
  /** It has just fallen, and its friends have yet to test their nerve. */
  casualty: flag(),
  /** These two last the round. */
  concussed: flag(),
  disarmed: flag(),
  rerolls: amount(0, 99),
  /** Those in base contact. See `fighters/engagement.ts`. */
  foes: ids,
  effects: list(effect),
  maintained: list(maintained),

  ready: flag(true),
  /** Its place among this round's activations, from which the turn follows. */
  activated: whole(0, 1e6),
  grouped: flag(),
  activation: maybe(turn),
  /** Actions out of sequence, which leave the Ready marker alone. */
  borrowed: maybe(turn),
  /** Only on a map. See `fighters/movement.ts`. */
  movement: maybe(movement),
  /** A turn that was ended with actions left, as Previous Turn would give it back. */
  ended: maybe(
    group({
      /** Its place among the turns so ended, and the latest activation's at the time. */
      place: whole(0, 1e6),
      after: whole(0, 1e6),
      /** With neither of these, the fighter was still Ready. */
      activation: maybe(turn),
      borrowed: maybe(turn),
      grouped: flag(),
      gifted: ids,
    }),
  ),
  /** Those to whom it has channelled a die in this activation. */
  gifted: ids,
  /** The friend whose eyes it uses through Psychic Link. */
  link: text(),

  ...battleFields,
  /**
   * Start game has `started` it, and a round has `begun` it. `spent` has the pre-game powers that the fighter has tried,
   * and the once-per-target powers that it has had.
   */
  game: group({ started: flag(), begun: flag(), perilsRolled: flag(), perilsSuffered: flag(), spent: ids }),
};

const targetNumber = (initial: number) => whole(1, 20, initial);

export const statline = group({
  movement: whole(0, 50, 5),
  weaponSkill: targetNumber(4),
  ballisticSkill: targetNumber(4),
  strength: whole(1, 20, 3),
  toughness: whole(1, 20, 3),
  initiative: targetNumber(4),
  attacks: whole(0, 20, 1),
  leadership: targetNumber(7),
  cool: targetNumber(7),
  willpower: targetNumber(7),
  intelligence: targetNumber(7),
});

export const fighter = figureShape({
  stats: statline,
  wounds: gauge(50, 1),
  save: armourSave,
  mastery: whole(0, MOST_MASTERY),
  pool: pool(MOST_DICE),
  side: text(),
  /** How many friends it may bring into a group activation. */
  leads: whole(0, 6),
  daemonic: flag(),
  isNull: flag(),
  corruption: amount(0, 999),
  ...recordFields,
  experience: experienceShape,
  ...partyFields,
  ...inGame,
});
export type FighterState = Value<typeof fighter>;
export type Status = FighterState["status"];
