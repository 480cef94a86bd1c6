import { doesDamage, hasAmount } from "../../rules/tft/items";
import { effectText } from "../../rules/tft/lines";
import { lineOf } from "../../rules/tft/matrix-lines";
import { t } from "../i18n";
import type { ItemScreen, Screens } from "../windows";
import type { TftScreens } from "./plans/drafts";
import { allMatrixLines } from "./views/matrix-lines";

/** Has only the fields that the chosen effect reads. */
const attack: ItemScreen<TftScreens, "attack"> = {
  template: "tft/attack",
  height: 660,
  use: ({ id }) => ({ action: "plan", input: { attack: id } }),
  context({ table, item: { name, state } }) {
    const { effect, variantOf } = state;
    const ownLine = lineOf({ name, state: { ...state, variantOf: "" } });
    const others = allMatrixLines(table, "attack").filter(({ line }) => line !== ownLine);
    const rows = new Map([["", t("tft.sheet.ownRow")], ...others.map(({ line, name }) => [line, name] as const)]);
    if (!rows.has(variantOf)) rows.set(variantOf, variantOf);
    return {
      effect: effectText(state),
      hasAmount: hasAmount(state),
      lasts: ["dizzy", "bar", "paralyse"].includes(effect),
      wounds: doesDamage(state),
      rows: [...rows].map(([value, label]) => ({ value, label })),
    };
  },
};

export const items: Screens<TftScreens>["items"] = {
  attack,
  defence: { template: "tft/defence", use: ({ id }) => ({ action: "plan", input: { defence: id } }) },
  weapon: {
    template: "tft/weapon",
    height: 600,
    context: ({ item }) => ({ missile: item.state.missile }),
    use: ({ id }) => ({ action: "strike", input: { weapon: id } }),
  },
  armour: { template: "tft/armour", context: ({ item }) => ({ shield: item.state.shield }) },
  boost: { use: ({ id }) => ({ action: "boost", input: { item: id } }) },
};
