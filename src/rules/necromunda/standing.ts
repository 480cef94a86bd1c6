// The answers that a fighter can give in advance.
import type { Json, StandingAnswer } from "../core";
import type { FighterState } from "./figure";

export const STANDING_ANSWERS = [
  "keepLastDie",
  "neverDisrupt",
  "neverDisruptMaintained",
  "alwaysMaintain",
  "neverReroll",
  "alwaysDarkArts",
  "neverSurge",
  "alwaysReacts",
  "fightsAfterCharge",
  "alwaysCoup",
  "neverCoup",
  "alwaysInFront",
  "staysNearOwner",
] as const;
type Name = (typeof STANDING_ANSWERS)[number];

/** For an offer's `standing`: none, unless it `applies`. Without an `input` it passes. */
export const standing = (name: Name, applies = true, input?: Json): StandingAnswer[] =>
  applies ? [input === undefined ? { name } : { name, input }] : [];

const hasGiven = ({ standingAnswers }: Readonly<FighterState>, name: Name) => standingAnswers.includes(name);

/** The most dice that a psyker's standing answers let it spend on a Disrupt. */
export const diceToDisrupt = (state: Readonly<FighterState>): number =>
  hasGiven(state, "neverDisrupt") ? 0 : Math.max(0, state.pool.value - Number(hasGiven(state, "keepLastDie")));
