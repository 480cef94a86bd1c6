import { mention, number, phrase, type Task } from "../../core";
import { check, checkFields } from "../checks/check";
import { levelOf } from "../checks/die";
import { asking, choiceStage } from "../choices";
import type { Character } from "../figure";
import { figureTask, type TorgTable } from "../game";
import { levelName } from "../lines";
import { findRating, isOut, type Rating } from "../stats";
import type { Attempt } from "./attempt";

/** What a target resists a power with, if it is resisted at all. */
export const resistanceOf = (target: Character, power: Attempt["power"]): Rating | undefined =>
  findRating(target, power.resistSkill) ?? findRating(target, power.resistedBy);

/** Asks each target that can resist to roll against the effect value. */
export function askToResist(table: TorgTable, { who: psychic, use, power }: Attempt, effect: number): Task {
  const checks = use.targets.flatMap((who) => {
    const target = table.find(who);
    const rating = target && who !== psychic && !isOut(target.state) && resistanceOf(target.state, power);
    if (!rating) return [];
    const then = resisted.pending<"total">({ who, effect });
    return [{ who, ...rating, difficulty: effect + 1, secretOf: psychic, enough: 0, then }];
  });
  return asking(resist, ...checks);
}

export const resist = choiceStage("resist", checkFields, {
  offer: ({ who, label }) => ({
    who,
    prompt: phrase("torg.resist.ask", { label }),
    labels: [phrase("torg.resist.roll")],
  }),
  answer: (resistance) => [check(resistance)],
  pass: ({ who }) => [yields({ who })],
});

const resisted = figureTask("resisted", { effect: number(), total: number() }, (table, figure, { effect, total }) => {
  const resisted = total > effect;
  const data = { who: mention(figure), level: levelName(levelOf(effect - total)) };
  table.verdict(resisted ? "torg.resist.resists" : "torg.resist.overcome", data, { tone: resisted ? "bad" : "good" });
  table.report({ type: "resistanceRolled", figure: figure.id, resisted });
});

const yields = figureTask("yields", {}, (table, figure) => table.say("torg.resist.yields", { who: mention(figure) }));
