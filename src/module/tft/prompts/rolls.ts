// The dialogs for the rolls on a sheet.
import { not, range } from "../../../rules/core";
import { willsOf, willsTerms } from "../../../rules/tft/actions/contests";
import { willGuesses } from "../../../rules/tft/guess";
import { testOdds } from "../../../rules/tft/odds";
import { usualX } from "../../../rules/tft/rolls/wills";
import { ATTRIBUTES, willOf } from "../../../rules/tft/stats";
import type { ActionPrompt } from "../../windows";
import type { TftScreens } from "../plans/drafts";
import { bar, xPicker } from "../views/odds";

export const wills: ActionPrompt<TftScreens, "wills"> = {
  template: "tft/wills",
  initial: ({ figure }) => (figure ? { x: usualX(willOf(figure.state)) } : {}),
  guess: {
    paths: ({ table, input }, id) => willGuesses(table, id, willsTerms(input).touch),
    about: ({ input }) => [input.target],
  },
  picker: ({ table, figure, input }) =>
    figure
      ? xPicker(table, (known) => {
          const scores = willsOf(known, figure, input);
          return { attacker: scores.attacker, defenders: [scores] };
        })
      : null,
};

export const attributeTest: ActionPrompt<TftScreens, "test"> = {
  template: "tft/test",
  picker: ({ figure, input }) => ({
    field: "dice",
    counts: [...new Set([...range(2, 6), input.dice])].toSorted((a, b) => a - b),
    chances(count) {
      const made = testOdds((figure ? ATTRIBUTES[input.attribute](figure.state) : 0) + input.modifier, count);
      return [bar("made", made, "good"), bar("missed", not(made), "bad")];
    },
  }),
};
