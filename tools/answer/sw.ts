import {
  asFraction,
  flag,
  group,
  list,
  refuse,
  run,
  scripted,
  validate,
  whole,
  type Plain,
} from "../../src/rules/core";
import { rollAllDice } from "../../src/rules/sw/character/generator";
import { FOCUSES } from "../../src/rules/sw/charts";
import { afterRound, psychicAttack } from "../../src/rules/sw/combat/psychic-attack";
import { settings } from "../../src/rules/sw/game";
import { breakOdds, duelOdds } from "../../src/rules/sw/odds";
import { powerSave } from "../../src/rules/sw/powers/effort";
import { focusOf, type Mind } from "../../src/rules/sw/stats";

const score = whole(0, 99, 10);
const fuel = whole(0, 999, 10);
const mindShape = group({
  psychic: flag(true),
  level: whole(0, 99, 1),
  wisdom: score,
  focus: whole(-9, 9),
  enhancer: flag(),
  fuel,
});
const useShape = group({ ...settings.fields, save: whole(1, 30), focusScores: list(score), enhancer: flag(), fuel });

const mind = (given: unknown): Mind => validate(mindShape, given ?? null);
const dice = (given: unknown) => scripted(validate(list(whole(1, 20)), given));

export const answers: Record<string, (given: Plain) => object> = {
  "sw.generate"(given) {
    const rolled = run(rollAllDice(), dice(given.dice));
    return { ...rolled, focus: FOCUSES[rolled.focus] };
  },
  "sw.use"(given) {
    const { save, focusScores, ...effort } = validate(useShape, given);
    if (focusScores.length < 1 || focusScores.length > 2) refuse("refusal.wrongKind", { field: "focusScores" });
    const focus = focusOf(focusScores, validate(settings, given).bonusTable);
    return { focus, ...run(powerSave({ ...effort, focus }, save), dice(given.dice)) };
  },
  "sw.attack"(given) {
    const [attacker, defender] = [mind(given.attacker), mind(given.defender)];
    const roll = run(psychicAttack(attacker, defender), dice(given.dice));
    const { left, fate } = afterRound(defender, null, roll);
    return {
      hit: roll.success,
      attackerFuel: afterRound(attacker, roll, null).left,
      defenderLeft: left,
      defender: fate,
    };
  },
  "sw.duelRound"(given) {
    const [first, second] = [mind(given.first), mind(given.second)];
    const out = run(psychicAttack(first, second), dice(given.firstDice));
    const back = run(psychicAttack(second, first), dice(given.secondDice));
    const [a, b] = [afterRound(first, out, back), afterRound(second, back, out)];
    return { firstFuel: a.left, secondFuel: b.left, firstDead: a.fate === "dead", secondDead: b.fate === "dead" };
  },
  "sw.duelOdds"(given) {
    const { first, second, bothDie } = duelOdds(mind(given.first), mind(given.second));
    return { first: asFraction(first), second: asFraction(second), bothDie: asFraction(bothDie) };
  },
  "sw.breakOdds"(given) {
    const { robot, dead, holds } = breakOdds(mind(given.attacker), mind({ psychic: false, wisdom: given.wisdom }));
    return { robot: asFraction(robot), dead: asFraction(dead), holds: asFraction(holds) };
  },
};
