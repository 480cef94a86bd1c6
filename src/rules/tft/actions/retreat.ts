// The last step of a turn: one who has dealt hits in melee and taken none may force that enemy back a hex.
import { areOfOneMob, areTouching, baseOf, flag, ground, group, mention, nothing, phrase, refuse } from "../../core";
import type { Location, Offer } from "../../core";
import { action, gmAction, stage, type TftFigure, type TftTable } from "../game";
import { countOutsideDamage } from "../harm/edits";
import { hexAwayFrom, stepTo } from "../map/stepping";
import { isThisTurn, isTurnOver, turnIdOf, turnIdShape } from "../slot/awaited";
import { isProne } from "../stats";
import { participantOf, type Participant } from "../turn/participants";

interface Retreat {
  victor: Participant;
  loser: Participant;
  /** Missing where the map can't tell. */
  hex?: Location;
}

/** The retreat that a figure has earned this turn, if it can still be made. */
export function retreatFor(table: TftTable, id: string): Retreat | null {
  const victor = participantOf(table, id);
  const loser = victor?.seat.wounded ? participantOf(table, victor.seat.wounded) : undefined;
  if (!victor || !loser || victor.figure.state.hits || loser.seat.forcedBack) return null;
  if (isProne(victor.figure.state) || isProne(loser.figure.state)) return null;
  const touching = areTouching(table, victor.figure, loser.figure);
  if (touching === null) return loser.seat.disengaged ? null : { victor, loser };
  const hex = touching && hexAwayFrom(table, loser.figure, [victor.figure]);
  return hex ? { victor, loser, hex } : null;
}

const retreatsLeft = (table: TftTable): Retreat[] =>
  table.encounter?.state.seats.flatMap(({ id, wounded }) => (wounded && retreatFor(table, id)) || []) ?? [];

function forceBack(table: TftTable, figure: TftFigure, follow: boolean): void {
  const who = mention(figure);
  countOutsideDamage(table);
  if (!isTurnOver(table)) table.forbid("tft.refusal.turnNotOver");
  const { victor, loser, hex } = retreatFor(table, figure.id) ?? refuse("tft.refusal.noRetreat", { who });
  const left = baseOf(table, loser.figure);
  for (const each of [figure, loser.figure]) table.expose(each);
  victor.seat.wounded = "";
  loser.seat.forcedBack = true;
  if (hex) stepTo(table, loser.figure, hex);
  if (hex && left && follow) stepTo(table, figure, left);
  table.say(`tft.retreat.${follow ? "follows" : "stays"}`, { who, target: mention(loser.figure) });
}

const retreatInput = group({ follow: flag() });

/** A figure is forced back only once, so one of a mob is asked for all who have hurt it. */
const isFirstOfMob = ({ victor, loser }: Retreat, at: number, all: Retreat[]): boolean =>
  all.findIndex(
    (each) => each.loser.figure === loser.figure && areOfOneMob(each.victor.figure.stored, victor.figure.stored),
  ) === at;

const offerTo = ({ victor, loser }: Retreat): Offer => ({
  who: victor.figure.id,
  prompt: phrase("tft.ask.retreat", { who: mention(victor.figure), target: mention(loser.figure) }),
  choices: [
    { label: phrase("tft.retreat.push"), input: { follow: false } },
    { label: phrase("tft.retreat.follow"), input: { follow: true } },
  ],
  ...(victor.figure.stored.hidden && { unseen: true }),
  pass: phrase("tft.pass.retreat"),
  standing: [
    { name: "neverForceBack" },
    { name: "forceBack", input: { follow: false } },
    { name: "forceBackAndFollow", input: { follow: true } },
  ],
});

export const retreat = stage("retreat", {
  data: turnIdShape,
  input: retreatInput,
  lasts: "round",
  costless: true,
  sideBySide: true,
  offers: (table) => retreatsLeft(table).filter(isFirstOfMob).map(offerTo),
  offersLeft: (table, _, rest) => rest.filter(({ who }) => retreatFor(table, who)),
  restsOn: (table, turn, who) => [
    ground(isThisTurn(table, turn), "tft.lapse.turnOver"),
    ground(isTurnOver(table), "tft.refusal.turnNotOver"),
    ground(retreatFor(table, who) !== null, "tft.lapse.retreat"),
  ],
  answer: (table, _, who, { follow }) => forceBack(table, table.figure(who), follow),
});

export const forceRetreat = action(retreatInput, (table, figure, { follow }) => forceBack(table, figure, follow), {
  audience: "everyone",
  answers: (_, wait) => wait.stage === retreat.id,
  variants: () => [{ follow: false }, { follow: true }],
});

/** Whether `callRetreats` has anything to do. */
export const needsRetreats = (table: TftTable): boolean =>
  table.encounter?.state.retreatsCalled === false && retreatsLeft(table).length > 0 && isTurnOver(table);

/** Asks all who may force a retreat, once everyone has acted. It does nothing twice, so any GM's tab may send it. */
export const callRetreats = gmAction(
  nothing,
  (table) => {
    if (!table.encounter || !needsRetreats(table)) return [];
    table.encounter.state.retreatsCalled = true;
    return [retreat(turnIdOf(table))];
  },
  { audience: "everyone" },
);
