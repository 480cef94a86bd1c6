import { forObservers, mention, phrase, signed, type Rolling } from "../../core";
import type { NetEpicTable, Unit } from "../game";
import { rollSuccesses } from "../powers/rolls";
import { removeStands } from "./losses";

/** Each hit that isn't saved costs a stand. A unit with shields or special saves takes its hits on the tabletop. */
export function* takeHits(table: NetEpicTable, unit: Unit, count: number, tsm: number): Rolling<void> {
  const { save } = unit.state;
  const who = mention(unit);
  if (save === "tabletop") {
    return table.verdict("netepic.card.savesByHand", { who, count, tsm: signed(tsm) }, { tone: "warn" });
  }
  const needs = save === "none" ? Infinity : Number(save) - tsm;
  const label = phrase("netepic.card.saveRoll", { who, needs: forObservers(unit, needs) });
  const saved = needs > 6 ? 0 : yield* rollSuccesses(count, needs, label);
  if (saved === count) table.say("netepic.card.saved", { who });
  else removeStands(table, unit, count - saved);
}
