import { group, list, text } from "../core";
import { scoreLoss } from "./battle/losses";
import type { UnitState } from "./figure";
import { gmAction } from "./game";
import { isDestroyed } from "./stats";

/** Units shot down on the tabletop lose their stands by hand, and score all the same. */
export const due = (state: UnitState): string | null =>
  isDestroyed(state) && !state.scored ? `destroyed${state.dice.filled}` : null;

export const catchUp = gmAction(
  group({ figures: list(text()) }),
  (table, { figures }) => {
    for (const unit of table.findAll(figures)) scoreLoss(table, unit);
  },
  { audience: "everyone" },
);
