import { forObservers, phrase, type Rolling } from "../../core";
import type { SavePurpose } from "../events";
import { action, type SwFigure, type SwTable } from "../game";
import { showVerdict, totalPhrase, who, type Terms } from "../lines";
import { saveOf } from "../stats";
import { checkAlive } from "./checks";
import { adjustments, d20, modifierOf, type Adjustments, type D20Roll } from "./d20";

/** Writes a saving throw on the card, and reports it. */
export function recordSave(table: SwTable, figure: SwFigure, purpose: SavePurpose, roll: D20Roll, terms: Terms): void {
  const { success } = roll;
  const total = forObservers(figure, Object.values(terms).some(Boolean) ? totalPhrase(roll, terms) : roll.total);
  table.say("sw.card.against", { total, need: forObservers(figure, roll.need) }, { tone: "quiet" });
  showVerdict(table, purpose, success, who(figure));
  table.report({ type: "saveRolled", figure: figure.id, purpose, success });
}

/** A saving throw that costs no fuel. True if it is made. */
export function* rollSave(
  table: SwTable,
  figure: SwFigure,
  purpose: SavePurpose,
  input: Adjustments,
): Rolling<boolean> {
  const modifier = modifierOf(figure.state, table.time, input);
  const roll = yield* d20(modifier, saveOf(figure.state, table.settings), phrase("sw.dice.saveOf", who(figure)));
  recordSave(table, figure, purpose, roll, { modifier });
  return roll.success;
}

export const save = action(
  adjustments,
  function* (table, figure, input) {
    checkAlive(figure);
    yield* rollSave(table, figure, "save", input);
  },
  { anytime: true, answers: (_, { stage }) => stage === "resist" || stage === "resistCrowd" },
);
