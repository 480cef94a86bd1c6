// Odds for an attack whose victims' defences are still face down. No seal is read, so they can't give a plan away.
import { mention, refuse, type Point, type Rolling, type Start, type Task } from "../core";
import type { Tft, TftTable } from "./game";
import { pickAtRandom } from "./plans/choice";
import { attackOf, defencesOf } from "./plans/hand";
import { canPlan } from "./plans/planning";
import { canMake, catchInArea, makeAttack } from "./slot/attack";
import { awaited } from "./slot/awaited";
import { raiseDefence, settleCardlessDefences } from "./slot/defence";
import { continueSlot } from "./slot/stages";
import { blockOn } from "./stats";
import { participantOf } from "./turn/participants";
import { newSeat } from "./turn/seats";

/** Plays the open slot on. Each defence is any that its psion could raise, with equal chances. */
function* meetAnyDefences(table: TftTable): Rolling<Task[]> {
  for (const { seat } of awaited.aim(table)) catchInArea(table, seat, []);
  settleCardlessDefences(table);
  for (const victim of awaited.defend(table)) {
    const { state } = victim.figure;
    const cards = defencesOf(victim.figure).filter(
      ({ cost, line }) => cost <= state.pool.value && !blockOn(state, line),
    );
    raiseDefence(table, victim, yield* pickAtRandom(cards));
  }
  return yield* continueSlot(table);
}

/** Stands for the seal of a plan that has yet to be made. */
const UNMADE = "unmade";

/** Makes it a turn in which every psion has laid a defence, and nobody has acted. */
function beginActions(table: TftTable): void {
  const { state } = table.encounter ?? refuse("tft.refusal.noEncounter");
  state.phase = "acting";
  state.seats = table.inPlay(canPlan).map(({ id }) => ({ ...newSeat(id), defenceSeal: UNMADE }));
}

/** An attack mode that is being planned, played as the turn's first act and as if its target were in reach. */
export const plannedAttack = (who: string, mode: string, target: string, point: Point | null = null): Start<Tft> => ({
  actor: who,
  named: [target],
  *work(table) {
    beginActions(table);
    const figure = table.figure(who);
    const card = attackOf(figure, mode);
    const psion = participantOf(table, who) ?? refuse("tft.refusal.notInEncounter", { who: mention(figure) });
    if (!canMake(table, figure, { card, target, point })) return;
    makeAttack(table, psion, card, point ?? target);
    return yield* meetAnyDefences(table);
  },
});

/** A shown area attack, once its psion has named who is inside. */
export const aimedAttack = (who: string, caught: readonly string[]): Start<Tft> => ({
  actor: who,
  named: caught,
  work(table) {
    const { seat } = awaited.aim(table).find(({ figure }) => figure.id === who) ?? refuse("refusal.answered");
    catchInArea(table, seat, caught);
    return meetAnyDefences(table);
  },
});
