// The number of dice that a psion should pick for an attack mode.
import { NEVER, type Chance } from "../core";
import { offsetOf } from "./charts";
import type { TftFigure, TftTable } from "./game";
import type { AttackCard } from "./items";
import { bestX, type Opposition } from "./odds";
import { battleOf } from "./slot/battle";
import { willOf } from "./stats";

/** The scores on both sides of a figure's shown attack. */
export function scoresOf(table: TftTable, who: string): { attacker: number; defenders: Opposition } {
  const { will, defenders, touch } = battleOf(table, who);
  return {
    attacker: will,
    defenders: defenders.map(({ victim, offset }) => ({ defender: willOf(victim.state, touch), offset })),
  };
}

export function bestDice(table: TftTable, who: string): number | undefined {
  const { attacker, defenders } = scoresOf(table, who);
  return bestX(attacker, defenders)?.x;
}

/** The chance that an attack wins its battle at the best X, if it meets this column of the matrix. */
export function chanceAgainst(
  table: TftTable,
  { attacker, card, target }: { attacker: TftFigure; card: AttackCard; target: TftFigure },
  column: string,
): Chance {
  const offset = offsetOf(table.settings.matrix, card.line, column);
  const defenders = offset === null ? [] : [{ defender: willOf(target.state, card.touch), offset }];
  return bestX(willOf(attacker.state, card.touch), defenders)?.success ?? NEVER;
}
