import { actingNow, participantOf, phaseOf } from "../../rules/tft/turn/participants";
import { unplanned } from "../../rules/tft/plans/planning";
import { isPsion } from "../../rules/tft/stats";
import { order } from "../../rules/tft/turns";
import { t } from "../i18n";
import type { BarButton, BarScreen, SheetView } from "../windows";
import { knownPhase, turnButtons } from "./encounter";
import type { TftScreens } from "./plans/drafts";
import { storedPlans } from "./plans/storage";
import { buttonsView, gearView, modesView } from "./sheet";
import { weaponsView } from "./views/fight";
import { buttonsView as seatButtons, ownCardsText, tagsView } from "./views/order";
import { positionTags } from "./views/position";

type View = SheetView<TftScreens>;

/** Each opens the hand with that attack chosen. Once the plans are locked, none can be laid. */
function attackButtons(view: View) {
  const phase = phaseOf(view.table);
  if (phase !== "planning" && phase !== "idle") return [];
  const why = phase === "idle" ? t("tft.refusal.noEncounter") : "";
  return modesView(view).attacks.map(
    ({ play, name, img, cost }) => play && { ...play, label: name, img, hint: t("tft.cost", { cost }), why },
  );
}

function turnOf(view: View): { progress: string; turn: BarButton[] } {
  const { table, figure } = view;
  const participant = participantOf(table, figure.id);
  if (!participant) return { progress: "", turn: [] };
  const row = { ...participant, now: actingNow(table).some((each) => each.figure === figure) };
  const tags = [...tagsView(table, row), ...positionTags(table, figure)];
  const texts = [...tags.map(({ label }) => label), ownCardsText(table, row.seat, storedPlans())];
  return { progress: texts.filter(Boolean).join(" · "), turn: seatButtons(view, row) };
}

export const bar: BarScreen<TftScreens> = {
  content(view) {
    const { state } = view.figure;
    const { boosts } = gearView(view);
    const weapons = weaponsView(view).filter(({ isAtHand }) => isAtHand);
    const gear = ({ use, img, detail }: (typeof boosts)[number]) => !use.disabled && { ...use, img, hint: detail };
    return {
      gauges: [
        isPsion(state) && { label: t("tft.fields.pool"), ...state.pool },
        { label: t("tft.fields.st"), ...state.st },
      ],
      ...turnOf(view),
      powers: attackButtons(view),
      weapons: weapons.flatMap((each) => [gear(each), each.pickUp && { ...each.pickUp, label: each.pickUp.name }]),
      actions: [...buttonsView(view), ...boosts.map(gear)],
    };
  },
  strip(view) {
    const { table } = view;
    const phase = knownPhase(view);
    const { npcs, next } = turnButtons(view);
    return {
      text: t(`tft.phases.${phase}`),
      acting: (phase === "planning" ? unplanned(table) : actingNow(table)).map(({ figure }) => figure),
      buttons: [npcs, next],
      isOver: phase === "idle" || order(table).over === true,
    };
  },
};
