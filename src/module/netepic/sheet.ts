import { baseOf, phrase } from "../../rules/core";
import type { NetEpicRules } from "../../rules/netepic";
import { foreseenPoints, MOB_RANGE, mobsAround } from "../../rules/netepic/battle/mobs";
import { isOrkPsyker } from "../../rules/netepic/battle/power-points";
import { isInBattle } from "../../rules/netepic/battle/refresh";
import type { Unit } from "../../rules/netepic/game";
import { GEAR_BONUSES } from "../../rules/netepic/items";
import { startsAtPsyker, surroundsPsyker } from "../../rules/netepic/powers/areas";
import { faceNeeded } from "../../rules/netepic/powers/rolls";
import { gearBonuses, isDestroyed } from "../../rules/netepic/stats";
import { zonesOf } from "../../rules/netepic/zones";
import { localize, t } from "../i18n";
import type { SheetScreen, SheetView } from "../windows";
import { viewerOn } from "../world";
import { startingWith } from "./declaration/defaults";
import { labelled, psykerView, reachView } from "./parts";

const effectRows = ({ state }: Unit) =>
  state.effects.map((effect, at) => ({
    id: effect.id,
    list: "effects",
    at,
    power: effect.power || t(`netepic.status.${effect.status}`),
    values: effect.figures.map(labelled),
  }));

function zoneRows({ state }: Unit) {
  const standing = zonesOf(state).map(({ id }) => id);
  return state.zones.flatMap(({ id, power, area, radius }, at) => {
    const values = [area ? phrase("netepic.sheet.zonePlaced") : phrase("netepic.sheet.zoneAround", { radius })];
    return standing.includes(id) ? { id, list: "zones", at, power, values } : [];
  });
}

/** What an Ork psyker would draw if the turn began now, from the Orks that this user can see. */
function mobsText({ table, figure }: SheetView<NetEpicRules>): string {
  if (!isOrkPsyker(figure.state) || !baseOf(table, figure)) return "";
  const viewer = viewerOn(table.map?.scene);
  const seen = table.seen(mobsAround(table, figure)).filter(({ id }) => viewer.knows(id) && viewer.sees(id));
  const { points, dice: count, gifts: mobs } = foreseenPoints(seen);
  const total = count ? phrase("netepic.sheet.pointsAndDice", { points, count }) : points;
  return localize(
    phrase(`netepic.sheet.${seen.length ? "mobs" : "noMobs"}`, { range: MOB_RANGE, mobs, points: total }),
    viewer,
  );
}

export function powerRows(view: SheetView<NetEpicRules>) {
  const gear = gearBonuses(view.figure.allItems);
  return view.figure.items("power").map(({ id, name, img, state }) => ({
    id,
    name,
    img,
    needs: faceNeeded(state.difficulty, gear),
    targets:
      state.targets === "self" && startsAtPsyker(state)
        ? `netepic.catches.${state.area?.catches}`
        : `netepic.targets.${state.targets}`,
    reach: [
      ...Object.entries({ around: surroundsPsyker(state), sight: state.sight }).flatMap(([note, applies]) =>
        applies ? phrase(`netepic.sheet.${note}`) : [],
      ),
      ...reachView(state, 1),
      ...(state.effect === "contest" ? [phrase("netepic.sheet.contest")] : []),
    ],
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
      effects: [...effectRows(figure), ...zoneRows(figure)],
      mobs: mobsText(view),
      powers: powerRows(view),
      gear: gearRows(figure),
    };
  },
};
