import type { SwRules } from "../../rules/sw";
import { armsOf } from "../../rules/sw/combat/arms";
import { hasTalent, sideOf } from "../../rules/sw/stats";
import { isLastTurn } from "../../rules/sw/turns";
import { localize, t } from "../i18n";
import { plainText, type BarScreen, type SheetView } from "../windows";
import { progressOf, scoresAtStake } from "./encounter";
import { armTags, routineName } from "./gear";
import { advanceButton } from "./level";
import { conditions, explainedButton, moraleButton } from "./sheet";

function actionButtons(view: SheetView<SwRules>) {
  const { held, robots } = conditions(view);
  return [
    { ...view.button("save"), icon: "fa-dice-d20" },
    ...held.flatMap(({ name, astral, release }) => [astral, { ...release, label: t("bar.end", { name }) }]),
    ...robots.map(({ text, strike }) => strike && { ...strike, label: t("sw.sheet.order"), hint: localize(text) }),
    view.figure.state.resting && view.button("stopResting"),
    moraleButton(view),
    advanceButton(view),
  ];
}

function weaponButtons(view: SheetView<SwRules>) {
  const [routine, icon] = [routineName(view.figure), "fa-hand-fist"];
  return [
    routine !== "" && { ...explainedButton(view, "strike", { routine: true }), label: routine, icon },
    ...armsOf(view.figure).map((arm) => ({
      ...explainedButton(view, "strike", { weapon: arm.id, routine: false }),
      label: arm.name,
      hint: armTags(view, arm).join(" · "),
      icon,
    })),
  ];
}

export const bar: BarScreen<SwRules> = {
  content(view) {
    const { table, figure } = view;
    const { state } = figure;
    const powers = figure.items("power").map(({ id, name, img, state: { description } }) => ({
      ...explainedButton(view, "use", { power: id }),
      label: name,
      img,
      hint: plainText(description),
    }));
    return {
      gauges: scoresAtStake(state).map((score) => ({ label: t(`sw.short.${score}`), ...state[score] })),
      turn: [!!table.encounter?.round && explainedButton(view, "endTurn")],
      powers: [hasTalent(figure) && { ...explainedButton(view, "attack"), icon: "fa-bolt" }, ...powers],
      weapons: weaponButtons(view),
      actions: actionButtons(view),
    };
  },
  strip(view) {
    const { state, acting } = progressOf(view);
    const isOver = !state.party || isLastTurn(state);
    const ended = new Set<string>(state.ended);
    return {
      text: localize(acting.map((side) => t(`sw.side.${side}`))),
      acting: view.members.filter((figure) => acting.includes(sideOf(figure.state)) && !ended.has(figure.id)),
      buttons: [!isOver && view.button("nextTurn")],
      isOver,
    };
  },
};
