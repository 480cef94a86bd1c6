// Rolls on the generator's charts. The card names the row beside each die.
import { phrase, refuse, type Localizable, type Phrase, type Rolling } from "../../core";
import { POWERS, TRAITS, type PowerKey, type Talent, type Trait } from "../charts";

function* rollOn<Row>(rows: readonly Row[], label: string, labelOf: (row: Row) => Phrase): Rolling<Row> {
  const rowAt = ([face = 0]: readonly number[]) => rows[face - 1] ?? refuse("refusal.wrongDice");
  return rowAt(yield { count: 1, sides: rows.length, label, resultLabel: (faces) => labelOf(rowAt(faces)) });
}

export function rollTrait<T extends Trait>(trait: T): Rolling<Talent[T]> {
  const charts: { [Each in Trait]: readonly Talent[Each][] } = TRAITS;
  const labelOf = (row: Talent[T]) => phrase(`sw.gave.${trait}`, { row: phrase(`sw.${trait}.${row}`) });
  return rollOn<Talent[T]>(charts[trait], `sw.fields.${trait}.label`, labelOf);
}

/** A power's name is its compendium entry's, so the caller gives it. */
export const rollPower = (nameOf: (key: PowerKey) => Localizable): Rolling<PowerKey> =>
  rollOn(POWERS, "sw.dice.power", (key) => phrase("sw.gave.power", { row: nameOf(key) }));
