import type { NecromundaRules } from "../../rules/necromunda";
import { isReady } from "../../rules/necromunda/activation/order";
import { gunName } from "../../rules/necromunda/combat/weapons";
import { sideName } from "../../rules/necromunda/fighters/sides";
import { localize, t } from "../i18n";
import { plainText, type BarScreen, type SheetView } from "../windows";
import { actionButtons, checkedButton, mayTake, turnButton, turnText } from "./buttons";
import { progressOf } from "./encounter";
import { weaponRows } from "./gear";
import { controlledRows, ongoing, powerRows } from "./sheet";

type View = SheetView<NecromundaRules>;

const weaponButtons = (view: View) =>
  weaponRows(view)
    .filter(({ stowed }) => !stowed)
    .flatMap(({ label, profiles, only }) =>
      profiles.map(({ weapon, call, tags, warnings }) => ({
        ...checkedButton(view, view.figure, call.action, call.input),
        label: localize(only ? label : gunName(weapon)),
        hint: localize([...tags, ...warnings]),
        icon: call.action === "fight" ? "fa-hand-fist" : "fa-crosshairs",
      })),
    );

function ongoingButtons(view: View) {
  const { maintained = [], disrupts = [] } = ongoing(view) || {};
  return [
    ...maintained.map(({ name, button }) => ({ ...button, label: t("bar.end", { name }), icon: "fa-infinity" })),
    ...disrupts.map(({ name, button }) => ({ ...button, label: t("necromunda.turn.disrupt", { name }) })),
  ];
}

export const bar: BarScreen<NecromundaRules> = {
  content(view) {
    const { figure } = view;
    const { state } = figure;
    const actions = mayTake(figure, "act") ? actionButtons(view, figure) : [];
    return {
      pool: state.mastery > 0 && { label: t("necromunda.fields.pool"), ...state.pool },
      gauges: [{ label: t("necromunda.fields.wounds"), ...state.wounds }],
      progress: turnText(view, figure),
      turn: [turnButton(view, figure)],
      powers: powerRows(view).map(({ name, img, text, button }) => ({
        ...button,
        label: name,
        img,
        hint: plainText(text),
      })),
      weapons: [...weaponButtons(view), ...actions.filter(({ action }) => action === "reload")],
      // Each weapon has a button of its own.
      actions: [...ongoingButtons(view), ...actions.filter(({ action }) => action !== "shoot" && action !== "fight")],
      controlled: controlledRows(view).map(({ who, actions, end }) => ({ ...who, buttons: [end, ...actions] })),
    };
  },
  strip(view) {
    const { acting, next, phase } = progressOf(view);
    const fighters = acting ? [acting] : (next?.fighters.filter(isReady) ?? []);
    const known = fighters.find((who) => view.members.includes(who));
    return {
      text: known ? localize(sideName(known)) : t(`necromunda.turn.phases.${phase}`),
      acting: fighters,
      buttons: [
        phase === "setUp" && view.button("startGame"),
        phase === "action" && view.button("nextTurn"),
        phase === "end" && { ...view.button("endPhase"), style: "psi-button psi-primary" },
      ],
      isOver: phase === "setUp" || phase === "over",
    };
  },
};
