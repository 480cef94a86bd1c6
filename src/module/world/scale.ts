import { squareOn, valueAt, type RuleSet } from "../../rules/core";
import { SYSTEM } from "../platform/system";

export type Measured = Pick<RuleSet, "id" | "unit">;

/** How far one of a scene's squares is in a rule set's unit. Null if neither the scene's unit nor the GM gives a scale. */
export function scaleOf(rules: Measured, scene: Scene): number | null {
  const chosen = valueAt(scene.flags, `${SYSTEM}.scale.${rules.id}`);
  return typeof chosen === "number" && chosen > 0 ? chosen : squareOn(scene.grid, rules.unit);
}
