import { phrase, range, refusalOf } from "../../rules/core";
import type { NetEpicRules } from "../../rules/netepic";
import { checkPsyker } from "../../rules/netepic/declaration/checks";
import type { Gear, Unit } from "../../rules/netepic/game";
import { faceNeeded, fatalBacklash } from "../../rules/netepic/powers/rolls";
import { reachAt } from "../../rules/netepic/powers/scaling";
import { diceOf, gearOf, isDestroyed } from "../../rules/netepic/stats";
import { localize, t } from "../i18n";
import { gaugeView, poolView, type ItemScreen, type SheetScreen, type View } from "../windows";
import { currentViewer } from "../world";
import { reachWords } from "./parts";

/** No dice asks the declaration window to deal some. */
const declaring = (power: string) => ({ powers: [{ power, dice: 0 }] });

const GEAR: readonly (keyof Gear)[] = ["bonusDice", "dieBonus", "difficultyReduction"];

/** What the sheet and the encounter window both show of a psyker. */
export function psykerView({ table }: View<NetEpicRules>, { state, allItems }: Unit) {
  const fatal = fatalBacklash(state, table.settings.backlash);
  return {
    pool: poolView(diceOf(state, allItems)),
    backlash: fatal !== null && gaugeView({ value: state.backlash, max: fatal }),
  };
}

export const unitSheet: SheetScreen<NetEpicRules> = {
  width: 620,
  height: 690,
  header: "netepic/header",
  tabs: [{ id: "powers", template: "netepic/powers", icon: "fa-bolt" }],
  context(view) {
    const { figure, table } = view;
    const { state } = figure;
    const gear = gearOf(figure.allItems);
    const inBattle = Boolean(table.encounter) && table.world.inPlay().includes(figure.id);
    const refusal = refusalOf(() => checkPsyker(table, figure));
    return {
      ...psykerView(view, figure),
      inBattle,
      why: refusal && localize(refusal.reason, currentViewer),
      locked: state.declared && !isDestroyed(state),
      safe: `netepic.sheet.${table.settings.backlash === "off" ? "backlashOff" : "immune"}`,
      declare: view.button("activate"),
      refresh: view.button("refresh"),
      effects: state.effects.map(({ id, status, power, figures }) => ({
        id,
        power: power || t(`netepic.status.${status}`),
        figures: figures.map((each) => phrase("netepic.sheet.figure", each)),
      })),
      powers: figure.items("power").map(({ id, name, img, state: power }) => ({
        id,
        name,
        img,
        needs: faceNeeded(power.difficulty, gear),
        targets: `netepic.targets.${power.targets}`,
        reach: [...reachWords(power, 1), ...(power.effect === "contest" ? [phrase("netepic.sheet.contest")] : [])],
        deed: view.button("activate", declaring(id)),
      })),
      gear: figure.items("gear").map(({ id, name, img, state: own }) => ({
        id,
        name,
        img,
        gives: GEAR.filter((key) => own[key]).map((key) => phrase(`netepic.sheet.${key}`, { count: own[key] })),
      })),
    };
  },
};

export const powerSheet: ItemScreen<NetEpicRules, "power"> = {
  template: "netepic/power",
  width: 540,
  height: 680,
  use: ({ id }) => ({ action: "activate", input: declaring(id) }),
  context({ item: { state } }) {
    const counts = range(1, 4);
    const rows = reachAt(state, 1).map(({ label }, at) => ({
      label,
      values: counts.map((successes) => reachAt(state, successes)[at]?.value),
    }));
    return { counts, rows };
  },
};
