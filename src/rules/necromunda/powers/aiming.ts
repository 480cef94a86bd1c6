// How a power's aim lies on the map, for its dialog's plan.
import type { Aiming } from "../../core";
import type { Fighter, NecromundaTable } from "../game";
import { targetCount } from "../targets";
import type { Aim, PowerCopy } from "./cast";

export function powerAiming(table: NecromundaTable, who: Fighter, power: PowerCopy | undefined, aim: Aim): Aiming[] {
  if (!power) return [];
  const from = (table.find(aim.link) ?? who).id;
  const many = targetCount(power).most > 1;
  return [{ from, range: power.range || null, needsSight: power.sight, target: "targets", many }];
}
