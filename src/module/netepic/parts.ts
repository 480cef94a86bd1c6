// What several of the windows show.
import { phrase, type Localizable } from "../../rules/core";
import type { NetEpicTable, Unit } from "../../rules/netepic/game";
import type { PowerProfile } from "../../rules/netepic/items";
import { reachAt } from "../../rules/netepic/powers/scaling";
import { dicePool, fatalBacklash } from "../../rules/netepic/stats";
import { gaugeView, poolView } from "../windows";

export const labelled = ({ label, value }: Record<"label" | "value", Localizable>): Localizable =>
  phrase("netepic.sheet.labelled", { label, value });

/** A power's range and effect at some number of successes. */
export const reachView = (power: PowerProfile, successes: number): Localizable[] =>
  reachAt(power, successes).map(labelled);

export function psykerView({ settings }: NetEpicTable, { state, allItems }: Unit) {
  const fatal = fatalBacklash(state, settings.backlash);
  return {
    pool: poolView(dicePool(state, allItems)),
    backlash: fatal !== null && gaugeView({ value: state.backlash, max: fatal }),
  };
}
