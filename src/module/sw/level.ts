import { phrase, pointsText, signed } from "../../rules/core";
import type { SwRules } from "../../rules/sw";
import { canAdvance, nextRow, rowOf } from "../../rules/sw/levels";
import { isDead } from "../../rules/sw/stats";
import type { SheetView } from "../windows";

/** It is shown only once the experience is there. */
export const advanceButton = (view: SheetView<SwRules>) =>
  canAdvance(view.figure.state, view.table.settings) &&
  !isDead(view.figure.state) && { ...view.button("advance"), icon: "fa-arrow-up", style: "psi-button psi-primary" };

export function levelView(view: SheetView<SwRules>) {
  const { rules, settings } = view.table;
  const { id, state } = view.figure;
  const [row, next] = [rowOf(state, settings), nextRow(state, settings)];
  const short = row.experience - state.experience;
  return {
    attack: signed(row.attack),
    save: row.save,
    next: next
      ? phrase("sw.sheet.nextLevel", { level: next.level, points: pointsText(rules, next.experience) })
      : phrase("sw.sheet.topLevel"),
    // A level that was typed in came without its experience.
    owed: short > 0 && {
      text: phrase("sw.sheet.levelStarts", { level: row.level, points: pointsText(rules, row.experience) }),
      award: view.isGM && view.button("award", { figures: [id], points: short }, ""),
    },
    advance: advanceButton(view),
  };
}
