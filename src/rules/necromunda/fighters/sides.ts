import { caughtIn, GM, mention, type Localizable } from "../../core";
import type { FighterState } from "../figure";
import type { Fighter, NecromundaTable } from "../game";
import { isInAction, ownerIdOf, turnOf } from "../stats";

export const sideNamed = ({ side }: Readonly<FighterState>): string => side.trim().toLowerCase();

/** A fighter with no side named is a side of one, along with any pets. */
export const sideOf = ({ id, state }: Fighter): string => sideNamed(state) || ownerIdOf(state) || id;

export const sideName = (who: Fighter): Localizable => who.state.side.trim() || mention(who);

/** A fighter under another's control counts as theirs. */
function allegiance(table: NecromundaTable, who: Fighter): string {
  const by = turnOf(who.state)?.by;
  return sideOf((by && table.find(by)) || who);
}

export const areFriends = (table: NecromundaTable, one: Fighter, other: Fighter): boolean =>
  allegiance(table, one) === allegiance(table, other);

export const othersThan = (table: NecromundaTable, who: Fighter): Fighter[] =>
  table.inPlay(isInAction).filter((other) => other !== who);

export const friendsOf = (table: NecromundaTable, who: Fighter): Fighter[] =>
  othersThan(table, who).filter((other) => sideOf(other) === sideOf(who));

export const friendsWithin = (table: NecromundaTable, who: Fighter, radius: number): Fighter[] =>
  caughtIn(table, { centre: who, radius }, friendsOf(table, who));

/** The actions and stages that stay with a fighter's owner while someone else controls it. */
const OWNER_ONLY = [
  "disrupt",
  "reroll",
  "resist",
  "frontArc",
  "reaction",
  "test",
  "nerveTest",
  "release",
  "channel",
  "activate",
  "groupActivation",
];

export function controllerOf(state: FighterState, actionOrStage: string): string | null {
  // Whoever Foundry lets move a token has moved it.
  if (actionOrStage === "tokenMoved") return null;
  if (state.possessed) return GM;
  return (!OWNER_ONLY.includes(actionOrStage) && turnOf(state)?.by) || null;
}

export const sharesControl = (state: FighterState): boolean => turnOf(state)?.shared === true;
