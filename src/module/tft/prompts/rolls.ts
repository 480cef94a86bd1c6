// The dialogs for the rolls on a sheet.
import { keysOf, not, range, signed, type Item } from "../../../rules/core";
import { willsOf, willsTerms } from "../../../rules/tft/actions/contests";
import { isDodging } from "../../../rules/tft/actions/dodge";
import { arcByMap } from "../../../rules/tft/actions/strike";
import type { Tft } from "../../../rules/tft/game";
import { willGuesses } from "../../../rules/tft/guess";
import { diceText } from "../../../rules/tft/lines";
import { ARC_BONUS, type Arc } from "../../../rules/tft/map/facing";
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

const arcLabel = (arc: Arc) => t(`tft.arcs.${arc}`) + (ARC_BONUS[arc] ? ` (${signed(ARC_BONUS[arc])})` : "");

/** Where the map can't tell, its answer is the front, so that needs no second entry. */
function arcOptions(byMap: Arc | null, chosen: string) {
  const [front, ...others] = keysOf(ARC_BONUS).map((arc) => ({ value: arc, label: arcLabel(arc) }));
  if (byMap) return [{ value: "map", label: t("tft.strike.byMap", { arc: arcLabel(byMap) }) }, front, ...others];
  return [{ ...front, value: chosen === "front" ? "front" : "map" }, ...others];
}

export const strike: ActionPrompt<TftScreens, "strike"> = {
  template: "tft/strike",
  initial: ({ figure }) => ({
    weapon: figure?.items("weapon").toSorted((a, b) => meanDamage(b) - meanDamage(a))[0]?.id ?? "",
  }),
  adjust({ table, input }, path) {
    if (path === "target" && table.map) input.from = "map";
    if (participantInTurn(table, input.target)) input.dodging = false;
  },
  context: ({ table, figure, input, known }) => ({
    arcs: figure && arcOptions(arcByMap(known(), figure, input), input.from),
    asksDodging: !participantInTurn(table, input.target),
    dodges: isDodging(table, input.target, false),
    weapons: figure && [
      { value: "", label: `${t("tft.fields.damage")} (${diceText(figure.state.damage)})` },
      ...figure.items("weapon").map(({ id, name, state }) => ({ value: id, label: `${name} (${diceText(state)})` })),
    ],
  }),
  guess: { paths: ["st.value", "armour"], about: ({ input }) => [input.target] },
};
