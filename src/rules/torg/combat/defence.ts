import { forObservers, group, mention, number, phrase } from "../../core";
import { check } from "../checks/check";
import { forbidIfBarred } from "../checks/roll";
import { action, figureTask, type TorgFigure, type TorgTable } from "../game";
import { depthOf, isSleep, skillRating, type Rating } from "../stats";
import { weaponsAtHand } from "./gear";
import { forbidIfUnready } from "./readiness";
import { ATTACK_KINDS, attackKindShape, type AttackKind } from "./shapes";
import { activeDefenceOf, hasDefended, stanceEnd } from "./stance";

/** Dodge against shots. Against blows it is unarmed combat, or melee weapons if one is at hand and that is better. */
export function defenceSkillOf(figure: TorgFigure, against: AttackKind): Rating {
  const { state } = figure;
  if (against === "shots") return skillRating(state, "dodge");
  const [armed, unarmed] = [skillRating(state, "meleeWeapons"), skillRating(state, "unarmedCombat")];
  const isArmed = weaponsAtHand(figure).some((weapon) => weapon.state.skill === "meleeWeapons");
  return isArmed && armed.value >= unarmed.value ? armed : unarmed;
}

export const isHelpless = ({ state }: TorgFigure, time: number): boolean => isSleep(depthOf(state, time));

/** The difficulty of hitting the figure now. */
export function defenceOf({ settings, time }: TorgTable, figure: TorgFigure, against: AttackKind): number {
  if (isHelpless(figure, time)) return settings.defence.helpless;
  const active = activeDefenceOf(figure.state, time);
  return defenceSkillOf(figure, against).value + (active?.against === against ? active.bonus : 0);
}

const defended = figureTask(
  "defended",
  { against: attackKindShape, value: number(), total: number() },
  (table, figure, { against, value, total }) => {
    const bonus = Math.max(0, total - value);
    figure.state.defending = { against, bonus, at: table.time, until: stanceEnd(table, figure.state) };
    table.verdict(`torg.defence.${against}`, { total: forObservers(figure, value + bonus) }, { tone: "good" });
  },
);

export const defend = action(
  group({ against: attackKindShape }),
  (table, figure, { against }) => {
    const rating = defenceSkillOf(figure, against);
    forbidIfUnready(table, figure);
    if (hasDefended(table, figure.state)) table.forbid("torg.refusal.defended", { who: mention(figure) });
    if (against === "shots") forbidIfBarred(table, figure, "dodge");
    else if (!rating.skilled) table.forbid("torg.refusal.noParry");
    table.title = phrase(`torg.defence.titles.${against}`);
    const then = defended.pending<"total">({ who: figure.id, against, value: rating.value });
    return [
      check({ who: figure.id, ...rating, difficulty: null, leastBonus: table.settings.defence.leastBonus, then }),
    ];
  },
  { unnoticed: true, variants: () => ATTACK_KINDS.map((against) => ({ against })) },
);
