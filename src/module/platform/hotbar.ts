import { valueAt } from "../../rules/core";

export function macroInSlot(slot: number | string): Macro | undefined {
  const id = valueAt(game.user.hotbar, `${slot}`);
  return typeof id === "string" ? game.macros.get(id) : undefined;
}
