// Range, and whom an attack or a power may be aimed at.
import { baseOf, checkRange, mention, phrase, type Localizable, type Placed, type Point } from "../core";
import { areFriends, othersThan, sideNamed, sideOf } from "./fighters/sides";
import type { Fighter, NecromundaTable } from "./game";
import type { Power, Profile } from "./items";
import { phraseOf } from "./lines";
import type { PowerCopy } from "./powers/cast";
import { hasSkill, isEngaged, isInAction } from "./stats";

export const isPlaced = (table: NecromundaTable, who: Placed): boolean => !!baseOf(table, who);

/** The fighter from whom range and sight are taken: the one who is `linked`, if anyone is. */
export const originOf = (table: NecromundaTable, who: Fighter, linked = ""): Fighter => table.find(linked) ?? who;

export const targetName = (target: Fighter | Point): Localizable =>
  "id" in target ? mention(target) : phrase("map.thatPoint");

/** Forbids what is measured to be too far, and leaves the rest to the players. A range of 0 is no limit. */
export function requireRange(table: NecromundaTable, from: Fighter, to: Fighter | Point, range: number): void {
  if (!range) return;
  const who = targetName(to);
  checkRange(table, from, to, {
    range,
    tooFar: (distance) => phraseOf("id" in to ? "no.range" : "no.pointRange", { who, distance, range }),
    unmeasured: phraseOf("say.unmeasured", { who, range }),
  });
}

export const byName = (fighters: readonly Fighter[]): Fighter[] =>
  fighters.toSorted((a, b) => a.name.localeCompare(b.name));

export const enemiesOf = (table: NecromundaTable, who: Fighter): Fighter[] =>
  othersThan(table, who).filter((other) => !areFriends(table, who, other));

/** Such a weapon hits whoever is in the way, friend or enemy. */
export const isIndiscriminate = ({ traits }: Profile): boolean => traits.template || traits.reckless;

/** Whether it may be aimed at open ground. */
export const takesPoint = ({ traits, blast }: Profile): boolean => traits.template || (blast > 0 && !traits.reckless);

export const attackTargets = (table: NecromundaTable, who: Fighter): Fighter[] => byName(enemiesOf(table, who));

/** Within a radius of a token, the map finds the other tokens by itself. */
const leftToName = (table: NecromundaTable, who: Fighter, range: number, fighters: Fighter[]): Fighter[] =>
  range && isPlaced(table, who) ? fighters.filter((other) => !isPlaced(table, other)) : fighters;

export function shotTargets(table: NecromundaTable, who: Fighter, profile: Profile | undefined): Fighter[] {
  if (!profile || !isIndiscriminate(profile)) return attackTargets(table, who);
  return leftToName(table, who, profile.traits.template ? 0 : profile.long, byName(othersThan(table, who)));
}

export const isRadius = ({ target }: Pick<Power, "target">): boolean => target === "enemies" || target === "everyone";

export const isArea = (power: Pick<Power, "target">): boolean => power.target === "template" || isRadius(power);

const MOST_OPTIONAL_TARGETS: Partial<Record<Power["target"], number>> = { self: 0, ally: 1, loose: 1, pets: 3 };

/** How many fighters a power can be aimed at. */
export function targetCount(power: Pick<Power, "target">): { fewest: number; most: number } {
  const most = isArea(power) ? Infinity : MOST_OPTIONAL_TARGETS[power.target];
  return most === undefined ? { fewest: 1, most: 1 } : { fewest: 0, most };
}

/** Why a power can't be aimed at this fighter, range apart. Each reason has a sentence under `necromunda.no`. */
export function objectionTo(table: NecromundaTable, who: Fighter, power: PowerCopy, target: Fighter) {
  const { state } = target;
  const friend = areFriends(table, who, target);
  if (power.target === "pets") {
    if (target === who) return "notSelf";
    return state.mastery || (state.side.trim() && !friend) ? "notPet" : null;
  }
  if (!isInAction(state)) return "targetOut";
  if (hasHad(target, power)) return "oncePerTarget";
  if (target === who && !["ally", "anyone", "loose"].includes(power.target)) return "notSelf";
  if (power.target === "daemon" && !state.daemonic) return "notDaemonic";
  if (["enemy", "enemies", "daemon"].includes(power.target) && friend) return "notEnemy";
  if (["friend", "ally"].includes(power.target) && !friend) return "notFriend";
  return power.target === "loose" && isEngaged(state) ? "targetEngaged" : null;
}

/** What a once-per-target power leaves in its target's `game.spent`. */
export const usedOnKey = ({ mark }: PowerCopy): string => `on ${mark}`;

export const hasHad = ({ state }: Fighter, power: PowerCopy): boolean =>
  power.oncePerTarget && state.game.spent.includes(usedOnKey(power));

/** These don't take a fighter off the list, since the refusal explains them and the GM may overrule it. */
const LISTED_DESPITE = [null, "oncePerTarget", "notDaemonic", "targetEngaged"];

/** The others whom a power could be meant for, and any who are `named` already. */
export function powerTargets(
  table: NecromundaTable,
  who: Fighter,
  power: PowerCopy | undefined,
  named: readonly string[],
): Fighter[] {
  if (!power || targetCount(power).most === 0) return [];
  const isListed = (other: Fighter) =>
    named.includes(other.id) || LISTED_DESPITE.includes(objectionTo(table, who, power, other));
  const listed = byName(table.inPlay()).filter((other) => other !== who && isListed(other));
  return leftToName(table, who, isRadius(power) ? power.range : 0, listed);
}

export const canLink = (who: Fighter, other: Fighter): boolean =>
  other !== who && sideOf(other) === sideOf(who) && !other.state.isNull && isInAction(other.state);

/** Those through whose eyes a psyker could aim. */
export const linkTargets = (table: NecromundaTable, who: Fighter): Fighter[] =>
  hasSkill(who, "psychicLink") ? table.inPlay().filter((other) => canLink(who, other)) : [];

/** Those to whom a psyker could still channel a die in this activation. */
export function channelTargets(table: NecromundaTable, who: Fighter): Fighter[] {
  if (!hasSkill(who, "channelling")) return [];
  return table
    .inPlay((state) => state.mastery > 0 && isInAction(state) && sideNamed(state) === sideOf(who))
    .filter((other) => other !== who && hasSkill(other, "channelling") && !who.state.gifted.includes(other.id));
}
