import { flag, mention, refuse, text, type Item, type Values } from "../../core";
import type { Subject } from "../agenda";
import { forbid, idsOf, tell, type Fighter, type Necromunda, type Table } from "../game";
import type { Power } from "../items";
import type { Attempt, Manifested } from "../dice/power-dice";
import { sighting } from "../combat/shooting";
import { areFriends, checkRange, sideOf } from "../fighters/sides";
import { hasSkill, onTable, statOf } from "../stats";

/** How a power is pointed: at whom, through whose eyes, and whether at a large object. */
export const aiming = { ...sighting, link: text(), large: flag() };
export type Aim = Values<typeof aiming>;

/** A copy of a power, which outlives the item. `mark` stays the same when it is renamed. */
export type Known = Omit<Power, "description" | "aliases" | "key"> & { id: string; name: string; mark: string };

export interface Declared extends Subject {
  power: Known;
  aim: Aim;
  count: number;
  attempt: Attempt;
}
export type Cast = Declared & Manifested & { id: string; /** Who failed to Disrupt it. */ tried?: string[] };

export function knownAs({ id, name, state }: Item<Necromunda, "power">): Known {
  const { description, aliases, key, ...rules } = state;
  return { ...rules, id, name, mark: key || id };
}

export const attemptOf = ({ state }: Fighter, power: Pick<Power, "difficulty">, modifier = 0): Attempt => ({
  willpower: statOf(state, "willpower"),
  difficulty: power.difficulty + modifier,
  concentrated: state.concentrating,
});

export const isArea = ({ target }: Pick<Power, "target">): boolean =>
  ["template", "enemies", "everyone"].includes(target);

/** The fewest and the most fighters that a power can be pointed at. */
export function targetsWanted(power: Pick<Power, "target">): [number, number] {
  if (isArea(power)) return [0, Infinity];
  const counts: Partial<Record<Power["target"], [number, number]>> = {
    self: [0, 0],
    ally: [0, 1],
    loose: [0, 1],
    pets: [0, 3],
  };
  return counts[power.target] ?? [1, 1];
}

/** The refusal that pointing this power at this fighter would meet, range apart. */
export function objectionTo(
  table: Table,
  who: Fighter,
  power: Pick<Known, "target" | "oncePerTarget" | "mark">,
  target: Fighter,
): string | null {
  const { state } = target;
  const friend = areFriends(table, who, target);
  if (power.target === "pets") {
    if (target === who) return "notSelf";
    return state.mastery || (state.side.trim() && !friend) ? "notPet" : null;
  }
  if (!onTable(state)) return "targetOut";
  if (power.oncePerTarget && state.game.spent.includes(`on ${power.mark}`)) return "oncePerTarget";
  if (target === who && !["ally", "anyone", "loose"].includes(power.target)) return "notSelf";
  if (power.target === "daemon" && !state.daemonic) return "notDaemonic";
  if (["enemy", "enemies", "daemon"].includes(power.target) && friend) return "notEnemy";
  if (["friend", "ally"].includes(power.target) && !friend) return "notFriend";
  return power.target === "loose" && state.status === "engaged" ? "targetEngaged" : null;
}

export const canLink = (who: Fighter, other: Fighter): boolean =>
  other !== who && sideOf(other) === sideOf(who) && !other.state.isNull && onTable(other.state);

function linkTo(table: Table, who: Fighter, id: string): Fighter {
  const linked = table.figure(id);
  if (!hasSkill(who, "psychicLink")) forbid(table, "linkSkill", who);
  if (!canLink(who, linked)) forbid(table, "link", linked);
  if (who.state.link && who.state.link !== id) forbid(table, "secondLink", who);
  who.state.link = id;
  tell(table, "linked", who, { linked: mention(linked) });
  return linked;
}

/** Checks an aim, and returns it with the psyker filled in wherever that is the target. */
export function takeAim(table: Table, who: Fighter, power: Known, aim: Aim): Aim {
  if (power.barsDaemonic && (who.state.daemonic || who.state.possessed))
    forbid(table, "daemonic", who, { power: power.name });
  const [fewest, most] = targetsWanted(power);
  const targets = most ? [...new Set(aim.targets)].map((id) => table.figure(id)) : [];
  if (targets.length < fewest) refuse("necromunda.no.target", { power: power.name });
  if (targets.length > most) refuse("necromunda.no.tooManyTargets", { power: power.name, count: most });
  const origin = aim.link ? linkTo(table, who, aim.link) : who;
  const others = targets.filter((target) => target !== who);
  if (others.length) tell(table, power.sight ? "aimsInSight" : "aims", who, { names: others.map(mention) });
  for (const target of targets) {
    const objection = objectionTo(table, who, power, target);
    if (objection) forbid(table, objection, target, { power: power.name });
    if (!isArea(power) && target !== who) checkRange(table, origin, target, power.range);
  }
  const onSelf = targets.length === 0 && ["self", "ally"].includes(power.target);
  return { ...aim, targets: onSelf ? [who.id] : idsOf(targets), large: aim.large && targets.length === 0 };
}
