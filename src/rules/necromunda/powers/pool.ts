import { mention, whole } from "../../core";
import { checkCount } from "../dice/power-dice";
import type { Fighter, NecromundaTable } from "../game";
import type { Power } from "../items";
import { fullPool } from "../stats";

/** Wide, so that too many dice meet a sentence about the pool rather than one about a range. */
export const diceCount = whole(-999, 999, 1);

/** The most dice that a power can be cast with. A pre-game power has a full pool of its own. */
export const diceFor = (who: Fighter, power: Pick<Power, "action">): number =>
  power.action === "pregame" ? fullPool(who) : who.state.pool.value;

/** Takes dice from the pool, with a warning if one of them is still needed for upkeep. */
export function spendDice(table: NecromundaTable, who: Fighter, count: number): void {
  const { pool, maintained, ready, activation } = who.state;
  checkCount(count, pool.value);
  if (count === pool.value && maintained[0] && ready && !activation && table.encounter) {
    table.warn("necromunda.no.upkeepDie", { who: mention(who), power: maintained[0].name });
  }
  pool.value -= count;
}
