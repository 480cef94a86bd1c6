import { baseOf, checkSight, copyOf, mention, phrase, refuse, refuseIncomplete } from "../../core";
import { checkBarriers } from "../barriers";
import type { NetEpicTable, Unit } from "../game";
import { powerProfileShape } from "../items";
import { isPointed, startsAtPsyker } from "../powers/areas";
import type { Casting } from "../powers/casting";
import { checkHasDice } from "../powers/rolls";
import { isDestroyed, isSilenced } from "../stats";
import { checkReach, checkTarget, needsOpponent, type Aim } from "../targets";
import { diceDealt, type Declaration, type DeclaredPower } from "./input";
import { isAtPoint, placementOf, type Placement } from "./placement";

function checkPsyker(table: NetEpicTable, caster: Unit): void {
  const who = mention(caster);
  if (!caster.state.mastery) refuse("netepic.refusal.noMastery", { who });
  if (isDestroyed(caster.state)) refuse("netepic.refusal.destroyed", { who });
  if (caster.state.defeated) refuse("refusal.defeated", { who });
  if (caster.state.declared) table.forbid("netepic.refusal.locked", { who });
  if (isSilenced(caster.state)) table.forbid("netepic.refusal.silenced", { who });
}

function checkPowers(caster: Unit, powers: readonly DeclaredPower[]): void {
  if (powers.length === 0) refuseIncomplete("netepic.refusal.noPowers");
  const twice = powers.find(({ power }, at) => powers.findIndex((each) => each.power === power) < at);
  if (twice) refuse("netepic.refusal.twice", { power: caster.item("power", twice.power).name });
}

/** The checks for a power that must reach its target or point. */
function checkAim(table: NetEpicTable, caster: Unit, attempt: Aim, { target, aim, distance }: Placement): void {
  const { name, power } = attempt;
  if (needsOpponent(power) && (!target || target === caster)) refuse("netepic.refusal.noOpponent", { power: name });
  if (power.targets === "self" && target !== caster) table.forbid("netepic.refusal.only.self", { power: name });
  if (target) checkTarget(table, caster, target, attempt);
  checkReach(table, attempt, distance);
  if (!aim || aim === caster) return;
  if (power.sight) checkSight(table, caster, aim);
  checkBarriers(table, caster, aim, name, power.sight);
}

function castingOf(table: NetEpicTable, caster: Unit, declared: DeclaredPower, anyDispel: boolean): Casting {
  const { name, state } = caster.item("power", declared.power);
  const power = copyOf(powerProfileShape, state);
  const slots = { power: name };
  if (declared.dice < 1) refuse("netepic.refusal.noDie", slots);
  const placement = placementOf(table, caster, declared, power);
  const { target, at, aim, area, distance } = placement;
  if (!target && !isAtPoint(declared)) {
    if (declared.target) refuse("refusal.noFigure");
    refuseIncomplete("netepic.refusal.noTarget", slots);
  }
  const attempt = { name, power, dice: declared.dice };
  if (!area || !startsAtPsyker(power)) checkAim(table, caster, attempt, placement);
  else if (power.sight && aim && aim !== caster) checkSight(table, caster, aim);
  if (!area && isPointed(power) && baseOf(table, caster)) table.remind("netepic.refusal.noDirection", slots);
  const caught = area && declared.caught;
  if (caught && !table.sender.isGM) table.forbid("netepic.refusal.caughtByGM", slots);
  const point = declared.point.trim() || phrase("netepic.card.point");
  return { ...attempt, target: target && mention(target), point, at, distance, area, caught, anyDispel };
}

/** Checks a whole declaration, and copies all that resolving it needs. */
export function checkDeclaration(table: NetEpicTable, caster: Unit, declaration: Declaration): Casting[] {
  checkPsyker(table, caster);
  checkPowers(caster, declaration.powers);
  checkHasDice(caster, diceDealt(declaration));
  return declaration.powers.map((declared) => castingOf(table, caster, declared, declaration.anyDispel));
}
