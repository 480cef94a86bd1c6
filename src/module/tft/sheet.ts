import { signed, timeSpan } from "../../rules/core";
import type { TftRules } from "../../rules/tft";
import { diceText } from "../../rules/tft/items";
import { ATTRIBUTES, basePool, has, isPsion, rangeOf } from "../../rules/tft/stats";
import { t } from "../i18n/localize";
import { gaugeView, type SheetScreen, type SheetView } from "../windows";
import { facesOf } from "./views/cards";

const BOOSTED = ["iq", "psi", "pool", "range"] as const;

function context({ table, figure, button: deed, why, editable, isGM }: SheetView<TftRules>) {
  const { state } = figure;
  const psion = isPsion(state);
  const disabled = !editable;
  const button = (action: string, icon: string, input = {}) => ({ ...deed(action, input), icon, disabled });
  const stat = (attribute: keyof typeof ATTRIBUTES, path: string, stored: number) => {
    const score = ATTRIBUTES[attribute](state);
    const label = t(`tft.stats.${attribute}`);
    const roll = { ...button("test", "fa-dice-d6", { attribute }), label, hint: t("tft.sheet.roll", { stat: label }) };
    return { path, roll, now: score === stored ? "" : t("tft.sheet.now", { score }) };
  };
  const planning = table.encounter?.state.phase === "planning";
  const { attacks, defences } = facesOf(table, figure);
  const playable = (part: string, cards: { id: string }[]) =>
    cards.map((card) => ({ ...card, play: editable && psion && deed("plan", { [part]: card.id }) }));
  return {
    psion,
    stats: [
      stat("st", "st.value", state.st.value),
      stat("adjDx", "adjDx", state.adjDx),
      stat("iq", "iq", state.iq),
      stat("psi", "psi", state.psi),
    ],
    pool: gaugeView(state.pool),
    range: rangeOf(state),
    basePool: basePool(state),
    deeds: [
      psion && planning && { ...button("plan", "fa-clone"), style: "psi-button psi-primary" },
      state.fallen && { ...button("standUp", "fa-person"), why: why("standUp") },
      button("strike", "fa-hand-fist"),
      button("wills", "fa-bolt"),
      psion && button("sense", "fa-satellite-dish"),
      psion && button("rest", "fa-bed"),
      psion && isGM && { ...deed("distress", { figure: figure.id }, ""), icon: "fa-droplet" },
    ].filter(Boolean),
    conditions: state.conditions.map(({ id, kind, name, until }) => ({
      name: [t(`tft.status.${kind}`), name].filter(Boolean).join(": "),
      left: until === null ? "" : t("tft.sheet.left", { time: timeSpan(until - table.time) }),
      end: editable && (isGM || kind === "boosted") && deed("endCondition", { id }),
    })),
    attacks: playable("attack", attacks),
    defences: playable("defence", defences),
    weapons: figure.items("weapon").map(({ id, name, img, state }) => ({
      id,
      name,
      img,
      detail: diceText(state),
      use: { ...deed("strike", { weapon: id }), label: name, disabled },
    })),
    boosts: figure.items("boost").map(({ id, name, img, state: boost }) => ({
      id,
      name,
      img,
      detail: BOOSTED.flatMap((key) =>
        boost[key] ? `${t(`tft.itemFields.boost.${key}`)} ${signed(boost[key])}` : [],
      ).join(", "),
      use: { ...deed("boost", { item: id }), label: name, disabled: disabled || has(state, "boosted", id) },
    })),
  };
}

export const sheet: SheetScreen<TftRules> = {
  width: 680,
  height: 680,
  header: "tft/header",
  tabs: [
    { id: "play", template: "tft/play", icon: "fa-clone" },
    { id: "details", template: "tft/details", icon: "fa-sliders" },
  ],
  context,
};
