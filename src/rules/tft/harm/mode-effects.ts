import { clamp, mention, phrase, rollOne, rollTotal, type Rolling } from "../../core";
import type { TftFigure, TftTable } from "../game";
import { doesDamage, hasAmount, type AttackCard, type DefenceCard } from "../items";
import { spend } from "../stats";
import { addCondition } from "./conditions";
import { holdIfSharingSlot, wound } from "./wounds";

const LEAST_FOR_BRAIN_DAMAGE = 5;
const MOST_AMOUNT = 200;

function* damageBrain(table: TftTable, victim: TftFigure, bonus: number): Rolling<void> {
  const { state } = victim;
  const lossAt = (face: number) => Math.max(0, face + bonus - 3);
  const lost = lossAt(yield* rollOne(6, "tft.harm.brainDie", lossAt));
  state.maxIq = Math.max(0, state.maxIq - lost);
  state.iq = Math.min(state.iq, state.maxIq);
  table.say(lost ? "tft.harm.brain" : "tft.harm.brainSpared", { who: mention(victim), lost, bonus });
  if (lost) table.report({ type: "brainDamaged", figure: victim.id, amount: lost });
}

/** What an attack mode does once its Battle of Wills is won. `defence` is the card that stood against it. */
export function* applyMode(
  table: TftTable,
  psion: TftFigure,
  victim: TftFigure,
  card: AttackCard,
  defence: DefenceCard | null,
): Rolling<void> {
  const from = table.log.length;
  const { effect, turns } = card;
  const most = Math.min(MOST_AMOUNT, effect === "drain" ? victim.state.pool.value : Infinity);
  const amountAt = (total: number) => clamp(total + card.bonus, 0, most);
  const amount = amountAt(hasAmount(card) ? yield* rollTotal(card.dice, 6, "tft.harm.amount", amountAt) : 0);
  const data = { who: mention(victim), mode: card.name, amount, turns: phrase("tft.turns", { count: turns }) };
  holdIfSharingSlot(table, victim);
  if (effect === "dizzy") addCondition(table, victim, turns, { kind: "dizzy", penalty: amount });
  if (effect === "bar") addCondition(table, victim, turns, { kind: "barred" });
  if (effect === "drain") spend(victim.state, amount, table.time);
  table.say(`tft.harm.${doesDamage(card) ? "damage" : effect}`, data, { tone: "bad" });
  if (effect === "paralyse" && defence) {
    addCondition(table, victim, turns, { kind: "paralysed", of: defence.line, name: defence.name });
    table.say("tft.harm.paralyse", { ...data, defence: defence.name }, { tone: "bad" });
  }
  if (doesDamage(card) && amount) {
    wound(table, victim, amount, psion);
    if (card.brain !== null && amount >= LEAST_FOR_BRAIN_DAMAGE) yield* damageBrain(table, victim, card.brain);
  }
  table.conceal(from, victim);
}
