// A waiting card as one viewer knows it. It keeps only what is about the figures that they observe.
import { entriesIn, GM, initialOf, type Plain, type Viewer, type Wait } from "../core";
import { announce } from "./checks/roll";
import type { TorgTable } from "./game";
import { baseShape } from "./items";
import { psychicOf, ratingOf } from "./stats";

/** A psychic's roll, which the viewer is asked to counter: its die is public, and the rest is a guess. */
function guessedRoll(known: TorgTable, { who, die, modifier, opponent }: Plain): Plain {
  const rating = ratingOf(known.figure(String(who)).state, "psionicManipulation");
  const then = announce.pending<"total" | "margin">({ who: String(who), hasDifficulty: true });
  const { difficulty } = initialOf(baseShape);
  return { who, ...rating, skilled: true, die, modifier, difficulty, counts: "success", opponent, then };
}

/** A target's roll against a power. Its effect value is taken to be the most that a variable one could be. */
function guessedResistance(known: TorgTable, { source: _, ...roll }: Plain): Plain {
  const effect = psychicOf(known.figure(String(roll.secretOf)).state).value;
  return { ...roll, difficulty: effect + 1, then: { ...entriesIn(roll.then), with: { who: roll.who, effect } } };
}

/** Takes hidden figures out of the lists that name figures, at any depth. */
function dropHidden(data: unknown, viewer: Viewer): void {
  const entries = entriesIn(data);
  for (const [key, value] of Object.entries(entries)) {
    const namesFigures = (key === "targets" || key === "opponents") && Array.isArray(value);
    if (namesFigures) entries[key] = value.filter((id: string) => viewer.knows(id));
    else dropHidden(value, viewer);
  }
}

/** A task's data, or a question. Empty if the viewer may know nothing of it. */
function knownData(data: Plain, known: TorgTable, viewer: Viewer): Plain[] {
  const { who, opponent, secretOf, questions } = data;
  const isSecret = (id: unknown) => typeof id === "string" && !viewer.observes(id);
  if (Array.isArray(questions)) {
    return [{ questions: questions.flatMap((each) => knownData(entriesIn(each), known, viewer)) }];
  }
  if (isSecret(opponent)) return [];
  if (isSecret(who)) return opponent ? [guessedRoll(known, data)] : [];
  dropHidden(data, viewer);
  return [isSecret(secretOf) ? guessedResistance(known, data) : data];
}

export function asKnown(wait: Wait, known: TorgTable, viewer: Viewer): void {
  const asViewed = (data: unknown) => knownData(entriesIn(data), known, viewer);
  wait.memory = asViewed(wait.memory)[0];
  wait.tasks = wait.tasks.flatMap((task) => asViewed(task.with).map((data) => ({ do: task.do, with: data })));
  wait.offers = wait.offers.filter(({ who }) => who === GM || viewer.observes(who));
}
