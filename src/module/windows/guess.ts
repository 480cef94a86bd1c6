import { getOrCreate, initialOf, knownTable, type Game, type RuleSet, type Table } from "../../rules/core";
import { currentViewer } from "../world/rights";
import type { Form } from "./form";

/** This user's guesses by figure, remembered until the page is left. */
const guesses = new Map<string, object>();

/** A table as this user knows it, when they act for `acting`. */
export const tableAsKnown = <G extends Game>(table: Table<G>, acting: string): Table<G> =>
  knownTable(table, { viewer: currentViewer, guessAt: (figure) => guesses.get(figure), acting });

export function guessForm({ guess: { shape, labels } }: RuleSet, figure: string): Form {
  const value = getOrCreate(guesses, figure, () => initialOf(shape));
  return { shape, value, labels, editable: true, change: (edit) => edit(value) };
}
