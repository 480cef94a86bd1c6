// A shown attack's Battle of Wills against each of its victims.
import { mention, phrase, type Rolling } from "../../core";
import { earn } from "../campaign/earnings";
import { NO_DEFENCE, NON_PSION, offsetOf } from "../charts";
import type { Seat, TftFigure, TftTable } from "../game";
import { applyMode } from "../harm/mode-effects";
import type { DefenceCard } from "../items";
import { announceWills, writeRoll } from "../lines";
import { rollAgainst } from "../rolls/attribute";
import { outcomeOf, usualX } from "../rolls/wills";
import { blockOn, isDown, willOf, willStat } from "../stats";
import { isInFight, markDone, participantOf, type Participant } from "../turn/participants";

interface Defender {
  victim: TftFigure;
  /** What the attacker's seat stores about this victim. */
  record: Seat["victims"][number];
  defence: DefenceCard | null;
  /** The defender's extra dice. Null if the attack can't reach this mind. */
  offset: number | null;
}
type Reached = Defender & { offset: number };

/** What a shown attack meets in each of its victims. */
export function defendersOf(table: TftTable, { victims, attackCard }: Seat): Defender[] {
  return victims.flatMap((record) => {
    const victim = table.find(record.id);
    if (!victim || !attackCard || !isInFight(table, victim.id)) return [];
    const seat = participantOf(table, record.id)?.seat;
    const card = !record.blank && seat?.defence === "paid" ? seat.defenceCard : null;
    const defence = card && !blockOn(victim.state, card.line) ? card : null;
    const column = record.blank ? NON_PSION : (defence?.line ?? NO_DEFENCE);
    return { victim, record, defence, offset: offsetOf(table.settings.matrix, attackCard.line, column) };
  });
}

const reachedBy = (table: TftTable, seat: Seat): Reached[] =>
  defendersOf(table, seat).flatMap(({ offset, ...defender }) => (offset === null ? [] : { ...defender, offset }));

/** The attacker's score in a figure's battle, and those who roll against it. */
export function battleOf(table: TftTable, who: string) {
  const attacker = participantOf(table, who);
  const touch = attacker?.seat.attackCard?.touch;
  return {
    will: attacker ? willOf(attacker.figure.state, touch) : 0,
    touch,
    defenders: attacker ? reachedBy(table, attacker.seat) : [],
  };
}

/** Against an area's several defences, the hardest decides. */
export function usualDice(table: TftTable, who: string): number {
  const { will, defenders } = battleOf(table, who);
  return usualX(will, defenders.length ? Math.min(...defenders.map(({ offset }) => offset)) : 0);
}

/** Says what the matrix makes of the two cards. */
function writeMatch(table: TftTable, attack: string, { victim, record, defence, offset }: Reached): void {
  const met = defence?.name ?? phrase(record.blank ? "tft.match.noPool" : "tft.noDefence");
  const dice = offset
    ? phrase(`tft.match.${offset > 0 ? "more" : "fewer"}`, { count: Math.abs(offset) })
    : phrase("tft.match.even");
  table.say("tft.match.meets", { attack, defence: met, who: mention(victim), dice });
}

/** The attacker rolls once, and each victim against that. */
export function* fight(table: TftTable, { figure, seat }: Participant, x: number): Rolling<void> {
  const { will, touch, defenders } = battleOf(table, figure.id);
  const power = seat.attackCard?.name ?? "";
  for (const defender of defenders) writeMatch(table, power, defender);
  const attack = yield* rollAgainst(will, x, figure);
  seat.owesRoll = false;
  writeRoll(table, figure, willStat(touch), attack);
  for (const { victim, record, offset } of defenders) {
    const defence = yield* rollAgainst(willOf(victim.state, touch), x + offset, victim);
    writeRoll(table, victim, willStat(touch), defence);
    const outcome = outcomeOf(attack.made, defence.made);
    record.beaten = outcome === "success";
    announceWills(table, figure, victim, outcome);
  }
  const resultIfMade = seat.victims.some(({ beaten }) => beaten) ? "worked" : "stopped";
  table.report({ type: "powerUsed", figure: figure.id, power, result: attack.made ? resultIfMade : "failed" });
}

/** Every battle of the slot is rolled before any effect is applied, so their order can't matter. */
export function* finishAttacks(table: TftTable, attackers: readonly Participant[]): Rolling<void> {
  const attacks = attackers.flatMap(({ seat }) => defendersOf(table, seat).map((defender) => ({ ...defender, seat })));
  const won = attacks.filter(({ record, victim }) => record.beaten && !isDown(victim.state));
  for (const { seat, victim, record, defence } of attacks) {
    table.report({ type: "attacked", figure: seat.id, target: victim.id, hit: record.beaten === true });
    if (record.beaten && seat.attackCard)
      yield* applyMode(table, table.figure(seat.id), victim, seat.attackCard, defence);
  }
  for (const { seat, victim } of won) earn(table, table.figure(seat.id), victim, { battle: 1 });
  for (const attacker of attackers) {
    const { id, attackCard, victims, centre } = attacker.seat;
    // An attack that could reach nobody had no battle to settle it.
    if (attackCard && !centre && victims.every(({ beaten }) => beaten === null)) {
      table.report({ type: "powerUsed", figure: id, power: attackCard.name, result: "failed" });
    }
    attacker.seat.attack = "made";
    markDone(attacker);
  }
}
