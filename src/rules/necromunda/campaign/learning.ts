// Spending experience on a skill, a level of Mastery or a power. Skills and powers come from the compendiums.
import type { Item, Rolling } from "../../core";
import { group, mention, refill, refuse, refuseIncomplete, rollOne, text } from "../../core";
import { poolSize, powersKnown } from "../dice/power-dice";
import { action, type Fighter, type Necromunda, type NecromundaTable } from "../game";
import { forbid, phraseOf, verdict } from "../lines";
import { abilityOf } from "../stats";
import { buy, checkChooses, checkedPrice, checkImproves, checkMayAdvance, improve } from "./advances";
import { SKILL_SETS, skillSet, type AdvanceKind, type SkillSet } from "./record";

type Learned = Item<Necromunda, "skill" | "power">;

function unknownTo<K extends "skill" | "power">(table: NecromundaTable, who: Fighter, kind: K) {
  const known: Learned[] = who.items(kind);
  const isKnown = ({ name, state }: Learned) => known.some((own) => own.name === name || own.state.key === state.key);
  return table.catalog(kind).filter((each) => !isKnown(each));
}

export const powersToLearn = (table: NecromundaTable, who: Fighter) => unknownTo(table, who, "power");

export const skillsToLearn = (table: NecromundaTable, who: Fighter, set: SkillSet) =>
  unknownTo(table, who, "skill").filter(({ state }) => state.set === set);

export const setsOpenTo = ({ state }: Fighter): SkillSet[] =>
  SKILL_SETS.filter((set) => set !== "psychic" || state.mastery > 0);

/** Null for a choice from a set that isn't primary. */
export function skillAdvance({ state }: Fighter, set: SkillSet, isChosen: boolean): AdvanceKind | null {
  const access = state.skillSets[set];
  if (isChosen) return access === "primary" ? "chosenPrimary" : null;
  return ({ primary: "randomPrimary", secondary: "randomSecondary", none: "randomSkill" } as const)[access];
}

/** How many more powers its Mastery allows. */
export const powersToCome = (who: Fighter): number =>
  powersKnown(abilityOf(who.state, who.allItems)) - who.items("power").length;

const pickFrom = (items: readonly Learned[], who: Fighter, name: string): Learned =>
  items.find((each) => each.state.key === name || each.name === name) ??
  refuse("necromunda.no.lesson", { who: mention(who), name });

function resizePool(who: Fighter): void {
  const size = poolSize(abilityOf(who.state, who.allItems));
  if (size !== who.state.pool.max) refill(who.state.pool, size);
}

function learn(table: NecromundaTable, who: Fighter, item: Learned, advance: AdvanceKind): void {
  buy(table, who, advance, item.name);
  who.addItem({ ...item, id: table.newId() });
  resizePool(who);
  verdict(table, "learns", who, { name: item.name }, "good");
}

function sayIfPowerDue(table: NecromundaTable, who: Fighter): void {
  if (powersToCome(who) > 0) table.say("necromunda.say.powerDue", { who: mention(who) }, { only: who.id });
}

/** With no `skill`, it is drawn at random from the set. */
export const learnSkill = action(
  group({ set: skillSet, skill: text() }),
  function* (table, who, { set, skill }): Rolling<void> {
    const named = { who: mention(who), set: phraseOf(`skillSet.${set}`) };
    checkMayAdvance(table, who);
    checkChooses(table, who);
    if (!setsOpenTo(who).includes(set)) refuse("necromunda.no.psyker");
    const skills = skillsToLearn(table, who, set);
    const advance = skillAdvance(who, set, skill !== "") ?? refuse("necromunda.no.notPrimary", named);
    const chosen = skill ? [pickFrom(skills, who, skill)] : skills;
    checkedPrice(table, who, advance);
    const face = chosen.length > 1 ? yield* rollOne(chosen.length, phraseOf("roll.skill", named)) : 1;
    learn(table, who, chosen[face - 1] ?? refuse("necromunda.no.skillsLeft", named), advance);
    sayIfPowerDue(table, who);
  },
  { unnoticed: true, variants: (_, who) => setsOpenTo(who).map((set) => ({ set })) },
);

function takePower(table: NecromundaTable, who: Fighter, name: string): void {
  if (powersToCome(who) < 1) forbid(table, "powersFull", who);
  learn(table, who, pickFrom(powersToLearn(table, who), who, name), "power");
}

export const learnPower = action(
  group({ power: text() }),
  (table, who, { power }) => {
    checkMayAdvance(table, who);
    if (!who.state.mastery) refuse("necromunda.no.psyker");
    takePower(table, who, power || refuseIncomplete("necromunda.no.newPower"));
  },
  { unnoticed: true },
);

/** Any rank may choose it. The new level's `power` may be left for later. */
export const raiseMastery = action(
  group({ power: text() }),
  (table, who, { power }) => {
    checkMayAdvance(table, who);
    if (!who.state.mastery) refuse("necromunda.no.psyker");
    checkImproves(table, who, "mastery");
    buy(table, who, "mastery");
    improve(table, who, "mastery");
    resizePool(who);
    if (power) takePower(table, who, power);
    sayIfPowerDue(table, who);
  },
  { unnoticed: true },
);
