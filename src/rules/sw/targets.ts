import {
  areTouching,
  checkRange,
  checkSight,
  checkTouch,
  phrase,
  refuse,
  refuseIncomplete,
  type Aiming,
} from "../core";
import { checkAlive } from "./character/checks";
import { REACH, spellOf, type SpellName } from "./charts";
import type { SwFigure, SwTable } from "./game";
import { who } from "./lines";
import { isDead } from "./stats";

const othersAlive = (table: SwTable, figure: SwFigure): SwFigure[] =>
  table.inPlay((state) => !isDead(state)).filter(({ id }) => id !== figure.id);

export const attackTargets = (table: SwTable, attacker: SwFigure) => ({ target: othersAlive(table, attacker) });
export const powerTargets = (table: SwTable, psychic: SwFigure): SwFigure[] => [
  psychic,
  ...othersAlive(table, psychic),
];

/** A psychic attack has no range, and needs no sight. */
export const attackAiming = (): Aiming[] => [{}];

/** The figure that an attack names. Refuses unless that is someone else, and alive. */
export function defenderOf(table: SwTable, attacker: SwFigure, id: string): SwFigure {
  if (!id) refuseIncomplete("sw.refusal.noTarget");
  if (id === attacker.id) refuse("sw.refusal.noTarget");
  const defender = table.figure(id);
  checkAlive(defender);
  return defender;
}

export function checkSpellRange(table: SwTable, psychic: SwFigure, target: SwFigure, spell: SpellName | null): void {
  const { range, needs } = spellOf(spell);
  if (range === undefined || (range === REACH && areTouching(table, psychic, target))) return;
  checkRange(table, psychic, target, {
    range,
    tooFar: (distance) => phrase("sw.refusal.tooFar", { ...who(target), distance, range }),
    unmeasured: phrase("sw.card.unmeasured", { range }),
  });
  if (needs === "sight") checkSight(table, psychic, target);
  if (needs === "touch") checkTouch(table, psychic, target);
}
