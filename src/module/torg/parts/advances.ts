import { phrase } from "../../../rules/core";
import type { TorgRules } from "../../../rules/torg";
import { raisable, raiseOf } from "../../../rules/torg/campaign/prices";
import { psychicOf } from "../../../rules/torg/stats";
import { localize } from "../../i18n";
import type { SheetView } from "../../windows";
import { priced, stepText } from "../prompts/advances";
import { byLabel, skillOptions } from "./skills";

/** The next step of each attribute, and of each skill that the character has, with its price. */
export function advancesView({ table, figure: { state }, button }: SheetView<TorgRules>) {
  const steps = raisable(state).flatMap(
    (trait) => raiseOf(table.settings, state, trait, { taught: false, foreign: false }) ?? [],
  );
  const rowsOf = (kind: string) =>
    steps
      .filter((step) => step.kind === kind)
      .map((step) => ({
        ...button("raise", { trait: step.trait }),
        label: priced(table, stepText(step), step.price),
        why:
          step.price > state.possibilities
            ? localize(phrase("torg.advance.tooDear", { has: state.possibilities }))
            : "",
      }));
  return {
    attributes: rowsOf("attribute"),
    skills: byLabel(rowsOf("skill")),
    learn: button("raise"),
    specialise: skillOptions(state).length > 0 && button("specialise"),
    buy: psychicOf(state).adds > 0 && button("buyPower"),
  };
}
