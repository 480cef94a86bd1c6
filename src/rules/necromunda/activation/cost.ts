import type { Localizable } from "../../core";
import { endPower } from "../fighters/conditions";
import type { Status } from "../figure";
import type { Fighter, NecromundaTable } from "../game";
import { forbid, phraseOf } from "../lines";
import { hasSkill, turnOf } from "../stats";
import { inRound } from "./order";
import { activateByActing } from "./start";

export interface Cost {
  type: "simple" | "basic" | "double";
  /** The statuses that allow the action. */
  statuses: readonly Status[];
  whileBroken?: boolean;
}

export const actionsFor = (type: Cost["type"]): number => (type === "double" ? 2 : 1);

export function checkFitFor(
  table: NecromundaTable,
  who: Fighter,
  name: Localizable,
  { statuses, whileBroken }: Omit<Cost, "type">,
): void {
  const { status, broken } = who.state;
  if (!statuses.includes(status)) forbid(table, "status", who, { name, status: phraseOf(`status.${status}`) });
  if (broken && !whileBroken) forbid(table, "broken", who);
}

/** Whether `spendAction` would take it from the turn in progress with no objection. */
export function canAfford({ state }: Fighter, id: string, { type, statuses, whileBroken }: Cost): boolean {
  const turn = turnOf(state);
  const isFit = statuses.includes(state.status) && (!state.broken || !!whileBroken);
  return isFit && !!turn && turn.actions >= actionsFor(type) && !turn.used.includes(id);
}

/** Ends the powers that any other action ends. */
export function endAbsorbing(table: NecromundaTable, who: Fighter): void {
  for (const power of who.state.maintained) if (power.absorbing) endPower(table, who, power, { willingly: true });
}

/** Pays for an action. Only a simple one may be repeated in a turn, which goes by its `id`. */
export function spendAction(
  table: NecromundaTable,
  who: Fighter,
  { id, name }: { id: string; name: Localizable },
  cost: Cost,
): void {
  const { state } = who;
  const type = id === "shoot" && cost.type === "basic" && hasSkill(who, "fastShot") ? "simple" : cost.type;
  checkFitFor(table, who, name, cost);
  const turn = turnOf(state) ?? (inRound(table, who) ? activateByActing(table, who) : null);
  if (turn) {
    const count = id === "standUp" && hasSkill(who, "springUp") ? 0 : actionsFor(type);
    if (count > turn.actions) forbid(table, "actions", who, { name, count, left: turn.actions });
    if (turn.used.includes(id)) forbid(table, "repeat", who, { name });
    turn.actions = Math.max(0, turn.actions - count);
    if (type !== "simple") turn.used.push(id);
  }
  state.concentrating = false;
  state.aiming = id === "aim" && !turn;
  if (state.status !== "engaged") state.foes = [];
  // Moves in a row add up. Any other action gives up the inches that are left.
  if (id !== "move") state.movement = null;
  for (const power of state.maintained)
    if (power.absorbing) table.warn("necromunda.no.absorbing", { power: power.name });
  endAbsorbing(table, who);
}
