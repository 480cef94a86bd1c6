import { anyOf, phrase, type Chance, type Tone } from "../../../rules/core";
import type { TftTable } from "../../../rules/tft/game";
import { bestX, legalXs, willsOdds, type Opposition } from "../../../rules/tft/odds";
import type { WillsOutcome } from "../../../rules/tft/rolls/wills";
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
      const all = defenders.map(({ defender, offset }) => willsOdds({ attacker, defender, offset, x }));
      const mean = (outcome: WillsOutcome) => anyOf(all.map((odds) => odds[outcome])).div(all.length);
      return [
        bar(all.length > 1 ? "share" : "success", mean("success"), "good"),
        bar("tie", mean("tie")),
        bar("failure", mean("failure"), "bad"),
      ];
    },
  };
}
