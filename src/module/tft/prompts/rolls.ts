// The dialogs for the rolls on a sheet.
import { not, range, type Item } from "../../../rules/core";
import { willsOf, willsTerms } from "../../../rules/tft/actions/contests";
import { isDodging } from "../../../rules/tft/actions/dodge";
import type { Tft } from "../../../rules/tft/game";
import { willGuesses } from "../../../rules/tft/guess";
import { diceText } from "../../../rules/tft/lines";
import { testOdds } from "../../../rules/tft/odds";
import { usualX } from "../../../rules/tft/rolls/wills";
import { ATTRIBUTES, willOf } from "../../../rules/tft/stats";
import { participantInTurn } from "../../../rules/tft/turn/participants";
import { t } from "../../i18n";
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

const meanDamage = ({ state }: Item<Tft, "weapon">) => 3.5 * state.dice + state.bonus;

export const strike: ActionPrompt<TftScreens, "strike"> = {
  template: "tft/strike",
  initial: ({ figure }) => ({
    weapon: figure?.items("weapon").toSorted((a, b) => meanDamage(b) - meanDamage(a))[0]?.id ?? "",
  }),
  adjust({ table, input }) {
    if (participantInTurn(table, input.target)) input.dodging = false;
  },
  context: ({ table, figure, input }) => ({
    asksDodging: !participantInTurn(table, input.target),
    dodges: isDodging(table, input.target, false),
    weapons: figure && [
      { value: "", label: `${t("tft.fields.damage")} (${diceText(figure.state.damage)})` },
      ...figure.items("weapon").map(({ id, name, state }) => ({ value: id, label: `${name} (${diceText(state)})` })),
    ],
  }),
  guess: { paths: ["st.value", "armour"], about: ({ input }) => [input.target] },
};
