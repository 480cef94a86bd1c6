import { mention, startHealing, stopHealing } from "../../core";
import { earn } from "../campaign/earnings";
import { hitLimits } from "../charts";
import type { State } from "../figure";
import type { TftFigure, TftTable } from "../game";
import { isDead, isDown } from "../stats";
import {
  actingNow,
  hold,
  markDone,
  participantInTurn,
  participantOf,
  participants,
  phaseOf,
  slotNow,
  type Participant,
} from "../turn/participants";
import { hasLiveAttack } from "../turn/seats";
import { addCondition, afterTurns, REELING } from "./conditions";
import { isHealing, woundsOf } from "./healing";

/**
 * Whoever shares the slot acts at the same time, so nothing done to them in it changes their own action. Says whether
 * the victim does.
 */
export function holdIfSharingSlot(table: TftTable, victim: TftFigure): boolean {
  const own = actingNow(table).find(({ figure }) => figure === victim);
  if (!own) return false;
  const others = participants(table).filter(
    ({ figure, yetToAct }) => figure !== victim && (yetToAct || !isDown(figure.state)),
  );
  if (!others.some(({ initiative }) => initiative === own.initiative)) return false;
  hold(own);
  return true;
}

/** Hits count until the turn after them is over, however long an encounter has been left. */
export const recentHits = ({ hits, hitAt }: State, time: number): number =>
  hitAt === null || time < afterTurns(hitAt, 1) ? hits : 0;

/** What a wound does to a figure's turn, if it comes before their slot or when they have it to themselves. */
function interrupt(table: TftTable, participant: Participant, slot: number, falls: boolean): void {
  const { figure, seat } = participant;
  if (hasLiveAttack(seat)) {
    seat.attack = "fizzling";
    seat.hurtAt = slot;
    seat.held = null;
    table.say("tft.fizzle.hurt", { who: mention(figure) }, { tone: "warn" });
  } else if (seat.attack === "shown" && isDown(figure.state)) {
    seat.attack = "fizzled";
    table.report({ type: "fizzled", figure: figure.id });
    table.report({ type: "powerUsed", figure: figure.id, power: seat.attackCard?.name ?? "", result: "stopped" });
  }
  if (seat.done || !(falls || isDown(figure.state))) return;
  seat.lostAction = true;
  markDone(participant);
}

function loseSt(table: TftTable, victim: TftFigure, hits: number, by?: TftFigure): void {
  const { state } = victim;
  const earner = isDown(state) ? undefined : by;
  state.treated = Math.min(state.treated, woundsOf(state));
  state.st.value = Math.max(-999, state.st.value - hits);
  if (state.countedSt !== null) state.countedSt = state.st.value;
  if (isHealing(state)) startHealing(state, table.time);
  else stopHealing(state);
  table.report({ type: "damaged", figure: victim.id, amount: hits });
  if (earner) earn(table, earner, victim, { hit: hits, felled: isDown(state) ? 1 : 0 });
}

/** Damage that is already past armour. Whoever dealt it, `by`, earns experience. */
export function wound(table: TftTable, victim: TftFigure, hits: number, by?: TftFigure): void {
  const { state } = victim;
  const who = mention(victim);
  // The order of action is read before the wound can change it.
  const participant = participantInTurn(table, victim.id);
  const sharesSlot = holdIfSharingSlot(table, victim);
  const slot = slotNow(table);

  const before = participant ? recentHits(state, table.time) : 0;
  loseSt(table, victim, hits, by);
  if (participant) Object.assign(state, { hits: Math.min(9999, before + hits), hitAt: table.time });

  const limits = hitLimits(state.st.max);
  const reaches = (limit: number) => before < limit && before + hits >= limit;
  const [reels, falls] = [reaches(limits.reels), reaches(limits.falls)];
  if (isDown(state)) table.say(isDead(state) ? "tft.harm.dead" : "tft.harm.unconscious", { who }, { tone: "bad" });
  else if (falls) table.say("tft.harm.falls", { who }, { tone: "bad" });
  else if (reels) table.say("tft.harm.reels", { who }, { tone: "warn" });
  if (falls) state.fallen = true;
  // During a turn, reeling begins with the next. An encounter's first turn takes the place of the present one.
  if (reels && !participant) addCondition(table, victim, participantOf(table, victim.id) ? 0 : 1, REELING);

  if (participant && !sharesSlot && phaseOf(table) !== "planning") interrupt(table, participant, slot, falls);
}
