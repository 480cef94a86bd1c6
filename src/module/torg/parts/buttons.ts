import type { ActionInput, ActionName, PartOf } from "../../../rules/core";
import type { TorgRules } from "../../../rules/torg";
import type { View } from "../../windows";

/** An action's button, with the reason why it would be refused now. */
export const checkedButton = <Name extends ActionName<TorgRules>>(
  view: View<TorgRules>,
  action: Name,
  actor: string,
  input?: PartOf<ActionInput<TorgRules, Name>>,
) => ({ ...view.button(action, input, actor), why: view.why(action, input, actor) });
