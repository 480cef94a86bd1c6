// A waiting card as one viewer knows it. It keeps only what is about the figures that they observe.
import { entriesIn, GM, initialOf, type Plain, type Viewer, type Wait } from "../core";
import { difficultyOf, treatmentIn, type Treatment } from "./campaign/treatment";
import { announce } from "./checks/roll";
import { defenceOf } from "./combat/defence";
import { ATTACK_KINDS, type AttackKind } from "./combat/shapes";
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

/** The viewer's own attack. What it takes to hit and to kill are the target's secrets. */
function guessedAttack(known: TorgTable, { enough: _, ...roll }: Plain, against: AttackKind): Plain {
  return { ...roll, difficulty: defenceOf(known, known.figure(String(roll.secretOf)), against) };
}

/** The viewer's own first aid or medicine. Its difficulty tells how badly the patient is hurt. */
const guessedTreatment = (known: TorgTable, roll: Plain, treatment: Treatment): Plain => ({
  ...roll,
  difficulty: difficultyOf(known.settings, treatment, known.figure(String(roll.secretOf)).state),
});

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
  if (!isSecret(secretOf)) return [data];
  const against = ATTACK_KINDS.find((kind) => kind === entriesIn(entriesIn(data.then).with).kind);
  if (against) return [guessedAttack(known, data, against)];
  const treatment = treatmentIn(entriesIn(data.then).do);
  if (treatment) return [guessedTreatment(known, data, treatment)];
  // Damage from a figure that they don't observe has no difficulty, and its total can't be guessed.
  return "difficulty" in data ? [guessedResistance(known, data)] : [];
}

export function asKnown(wait: Wait, known: TorgTable, viewer: Viewer): void {
  const asViewed = (data: unknown) => knownData(entriesIn(data), known, viewer);
  wait.memory = asViewed(wait.memory)[0];
  wait.tasks = wait.tasks.flatMap((task) => asViewed(task.with).map((data) => ({ do: task.do, with: data })));
  wait.offers = wait.offers.filter(({ who }) => who === GM || viewer.observes(who));
}
