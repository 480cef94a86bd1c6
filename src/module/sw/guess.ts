// The figures that odds use for an opponent: the real ones if the user may see them, and otherwise a guess.
import { flag, getOrCreate, group, initialOf, mention, whole, type Value } from "../../rules/core";
import type { SwFigure, SwTable } from "../../rules/sw/game";
import { isIncomplete } from "../../rules/sw/generator";
import { armourOf } from "../../rules/sw/melee";
import { MOST_RESERVE } from "../../rules/sw/odds";
import { isRolled, mindOf, saveOf } from "../../rules/sw/standing";
import { localize } from "../i18n/localize";
import { seesOdds, whoView, type Form } from "../windows";
import { currentViewer } from "../world/rights";

// A sheet's own fields would make a poor guess: focus alone depends on four of them.
const shape = group({
  psychic: flag(),
  wisdom: whole(1, 99, 10),
  level: whole(0, 99, 3),
  focus: whole(-2, 2),
  fuel: whole(1, MOST_RESERVE, 10),
  enhancer: flag(),
  save: whole(1, 30, 15),
  armourClass: whole(0, 40, 12),
});
export type Opponent = Value<typeof shape>;
export type Figures = readonly (keyof Opponent)[];

/** Kept until the page is left. */
const guesses = new Map<string, Opponent>();

export function guessAt(id: string): Opponent {
  return getOrCreate(guesses, id, () => initialOf(shape));
}

/** A mind can also be unknown because its scores haven't been rolled yet. */
export const isKnown = (figure: SwFigure, mind = false): boolean =>
  whoView(figure).observed && !(mind && (isIncomplete(figure) || !isRolled(figure.state, "wisdom")));

export function opponentOf(table: SwTable, figure: SwFigure, mind = false): Opponent {
  if (!isKnown(figure, mind)) return guessAt(figure.id);
  const armourClass = armourOf(figure.state, table.settings.bonusTable);
  return { ...mindOf(table, figure), save: saveOf(figure.state), armourClass };
}

export function guessForms(id: string): Record<string, Form> {
  const value = guessAt(id);
  return { guess: { shape, value, labels: "sw.guess", editable: true, change: (edit) => edit(value) } };
}

/** For `{{> sw.guess}}`. */
export const guessView = (figure: SwFigure | undefined, paths: Figures) =>
  figure &&
  seesOdds() &&
  !isKnown(figure, paths.includes("wisdom")) && { name: localize(mention(figure), currentViewer), paths };
