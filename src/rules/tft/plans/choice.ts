import { copyOf, refuse, refuseIncomplete, rollOne, type Point, type Rolling } from "../../core";
import { NO_DEFENCE, NON_PSION, offsetOf } from "../charts";
import type { TftFigure, TftTable } from "../game";
import type { AttackCard, DefenceCard } from "../items";
import { areFriends, isDown } from "../stats";
import { handOf, type Hand } from "./hand";
import { planShape, type Plan } from "./plan";
import { MOST_DECOYS } from "./seal";
import { cardTargets, reachAfterMoving } from "./targets";

/** A plan before it is salted. A card from a hand has the id of its mode. */
export interface Choice {
  attack: (AttackCard & { id?: string }) | null;
  target: string;
  /** The hex at which an area is aimed, if it has no target. */
  point?: Point | null;
  decoys: string[];
  defence: (DefenceCard & { id?: string }) | null;
}

export const costOf = ({ attack, defence }: Choice): number => (attack?.cost ?? 0) + (defence?.cost ?? 0);

/** `salt` must give a new unguessable text each time. */
export function planOf(figure: string, turn: number, choice: Choice, salt: () => string): Plan {
  const { attack, target, defence } = choice;
  const decoys = choice.decoys.filter((id) => id !== target);
  const point = attack?.area && !target ? choice.point : null;
  if (attack && !target && !point) refuseIncomplete("tft.refusal.noTarget");
  // Everyone sees where cards lie, so a plan that laid none would show what it is.
  if (point && !decoys.length) refuseIncomplete("tft.refusal.needsDecoy");
  if (decoys.length > MOST_DECOYS) refuse("tft.refusal.tooManyCards");
  return copyOf(planShape, {
    figure,
    turn,
    attack: { card: attack, target, point, salt: salt() },
    defence: { card: defence, salt: salt() },
    decoys,
  });
}

/** An earlier plan, with today's cards and without those who have left. */
export function repeatedChoice({ attack, defence, decoys }: Plan, hand: Hand, present: readonly string[]): Choice {
  return {
    attack: hand.attacks.find(({ name }) => name === attack.card?.name) ?? null,
    target: present.includes(attack.target) ? attack.target : "",
    point: attack.point,
    decoys: decoys.filter((id) => present.includes(id)),
    defence: hand.defences.find(({ name }) => name === defence.card?.name) ?? null,
  };
}

/** Whether an attack can affect a mind at all. Some need their victim to have a pool. */
export const canAffect = (table: TftTable, { line }: AttackCard, { state }: TftFigure): boolean =>
  offsetOf(table.settings.matrix, line, state.pool.value ? NO_DEFENCE : NON_PSION) !== null;

export function* pickAtRandom<T>(options: readonly T[]): Rolling<T | null> {
  return options[options.length > 1 ? (yield* rollOne(options.length)) - 1 : 0] ?? null;
}

/** A plan that the pool can pay, aimed at a foe whom the attack can reach, with a decoy if there is another foe. */
export function* randomChoice(table: TftTable, psion: TftFigure): Rolling<Choice> {
  const { attacks, defences } = handOf(psion);
  const { pool } = psion.state;
  const foes = cardTargets(table, psion).filter(({ state }) => !isDown(state) && !areFriends(state, psion.state));
  const couldReach = reachAfterMoving(table, psion);
  const reached = (card: AttackCard) =>
    foes.filter((foe) => canAffect(table, card, foe) && couldReach(foe, card.touch));
  const attack = yield* pickAtRandom(attacks.filter((card) => card.cost <= pool.value && reached(card).length));
  const target = attack && (yield* pickAtRandom(reached(attack)));
  const decoy = target && (yield* pickAtRandom(foes.filter((foe) => foe !== target)));
  const defence = yield* pickAtRandom(defences.filter(({ cost }) => cost <= pool.value - (attack?.cost ?? 0)));
  return { attack, target: target?.id ?? "", decoys: decoy ? [decoy.id] : [], defence };
}
