import type { TftRules } from "../../rules/tft";
import { effectText } from "../../rules/tft/items";
import { t } from "../i18n/localize";
import type { ItemScreen } from "../windows";
import { linesOf } from "./views/cards";

/** Has only the fields that the chosen effect reads. */
export const attackSheet: ItemScreen<TftRules, "attack"> = {
  template: "tft/attack",
  height: 660,
  use: ({ id }) => ({ action: "plan", input: { attack: id } }),
  context({ table, item: { name, state } }) {
    const { effect, key, variantOf } = state;
    const others = linesOf(table, "attack").filter(({ line }) => line !== (key || name));
    const rows = new Map([["", t("tft.sheet.ownRow")], ...others.map(({ line, name }) => [line, name] as const)]);
    if (!rows.has(variantOf)) rows.set(variantOf, variantOf);
    return {
      effect: effectText(state),
      hasAmount: effect !== "narrated" && effect !== "bar",
      lasts: ["dizzy", "bar", "paralyse"].includes(effect),
      wounds: effect === "damage" || effect === "paralyse",
      rows: [...rows].map(([value, label]) => ({ value, label })),
    };
  },
};
