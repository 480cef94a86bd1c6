import { range } from "../../rules/core";
import type { NetEpicRules } from "../../rules/netepic";
import { areaOf, isRound, type PowerProfile } from "../../rules/netepic/items";
import { problemsOf } from "../../rules/netepic/powers/problems";
import { reachAt } from "../../rules/netepic/powers/scaling";
import type { ItemScreen } from "../windows";
import { startingWith } from "./declaration/defaults";

const SUCCESSES_SHOWN = range(1, 4);

/** The sheet lays out only those of an area's fields that its shape plays. */
function areaView(power: PowerProfile) {
  const area = areaOf(power);
  return (
    area && {
      fields: Object.keys(area).join(" "),
      hasSize: area.shape !== "around",
      isRound: isRound(area),
      mayStop: area.lasts && area.shape === "template",
    }
  );
}

export const powerSheet: ItemScreen<NetEpicRules, "power"> = {
  template: "netepic/power",
  width: 540,
  height: 680,
  use: ({ id }) => ({ action: "activate", input: startingWith(id) }),
  context: ({ item: { state } }) => ({
    problems: problemsOf(state),
    area: areaView(state),
    counts: SUCCESSES_SHOWN,
    rows: reachAt(state, 1).map(({ label }, at) => ({
      label,
      values: SUCCESSES_SHOWN.map((successes) => reachAt(state, successes)[at]?.value),
    })),
  }),
};

export const gearSheet: ItemScreen<NetEpicRules, "gear"> = { height: 480 };
