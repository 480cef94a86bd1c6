// Values that follow from a fighter's state and items.
import { clamp, sum } from "../core";
import { rankRowOf } from "./campaign/charts";
import { followFitness } from "./campaign/fitness";
import { poolSize, type PsychicAbility } from "./dice/power-dice";
import { isRating, STATS, type Stat } from "./fighters/characteristics";
import type { Effect, FighterState, Turn } from "./figure";
import type { Fighter, Necromunda, NecromundaTable } from "./game";
import type { Skill } from "./items";

type State = Readonly<FighterState>;
type Items = readonly { kind: string; state: object }[];

/** A characteristic as it stands now. Only Flesh Wounds can take one to zero. */
export function statOf(state: State, stat: Stat): number {
  const base = state.stats[stat];
  const bonus = sum(state.effects.map((each) => (each.kind === "modifier" && each.stat === stat ? each.amount : 0)));
  if (stat === "initiative" && state.concussed) return Math.max(base - bonus, Math.min(6, base - bonus + 2));
  if (!isRating(stat)) return (state.possessed && stat === "weaponSkill" ? 2 : base) - bonus;
  const rating = Math.max(Math.min(1, base), base + bonus + (state.possessed ? 3 : 0));
  return stat === "toughness" ? Math.max(0, rating - state.fleshWounds) : rating;
}

export const findEffect = (state: State, kind: Effect["kind"]): Effect | undefined =>
  state.effects.find((each) => each.kind === kind);

/** Actions out of sequence come before what is left of an activation. */
export const turnOf = (state: State): Turn | null => state.borrowed ?? state.activation;

export const lastActivated = (fighters: readonly Fighter[]): number =>
  fighters.reduce((last, { state }) => Math.max(last, state.activated), 0);

/** The place of this round's latest activation, or 0. */
export const latestActivation = (table: NecromundaTable): number =>
  lastActivated(table.members(({ activated }) => activated > 0));

export const isInAction = (state: State): boolean => state.status !== "outOfAction";
export const isDown = (state: State): boolean => !isInAction(state) || state.status === "seriouslyInjured";
export const isInPlay = (state: State): boolean => isInAction(state) && !state.defeated;
/** Neither down nor marked Defeated. */
export const isUp = (state: State): boolean => !isDown(state) && !state.defeated;
export const isEngaged = (state: State): boolean => state.status === "engaged" && !state.defeated;
export const hasNoToughness = (state: State): boolean => statOf(state, "toughness") === 0;
export const isProne = ({ status }: State): boolean => status === "pinned" || status === "seriouslyInjured";

export const isPet = (state: State): boolean => state.rank === "pet" || !!findEffect(state, "pet");

/** Empty for a fighter who is nobody's pet. */
export const ownerIdOf = (state: State): string =>
  findEffect(state, "pet")?.caster ?? (state.rank === "pet" ? state.owner : "");

const includesSkill = (items: Items, skill: Skill) =>
  items.some(({ kind, state }) => kind === "skill" && "rule" in state && state.rule === skill);

export const hasSkill = (who: Fighter, skill: Skill): boolean => includesSkill(who.stored.items, skill);

/** How many friends it may bring into a group activation. */
export const groupSize = (who: Fighter): number => who.state.leads + Number(hasSkill(who, "commandingPresence"));

export const abilityOf = ({ mastery }: State, items: Items): PsychicAbility => ({
  mastery,
  rawPower: includesSkill(items, "rawPower"),
  skilledPractitioner: includesSkill(items, "skilledPractitioner"),
});

export const fullPool = ({ state, stored }: Fighter): number => poolSize(abilityOf(state, stored.items));

/** An edit that takes the last Toughness puts a fighter Out of Action, and one that gives it back takes that back. */
function followToughness(state: FighterState, before: State): void {
  const { status, formerStatus } = state;
  if (hasNoToughness(state) === hasNoToughness(before)) return;
  if (isInAction(state) && hasNoToughness(state)) Object.assign(state, { status: "outOfAction", formerStatus: status });
  else if (formerStatus)
    Object.assign(state, { status: isInAction(state) ? status : formerStatus, formerStatus: null });
}

export function recalculate(state: FighterState, items: Items, before: State, settings: Necromunda["settings"]): void {
  const { pool, wounds } = state;
  const size = poolSize(abilityOf(state, items));
  if (size !== pool.max) {
    // Dice already spent this round stay spent.
    if (pool.value === before.pool.value) pool.value = clamp(pool.value + size - pool.max, 0, size);
    pool.max = size;
  }
  const unhurt = wounds.value === before.wounds.max && wounds.value === before.wounds.value;
  if (unhurt || wounds.value > wounds.max) wounds.value = wounds.max;
  followToughness(state, before);
  followFitness(state, before.fitness);
  // A group size of the fighter's own outlasts a change of rank.
  if (state.rank !== before.rank && state.leads === rankRowOf(settings, before.rank).leads)
    state.leads = rankRowOf(settings, state.rank).leads;
}

const SHORT_NAMES: Record<Stat, string> = {
  movement: "m",
  weaponSkill: "ws",
  ballisticSkill: "bs",
  strength: "s",
  toughness: "t",
  initiative: "i",
  attacks: "a",
  leadership: "ld",
  cool: "cl",
  willpower: "wil",
  intelligence: "int",
};

export const rollData = (state: State): Record<string, number> => ({
  ...Object.fromEntries(STATS.flatMap((stat) => [stat, SHORT_NAMES[stat]].map((name) => [name, statOf(state, stat)]))),
  w: state.wounds.value,
  wounds: state.wounds.value,
  pool: state.pool.value,
});
