import { signed, timeSpan } from "../../rules/core";
import { mayEnd } from "../../rules/tft/actions/boosts";
import { hexes } from "../../rules/tft/lines";
import type { Suit } from "../../rules/tft/plans/seal";
import { ATTRIBUTES, basePool, hasCondition, isPsion, rangeOf, sideOf, type Attribute } from "../../rules/tft/stats";
import { phaseOf } from "../../rules/tft/turn/participants";
import { localize, t } from "../i18n";
import { gaugeView, type ActionButton, type SheetScreen, type SheetView } from "../windows";
import type { TftScreens } from "./plans/drafts";
import { advanceView } from "./views/advance";
import { handView } from "./views/cards";
import { fightButtons, fightView } from "./views/fight";
import { positionTags } from "./views/position";

type View = SheetView<TftScreens>;

const BOOSTED = ["iq", "psi", "pool", "range", "ma"] as const;

function statsView({ figure: { state }, button, editable }: View) {
  const stat = (attribute: Attribute, path: string, stored: number) => {
    const score = ATTRIBUTES[attribute](state);
    const label = t(`tft.stats.${attribute}`);
    const hint = t("tft.sheet.roll", { stat: label });
    const roll = { ...button("test", { attribute }), icon: "fa-dice-d6", disabled: !editable, label, hint };
    return { path, roll, now: score === stored ? "" : t("tft.sheet.now", { score }) };
  };
  return [
    { path: "st.max", label: t("tft.fields.st.max") },
    stat("st", "st.value", state.st.value),
    { path: "dx", label: t("tft.fields.dx") },
    stat("adjDx", "adjDx", state.adjDx),
    stat("iq", "iq", state.iq),
    ...(isPsion(state) ? [stat("psi", "psi", state.psi)] : []),
  ];
}

export function buttonsView(view: View) {
  const { table, figure, button, editable, isGM } = view;
  const psion = isPsion(figure.state);
  const withIcon = (action: ActionButton, icon: string) => ({ ...action, icon, disabled: !editable });
  return [
    psion &&
      phaseOf(table) === "planning" && { ...withIcon(button("plan"), "fa-clone"), style: "psi-button psi-primary" },
    ...fightButtons(view),
    psion && withIcon(button("wills"), "fa-bolt"),
    psion && withIcon(button("sense"), "fa-satellite-dish"),
    psion && withIcon(button("rest"), "fa-bed"),
    psion && isGM && { ...button("distress", { figure: figure.id }, ""), icon: "fa-droplet" },
  ].filter((each) => each !== false);
}

const conditionsView = ({ table, figure, button, editable, isGM }: View) =>
  figure.state.conditions.map((condition) => {
    const { id, kind, name, until } = condition;
    return {
      name: [t(`tft.status.${kind}`), name].filter(Boolean).join(": "),
      left: until === null ? "" : t("tft.sheet.left", { time: timeSpan(until - table.time) }),
      end: editable && mayEnd(condition, isGM) && button("endCondition", { id }),
    };
  });

export function modesView({ table, figure, button, editable }: View) {
  const { attacks, defences } = handView(table, figure);
  const playable = <Card extends { id: string }>(suit: Suit, cards: Card[]) =>
    cards.map((card) => ({ ...card, play: editable && isPsion(figure.state) && button("plan", { [suit]: card.id }) }));
  return { attacks: playable("attack", attacks), defences: playable("defence", defences) };
}

export const gearView = ({ figure, button, editable }: View) => ({
  boosts: figure.items("boost").map(({ id, name, img, state }) => ({
    id,
    name,
    img,
    detail: BOOSTED.filter((key) => state[key])
      .map((key) => `${t(`tft.itemFields.boost.${key}`)} ${signed(state[key])}`)
      .join(", "),
    use: {
      ...button("boost", { item: id }),
      label: name,
      disabled: !editable || hasCondition(figure.state, "boosted", id),
    },
  })),
});

export const sheet: SheetScreen<TftScreens> = {
  width: 680,
  height: 680,
  header: "tft/header",
  tabs: ({ figure }) => [
    { id: "play", template: "tft/play", icon: isPsion(figure.state) ? "fa-clone" : "fa-hand-fist" },
    { id: "advance", template: "tft/advance", icon: "fa-campground" },
    { id: "details", template: "tft/details", icon: "fa-sliders" },
  ],
  context(view) {
    const { state } = view.figure;
    return {
      psion: isPsion(state),
      stats: statsView(view),
      pool: gaugeView(state.pool),
      range: localize(hexes(rangeOf(state))),
      noRange: isPsion(state) && rangeOf(state) === 0,
      noSide: view.editable && !sideOf(state),
      basePool: basePool(state),
      buttons: buttonsView(view),
      position: positionTags(view.table, view.figure),
      conditions: conditionsView(view),
      advance: advanceView(view),
      wills: view.editable && view.button("wills"),
      ...modesView(view),
      ...gearView(view),
      fight: fightView(view),
    };
  },
};
