import { initialOf, sum } from "../core";
import type { Effect, FighterState, Turn } from "./figure";
import type { Fighter } from "./game";
import type { Skill, Stat } from "./items";
import type { Gifts } from "./dice/power-dice";
import { profile, type Profile } from "./weapon";

type State = Readonly<FighterState>;

/** The characteristics for which higher is better. The rest are target numbers. */
const RATINGS: readonly Stat[] = ["movement", "strength", "toughness", "attacks"];
export const isRating = (stat: Stat): boolean => RATINGS.includes(stat);

/** A characteristic as it stands now. Only Flesh Wounds can take one to zero. */
export function statOf(state: State, stat: Stat): number {
  const base = state.stats[stat];
  const bonus = sum(state.effects.map((each) => (each.kind === "modifier" && each.stat === stat ? each.amount : 0)));
  if (!isRating(stat)) return (state.possessed && stat === "weaponSkill" ? 2 : base) - bonus;
  const rating = Math.max(Math.min(1, base), base + bonus + (state.possessed ? 3 : 0));
  return stat === "toughness" ? Math.max(0, rating - state.fleshWounds) : rating;
}

export const boonOf = (state: State, kind: Effect["kind"]): Effect | undefined =>
  state.effects.find((each) => each.kind === kind);

export const turnOf = (state: State): Turn | null => state.borrowed ?? state.activation;
export const onTable = (state: State): boolean => state.status !== "outOfAction";
export const isDown = (state: State): boolean => !onTable(state) || state.status === "seriouslyInjured";
export const isProne = ({ status }: State): boolean => status === "pinned" || status === "seriouslyInjured";

type Carried = readonly { kind: string; state: object }[];
const knows = (items: Carried, skill: Skill) =>
  items.some(({ kind, state }) => kind === "skill" && "rule" in state && state.rule === skill);

export const hasSkill = (who: Fighter, skill: Skill): boolean => knows(who.stored.items, skill);

export const giftsOf = ({ mastery }: State, items: Carried): Gifts => ({
  mastery,
  rawPower: knows(items, "rawPower"),
  skilledPractitioner: knows(items, "skilledPractitioner"),
});

/** A weapon that can be used now. Bare hands have no id and no name. */
export interface Arm {
  id: string;
  name: string;
  profile: Profile;
}

function bareHands(state: State): Arm {
  const hands = {
    ...initialOf(profile),
    strength: 0,
    addsStrength: true,
    ...(state.possessed && { ap: -1, damage: 2 }),
  };
  hands.traits.melee = true;
  for (const { kind, profile: gain } of state.effects) {
    if (kind !== "unarmed" || !gain) continue;
    hands.strength += gain.strength;
    hands.ap += gain.ap;
    hands.damage = Math.max(hands.damage, gain.damage);
    Object.assign(hands.traits, Object.fromEntries(Object.entries(gain.traits).filter(([, has]) => has)));
  }
  return { id: "", name: "", profile: hands };
}

/** A conjured close combat weapon bars the others, and the possessed drop all that they carry. */
export function armsOf(who: Fighter): Arm[] {
  const { state } = who;
  const conjured = state.effects.flatMap(({ kind, id, name, profile }) =>
    kind === "weapon" && profile ? [{ id, name, profile }] : [],
  );
  const handsFull = conjured.some((arm) => arm.profile.traits.melee);
  const carried = who.items("weapon").map(({ id, name, state }) => ({ id, name, profile: state.profile }));
  const usable = carried.filter((arm) => !(handsFull && arm.profile.traits.melee));
  if (state.possessed) return [bareHands(state)];
  return [...conjured, ...usable, ...(handsFull ? [] : [bareHands(state)])];
}
