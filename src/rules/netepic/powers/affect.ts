import { mention, phrase } from "../../core";
import { removeStands } from "../battle/losses";
import type { NetEpicTable, Unit } from "../game";
import type { RolledPower } from "./casting";
import { printedValuesAt, scaled } from "./scaling";

/** What a power that is no contest does to one unit. Gives the id of the effect that it leaves there, or "". */
export function affect(table: NetEpicTable, rolled: RolledPower, target: Unit, friendly: boolean): string {
  const { caster, casting, successes } = rolled;
  const { name, power } = casting;
  if (power.effect === "stands") removeStands(table, target, scaled(power.stands, successes));
  else table.report({ type: "powerLanded", figure: caster.who, target: target.id, power: name, friendly });
  if (power.effect !== "status") return "";
  const [id, { status }] = [table.newId(), power];
  target.state.effects.push({ id, status, power: name, figures: printedValuesAt(power, successes) });
  const slots = { who: mention(target), status: phrase(`netepic.status.${status}`) };
  table.verdict("netepic.card.marked", slots, { tone: "good" });
  return id;
}
