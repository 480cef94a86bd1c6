import { firstGuessAt, getOrCreate, setAt, valueAt, type Game, type Guessing, type Knowledge } from "../../rules/core";
import { currentViewer } from "../world/rights";
import { sightingsOf } from "../world/sightings";
import type { Form } from "./form";

/** The fields that this user has changed in their guesses, by figure and path, remembered until the page is left. */
const edits = new Map<string, Map<string, unknown>>();

/** A field that the user hasn't touched keeps up with what they see. */
function guessAt(guessing: Guessing, figure: string): object {
  const guess = firstGuessAt(guessing, figure, (action) => sightingsOf(figure, action));
  for (const [path, value] of edits.get(figure) ?? []) setAt(guess, path, value);
  return guess;
}

/** What this user knows when they act for `acting`. */
export const currentKnowledge = (guessing: Guessing, acting: string): Knowledge<Game> => ({
  viewer: currentViewer,
  guessing,
  guessAt: (figure) => guessAt(guessing, figure),
  acting,
});

export function guessForm(guessing: Guessing, figure: string): Form {
  const { shape, labels } = guessing;
  const change: Form["change"] = (edit, path) => {
    const guess = guessAt(guessing, figure);
    edit(guess);
    getOrCreate(edits, figure, () => new Map()).set(path, valueAt(guess, path));
  };
  return { shape, value: guessAt(guessing, figure), labels, editable: true, change };
}
