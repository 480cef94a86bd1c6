import { copyItem } from "./figure";
import { isPlain, type Plain } from "./plain";
import type { RuleSet } from "./rule-set";
import { copyOf } from "./validate";
import type { ItemData } from "./world";

/** A copy of a figure's state for roll formulas, with its rule set's short names. */
export function rollDataOf(rules: RuleSet, stored: unknown, settings: unknown, items = (): ItemData[] => []): Plain {
  const state = copyOf(rules.figure, stored);
  const data: Plain = { ...state };
  const copies = () => items().map((item) => copyItem(rules, item));
  for (const [name, value] of Object.entries(rules.rollData(state, copyOf(rules.settings, settings), copies))) {
    // A formula reads a boxed number as its value, so `@st` and `@st.max` both work.
    data[name] = isPlain(data[name]) ? Object.assign(new Number(value), data[name]) : value;
  }
  return data;
}
