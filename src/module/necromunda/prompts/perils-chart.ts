import { range } from "../../../rules/core";
import { perilOf, PERILS } from "../../../rules/necromunda/charts";
import type { Power } from "../../../rules/necromunda/items";
import { describePeril } from "../../../rules/necromunda/powers/perils";

/** For `{{> necromunda.perils}}`. A disrupter's Perils turns no power and ends no activation. */
export function perilsChart(casting?: Pick<Power, "nature">) {
  const rows = PERILS.map((peril) => ({
    rolls: range(2, 12)
      .filter((total) => perilOf(total) === peril)
      .join("–"),
    ...describePeril(peril, casting),
  }));
  return { rows, doubles: `necromunda.sheet.${casting ? "castDoubles" : "doubles"}` };
}
