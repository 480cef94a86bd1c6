import type { NetEpicRules } from "../../rules/netepic";
import { isInBattle } from "../../rules/netepic/battle/refresh";
import { openScore } from "../../rules/netepic/battle/score";
import { SIDES } from "../../rules/netepic/figure";
import { isPsyker } from "../../rules/netepic/stats";
import { localize, t } from "../i18n";
import type { BarScreen } from "../windows";
import { labelled, psykerView } from "./parts";
import { powerRows } from "./sheet";

export const bar: BarScreen<NetEpicRules> = {
  content(view) {
    const { table, figure } = view;
    const { state } = figure;
    const psyker = isPsyker(state);
    const { pool, backlash } = psykerView(table, figure);
    const why = view.why("activate");
    return {
      pool: psyker && { label: t("netepic.fields.dice.value"), ...pool },
      gauges: [
        { label: t("netepic.fields.stands"), ...state.stands },
        psyker && backlash && { label: t("netepic.fields.backlash"), ...backlash },
      ],
      progress: state.declared ? t("netepic.sheet.declared") : "",
      turn: [
        psyker && { ...view.button("activate"), label: t("netepic.sheet.declare"), why },
        psyker && !isInBattle(table, figure) && view.button("refresh"),
      ],
      powers: powerRows(view).map(({ name, img, reach, declare }) => ({
        ...declare,
        label: name,
        img,
        hint: localize(reach),
        why,
      })),
      weapons: [],
      actions: [],
    };
  },
  strip({ table, members }) {
    const scores = SIDES.map((side) => labelled({ label: t(`netepic.side.${side}`), value: openScore(table, side) }));
    return {
      text: localize(scores),
      acting: members.filter(({ state }) => isPsyker(state) && !state.declared),
      buttons: [],
      isOver: true,
    };
  },
};
