// What a class and a level give.
import { group, initialOf } from "../core";
import type { State } from "./figure";
import { chartFields, type Charts, type ClassRow } from "./party-charts";

type Rank = Pick<State, "calling" | "level">;

const PRINTED = initialOf(group(chartFields));

function monsterRow(level: number, { save, bestSave, bestAttack }: Charts["monsters"]): ClassRow {
  const attack = Math.min(level, bestAttack);
  return { level, experience: 0, hitDice: Math.max(1, level), plus: 0, attack, save: Math.max(bestSave, save - level) };
}

/** In a gap or past the end of a chart, the row below stands. For a chart that has been emptied, the printed one does. */
export function rowOf({ calling, level }: Rank, charts: Charts): ClassRow {
  if (calling === "monster") return monsterRow(level, charts.monsters);
  const rows = charts[calling].toSorted((one, other) => one.level - other.level);
  const row = rows.findLast((each) => each.level <= level) ?? rows[0] ?? rowOf({ calling, level }, PRINTED);
  // An elf has a die a level, however high that is typed.
  return calling === "elf" && level > row.level ? { ...row, level, hitDice: row.hitDice + level - row.level } : row;
}

export const nextRow = ({ calling, level }: Rank, charts: Charts): ClassRow | undefined =>
  calling === "monster" ? undefined : charts[calling].find((row) => row.level === level + 1);

export const canAdvance = (state: State, charts: Charts): boolean =>
  state.experience >= (nextRow(state, charts)?.experience ?? Infinity);

/** By the printed charts. */
export const tableSave = (calling: Rank["calling"], level: number): number => rowOf({ calling, level }, PRINTED).save;
