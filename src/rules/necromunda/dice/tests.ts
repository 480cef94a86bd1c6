import { flag, forObservers, group, signed, sum, whole } from "../../core";
import { proceed, told, type Subject, type Task } from "../agenda";
import { about, action, announce, forbid, tell, word } from "../game";
import { choice, TESTED, type Stat } from "../items";
import { rolled } from "./rerolls";
import { boonOf, isRating, statOf } from "../stats";

const MENTAL: readonly Stat[] = ["leadership", "cool", "willpower", "intelligence"];
export const testDice = (stat: Stat): number => (MENTAL.includes(stat) ? 2 : 1);

/** By how much a test fails, or 0 if it passes. The lowest roll fails a target number, natural or modified. */
export function shortfallOf(stat: Stat, value: number, rolled: number, bonus = 0): number {
  if (isRating(stat)) return Math.max(0, rolled - value - bonus);
  const lowest = testDice(stat);
  return Math.max(value - bonus - rolled, Number(Math.min(rolled, rolled + bonus) <= lowest));
}

export const written = (stat: Stat, value: number): string =>
  `${value}${stat === "movement" ? '"' : isRating(stat) ? "" : "+"}`;

interface Test extends Subject {
  stat: Stat;
  bonus?: number;
  /** A total that the dice must reach as well. */
  beat?: number;
  rival?: string;
  /** Told whether the test `failed`, and its `shortfall`. Without it, the test is the card's verdict. */
  next?: Task;
}
export interface Tested {
  failed?: boolean;
  shortfall?: number;
}

export const test = rolled("test", (table, who, { stat, bonus = 0, beat = 0, rival, next }: Test) => {
  const value = statOf(who.state, stat);
  const name = word(`stat.${stat}`);
  const short = (faces: readonly number[]) => Math.max(shortfallOf(stat, value, sum(faces), bonus), beat - sum(faces));
  return {
    count: testDice(stat),
    label: about("roll.test", who, { stat: name }),
    rival,
    worth: (faces) => -short(faces),
    apply(faces) {
      const shortfall = short(faces);
      const needs = word(isRating(stat) ? "say.atMost" : "say.atLeast", { value: forObservers(who, value) });
      const total = bonus ? word("say.modified", { total: sum(faces), bonus: signed(bonus) }) : sum(faces);
      const data = { stat: name, total, needs: beat ? word("say.andTotal", { needs, beat }) : needs };
      const key = shortfall ? "fails" : "passes";
      if (!next) return announce(table, key, who, shortfall ? "bad" : "good", data);
      tell(table, key, who, data);
      return [told(next, { failed: shortfall > 0, shortfall })];
    },
  };
});

export const takeTest = action(
  group({ stat: choice("stat", TESTED), modifier: whole(-20, 20), machinery: flag() }),
  (table, who, { stat, modifier, machinery }) => {
    const empathy = machinery && stat === "intelligence" ? boonOf(who.state, "machinery") : undefined;
    if (machinery && !empathy) forbid(table, "empathy", who);
    table.title = word("title.test", { stat: word(`stat.${stat}`) });
    return proceed(table, [test({ who: who.id, stat, bonus: modifier + (empathy?.amount ?? 0) })]);
  },
);
