import { mention } from "../../core";
import type { TftTable } from "../game";
import type { DefenceCard } from "../items";
import { writeCard } from "../lines";
import { type Plan } from "../plans/plan";
import { blockOn, hasCondition, isPsion, spend } from "../stats";
import { isKnockedOut, type Participant } from "../turn/participants";
import { attackers, undefended } from "./awaited";
import { defendersOf } from "./battle";
import { turnOver } from "./turn-over";

/** Once the slot's attacks are paid: notes whose pool is empty, and settles the defences that need no card. */
export function settleCardlessDefences(table: TftTable): void {
  for (const { seat } of attackers(table)) {
    const unsettled = seat.victims.filter(({ blank }) => blank === null);
    if (!unsettled.length) continue;
    for (const record of unsettled) record.blank = !table.find(record.id)?.state.pool.value;
    for (const { victim, record, offset } of defendersOf(table, seat)) {
      if (!record.blank || !unsettled.includes(record)) continue;
      const key = offset === null ? "tft.defence.unreachable" : "tft.defence.blank";
      table.say(key, { who: mention(victim), mode: seat.attackCard?.name ?? "" });
    }
  }
  for (const victim of undefended(table)) {
    const { figure, seat } = victim;
    const { state } = figure;
    if (!state.pool.value) seat.defence = isPsion(state) ? "unaffordable" : "none";
    else if (isKnockedOut(victim)) {
      seat.defence = "none";
      table.say("tft.defence.unconscious", { who: mention(figure) });
    } else if (hasCondition(state, "barred") || !seat.defenceSeal) {
      seat.defence = "none";
      table.say(seat.defenceSeal ? "tft.defence.barred" : "tft.defence.none", { who: mention(figure) });
    }
  }
}

/** Pays for a defence, which then stands for the rest of the turn. Null is No Defence. */
export function raiseDefence(table: TftTable, { figure, seat }: Participant, card: DefenceCard | null): void {
  if (!card || blockOn(figure.state, card.line)) seat.defence = "none";
  else if (card.cost > figure.state.pool.value) seat.defence = "unaffordable";
  else {
    seat.defence = "paid";
    spend(figure.state, card.cost, table.time);
    table.report({ type: "defended", figure: figure.id, power: card.name });
  }
  seat.defenceCard = card;
  const result = card && seat.defence === "none" ? "paralysed" : seat.defence;
  table.say(`tft.defence.${result}`, { who: mention(figure), cost: card?.cost ?? 0 });
  if (card) writeCard(table, figure, card);
}

export function showDefence(table: TftTable, victim: Participant, secret: Plan["defence"]): void {
  turnOver(table, victim, secret);
  raiseDefence(table, victim, secret.card);
}
