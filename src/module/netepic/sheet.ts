import { phrase } from "../../rules/core";
import type { NetEpicRules } from "../../rules/netepic";
import { isInBattle } from "../../rules/netepic/battle/refresh";
import type { Unit } from "../../rules/netepic/game";
import { GEAR_BONUSES } from "../../rules/netepic/items";
import { faceNeeded } from "../../rules/netepic/powers/rolls";
import { gearBonuses, isDestroyed } from "../../rules/netepic/stats";
import { t } from "../i18n";
import type { SheetScreen, SheetView } from "../windows";
import { startingWith } from "./declaration/defaults";
import { labelled, psykerView, reachView } from "./parts";

const effectRows = ({ state }: Unit) =>
  state.effects.map((effect) => ({
    id: effect.id,
    power: effect.power || t(`netepic.status.${effect.status}`),
    values: effect.figures.map(labelled),
  }));

export function powerRows(view: SheetView<NetEpicRules>) {
  const gear = gearBonuses(view.figure.allItems);
  return view.figure.items("power").map(({ id, name, img, state }) => ({
    id,
    name,
    img,
    needs: faceNeeded(state.difficulty, gear),
    targets: `netepic.targets.${state.targets}`,
    reach: [...reachView(state, 1), ...(state.effect === "contest" ? [phrase("netepic.sheet.contest")] : [])],
    declare: view.button("activate", startingWith(id)),
  }));
}

const gearRows = (unit: Unit) =>
  unit.items("gear").map(({ id, name, img, state }) => ({
    id,
    name,
    img,
    bonuses: GEAR_BONUSES.filter((key) => state[key]).map((key) =>
      phrase(`netepic.sheet.${key}`, { count: state[key] }),
    ),
  }));

export const unitSheet: SheetScreen<NetEpicRules> = {
  width: 620,
  height: 690,
  header: "netepic/header",
  tabs: [{ id: "powers", template: "netepic/powers", icon: "fa-bolt" }],
  context(view) {
    const { figure, table } = view;
    const { pool, backlash } = psykerView(table, figure);
    return {
      pool,
      backlash,
      hasFatalBacklash: backlash && backlash.value >= backlash.max && !isDestroyed(figure.state),
      inBattle: isInBattle(table, figure),
      why: view.why("activate"),
      locked: figure.state.declared && !isDestroyed(figure.state),
      noBacklash: `netepic.sheet.${table.settings.backlash === "off" ? "backlashOff" : "immune"}`,
      declare: view.button("activate"),
      refresh: view.button("refresh"),
      effects: effectRows(figure),
      powers: powerRows(view),
      gear: gearRows(figure),
    };
  },
};
