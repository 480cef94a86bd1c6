import type { Figure, Table, Value } from "../core";
import { aimedPoint, decimal, flag, group, lasting, list, maybe, oneOf, rulesOf, text, whole } from "../core";
import { attackChart } from "./attack-chart";
import { campaignCharts } from "./campaign/charts";
import { matrixShape } from "./charts";
import type { TftEvent } from "./events";
import type { State } from "./figure";
import { attackCard, defenceCard, type items } from "./items";

export const TURN_SECONDS = 5;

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
export const seatShape = group({
  id: text(),
  /** The figures on whom it has laid a card. */
  laid: list(text()),
  attackSeal: text(),
  defenceSeal: text(),
  /** A hash of each card that it could lay when it last planned. Null for a plan from format 1. */
  hand: maybe(list(text())),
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
  /** Its initiative and adjDX, once they can no longer change. */
  held: maybe(group({ at: decimal(-999, 999), dx: whole(-999, 999) })),
  /** The faces that it rolled to break ties. */
  tieDice: text(),
  /** Its area attack is shown, and it has yet to say who is inside. */
  aiming: flag(),
  /** The hex at which its shown area attack was aimed, if that wasn't a figure. */
  centre: aimedPoint(),
  /** It has yet to roll for that hex, which it does whether or not anyone is there. */
  owesRoll: flag(),
  /** What everyone has learned: its latest attack and defence by name, its bluffs, and the IQ at which it was listed. */
  tells: group({ attack: text(), defence: text(), bluffs: whole(0, 1e9), iq: maybe(whole(0, 9999)) }),
  ran: flag(),
  /** The hexes that its token has covered. */
  moved: decimal(0, 1e6),
  /** Each enemy that has engaged it as it moved, and the hexes after which it had to stop. */
  stops: list(group({ id: text(), after: decimal(0, 1e6) })),
  /** It has taken the one hex that isn't movement. */
  stepped: flag(),
  /** It spends the turn dodging or defending. */
  dodging: flag(),
  /** The attacks that this meets. */
  against: oneOf(["all", "missiles", "melee"], "tft.against"),
  /** The enemies that it has closed with, and the last straight stretch of its move in hexes and degrees. */
  charged: list(text()),
  straight: decimal(0, 999),
  heading: whole(-180, 180),
  /** Its pole weapon strikes before all else. */
  first: flag(),
  disengaged: flag(),
  /** The enemy that its blow has hurt, until it forces them back. */
  wounded: text(),
  forcedBack: flag(),
  /** The hits that were typed on its sheet, which typing the ST back takes away. */
  typedHits: whole(0, 9999),
  /** It was felled before it had acted. */
  lostAction: flag(),
  done: flag(),
  /** How many were done, itself included, when it ended its turn without acting. */
  passedAs: whole(0, 1e6),
});
export type Seat = Value<typeof seatShape>;

export const encounter = group({
  turn: whole(0, 1e9),
  phase: oneOf(["idle", "planning", "moving", "acting"], "tft.phases"),
  seats: list(seatShape),
  /** Last turn's attack seals, by which a planner finds last turn's plans. */
  earlier: list(text()),
  /** This turn's victors have been asked about forced retreats. */
  retreatsCalled: flag(),
  /** Counts the cards that have been turned over, so that Undo says that they stay known. */
  cardsShown: lasting(whole(0, 1e9)),
});

export const settings = group({ tieDie: flag(), matrix: matrixShape, attacks: attackChart, ...campaignCharts });

export interface Tft {
  figure: State;
  items: { [K in keyof typeof items]: Value<(typeof items)[K]> };
  encounter: Value<typeof encounter>;
  settings: Value<typeof settings>;
  event: TftEvent;
}
export type TftFigure = Figure<Tft>;
export type TftTable = Table<Tft>;

export const makers = rulesOf<Tft>();
export const { action, gmAction, figureTask, stage, ruleSet } = makers;
