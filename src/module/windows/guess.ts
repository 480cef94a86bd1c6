import { getOrCreate, initialOf, type Game, type Guessing, type Knowledge } from "../../rules/core";
import { currentViewer } from "../world/rights";
import type { Form } from "./form";

/** This user's guesses by figure, remembered until the page is left. */
const guesses = new Map<string, object>();

/** What this user knows when they act for `acting`. */
export const currentKnowledge = (guessing: Guessing, acting: string): Knowledge<Game> => ({
  viewer: currentViewer,
  guessing,
  guessAt: (figure) => guesses.get(figure),
  acting,
});

export function guessForm({ shape, labels }: Guessing, figure: string): Form {
  const value = getOrCreate(guesses, figure, () => initialOf(shape));
  return { shape, value, labels, editable: true, change: (edit) => edit(value) };
}
