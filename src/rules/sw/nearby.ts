// Who is where on the map.
import { circleAround, inArea, isDefeated, onMap, type Area } from "../core";
import { spellOf, type SpellName } from "./charts";
import type { SwFigure, SwTable } from "./game";

/** All on the map but the fallen, who are in nobody's way. */
export const standing = (table: SwTable): SwFigure[] =>
  onMap(table).filter(({ state }) => !isDefeated(table.rules, state));

/** All that is within a spell's range. Null for a psychic with no token. */
export const rangeAround = (table: SwTable, psychic: SwFigure, spell: SpellName): Area | null =>
  circleAround(table, psychic, spellOf(spell).range ?? 0);

export const othersIn = (table: SwTable, area: Area, psychic: SwFigure): SwFigure[] =>
  inArea(table, area, standing(table)).filter(({ id }) => id !== psychic.id);
