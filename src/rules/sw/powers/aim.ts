// What a psychic chooses for a use, and how that lies on the map.
import { aimedPoint, figureId, flag, group, itemId, list, maybe } from "../../core";
import type { Aiming, Targets, Value } from "../../core";
import { adjustmentFields } from "../character/d20";
import { spellOf, type SpellName } from "../charts";
import { spellName } from "../figure";
import type { Sw, SwFigure, SwTable } from "../game";
import { rangeAround } from "../nearby";
import { powerTargets } from "../targets";
import { crowdAround } from "./crowd";
import { moveOf, movesSubject } from "./moving";

export const useInput = group({
  power: itemId("power"),
  spell: maybe(spellName),
  target: figureId(),
  /** Where the power is to move its subject. */
  at: aimedPoint(),
  /** Those whom a charm on a crowd passes over. */
  spared: list(figureId()),
  willing: flag(),
  ...adjustmentFields,
});
type Use = Value<typeof useInput>;

export const spellIn = (psychic: SwFigure, { spell, power }: Use): SpellName | null =>
  spell ?? psychic.findItem("power", power)?.state.spells[0] ?? null;

/** Null unless the map picks a crowd. */
export function crowdIn(table: SwTable, psychic: SwFigure, use: Use): SwFigure[] | null {
  const target = use.target === psychic.id ? undefined : table.find(use.target);
  return spellIn(psychic, use) === "charmCrowd" ? crowdAround(table, psychic, target ?? null, use.spared) : null;
}

export const useTargets = (table: SwTable, psychic: SwFigure, use: Use): Targets<Sw, Use> => ({
  target: powerTargets(table, psychic),
  spared: crowdIn(table, psychic, { ...use, spared: [] }) ?? [],
});

export function aiming(table: SwTable, psychic: SwFigure, use: Use): Aiming[] {
  const spell = spellIn(psychic, use);
  const { range, needs } = spellOf(spell);
  const aim = { target: "target", range, needsSight: needs !== undefined };
  const subject = table.find(use.target) ?? psychic;
  if (spell && movesSubject(spell)) {
    const move = use.at && moveOf(table, subject, spell, use.at);
    return [{ ...aim, point: "at", keepsTarget: true, pushes: move ? [{ figure: subject.id, to: move.to }] : [] }];
  }
  const area = spell === "charmCrowd" && rangeAround(table, psychic, spell);
  return [{ ...aim, areas: area ? [area] : [], caught: crowdIn(table, psychic, use)?.map(({ id }) => id) }];
}
