import { phrase, type Chance, type Tone } from "../../../rules/core";
import type { TftTable } from "../../../rules/tft/game";
import { bestX, legalXs, meanWillsOdds, type Opposition } from "../../../rules/tft/odds";
import type { Bar, DicePicker } from "../../windows";
import type { TftScreens } from "../plans/drafts";

export const bar = (key: string, chance: Chance, tone?: Tone): Bar => ({
  label: phrase(`tft.odds.${key}`),
  chance,
  tone,
});

/** One row for each X. For the chances, `scoresOn` is given the table with the user's guesses. */
export function xPicker(
  table: TftTable,
  scoresOn: (table: TftTable) => { attacker: number; defenders: Opposition },
): DicePicker<TftScreens> {
  return {
    field: "x",
    counts: legalXs(scoresOn(table).defenders),
    best(known) {
      const { attacker, defenders } = scoresOn(known);
      return bestX(attacker, defenders)?.x ?? null;
    },
    chances(x, known) {
      const { attacker, defenders } = scoresOn(known);
      const { success, tie, failure } = meanWillsOdds(attacker, defenders, x);
      return [
        bar(defenders.length > 1 ? "share" : "success", success, "good"),
        bar("tie", tie),
        bar("failure", failure, "bad"),
      ];
    },
  };
}
