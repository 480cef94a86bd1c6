// How a power's aim lies on the map, for its dialog's plan.
import type { Aiming } from "../../core";
import { outlineAiming } from "../combat/outlines";
import type { Fighter, NecromundaTable } from "../game";
import { isArea, isRadius, originOf, targetCount } from "../targets";
import type { Aim, PowerCopy } from "./cast";
import { powerOutline } from "./outline";
import { withPushes } from "./push-aiming";

export function powerAiming(table: NecromundaTable, who: Fighter, power: PowerCopy | undefined, aim: Aim): Aiming[] {
  if (!power) return [];
  const from = originOf(table, who, aim.link).id;
  const isFlame = power.target === "template";
  return withPushes(
    table,
    { who: who.id, power, aim },
    {
      from,
      range: (!isFlame && power.range) || null,
      needsSight: power.sight || isFlame,
      target: isRadius(power) ? "" : "targets",
      many: targetCount(power).most > 1 && !isArea(power),
      ...(isFlame && { point: "at" }),
      ...outlineAiming(table, powerOutline(table, who, power, aim)),
    },
  );
}
