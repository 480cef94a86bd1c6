// The arithmetic of psychic combat, with no table or card.
import { phrase, refuse, rollOne, type Localizable, type Rolling } from "../../core";
import { d20, type D20Roll } from "../character/d20";
import { ROBOT_WISDOM } from "../charts";
import { effortBonus, psychicBonus, type Mind } from "../stats";

export interface AttackRoll extends D20Roll {
  damage: number;
}

export type Fate = "alive" | "robot" | "dead";

export const DAMAGE_DIE = 6;
/** The most fuel or Wisdom that a fight's odds are worked out for. */
export const MOST_RESERVE = 200;

export const attackBonus = (mind: Mind): number => mind.level + effortBonus(mind);
export const defenceOf = (mind: Mind): number => mind.wisdom + (mind.psychic ? psychicBonus(mind) : 0);
/** What a hit wears down. */
export const reserveOf = (mind: Mind): number => (mind.psychic ? mind.fuel : mind.wisdom);

export function checkAttack(attacker: Mind, defender: Mind): void {
  if (!attacker.psychic) refuse("sw.refusal.onlyPsychics");
  if (attacker.fuel < 1) refuse("sw.refusal.noFuel");
  if (reserveOf(defender) < 1) refuse("sw.refusal.noMind");
}

export function* psychicAttack(attacker: Mind, defender: Mind, who: Localizable = ""): Rolling<AttackRoll> {
  checkAttack(attacker, defender);
  const roll = yield* d20(attackBonus(attacker), defenceOf(defender), phrase("sw.dice.attack", { who }));
  const lost = (face: number) => Math.min(face, reserveOf(defender));
  return { ...roll, damage: roll.success ? yield* rollOne(DAMAGE_DIE, "sw.dice.damage", lost) : 0 };
}

/** Where a round leaves a mind that made the attack `made` and met the attack `met`. Either may be missing. */
export function afterRound(mind: Mind, made: AttackRoll | null, met: AttackRoll | null): { left: number; fate: Fate } {
  const left = Math.max(0, reserveOf(mind) - (made ? 1 : 0) - (met?.damage ?? 0));
  if (left === 0) return { left, fate: "dead" };
  return { left, fate: !mind.psychic && left <= ROBOT_WISDOM ? "robot" : "alive" };
}
