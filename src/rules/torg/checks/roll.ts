import { flag, forObservers, group, maybe, number, phrase, refuse, text, whole } from "../../core";
import { modifierShape, TRAITS } from "../figure";
import { action, figureTask, type TorgFigure, type TorgTable } from "../game";
import { sayLevel } from "../lines";
import { isBarred, standardSkillNamed } from "../skills";
import { ratingToRoll, specialisationsOf } from "../specialisations";
import { findSkill, isDead, rollableRating } from "../stats";
import { check, reportCheck } from "./check";
import { levelOf } from "./die";

export const announce = figureTask(
  "announce",
  { hasDifficulty: flag(), total: number(), margin: number() },
  (table, figure, { hasDifficulty, total, margin }) => {
    if (!hasDifficulty) return table.verdict("torg.check.total", { total: forObservers(figure, total) });
    sayLevel(table, levelOf(margin));
    reportCheck(table, figure, margin);
  },
);

export function forbidIfBarred(table: TorgTable, { state }: TorgFigure, trait: string): void {
  const rating = rollableRating(state, trait);
  if (!rating || rating.skilled) return;
  if (trait === "psionicManipulation") return table.forbid("torg.hindrance.unskilled");
  const skill = standardSkillNamed(findSkill(state, trait)?.name ?? trait);
  if (isBarred(table.settings, skill)) table.forbid("torg.advance.barred", { name: rating.label });
}

/** Rolls an attribute or a skill for its own sake. */
export const roll = action(
  group({ trait: text(), difficulty: maybe(whole(0, 99)), modifier: modifierShape }),
  (table, figure, { trait, difficulty, modifier }) => {
    const { id: who, state } = figure;
    const rating = ratingToRoll(table.settings, state, trait) ?? refuse("torg.refusal.noSkill");
    if (isDead(state)) table.forbid("torg.hindrance.dead");
    forbidIfBarred(table, figure, trait);
    table.title = phrase("torg.named", { name: rating.label });
    const then = announce.pending<"total" | "margin">({ who, hasDifficulty: difficulty !== null });
    return [check({ who, ...rating, difficulty, modifier, counts: "success", then })];
  },
  {
    variants: (_, { state }) =>
      [...TRAITS, ...[...state.otherSkills, ...specialisationsOf(state)].map(({ id }) => id)].map((trait) => ({
        trait,
      })),
  },
);
