import { mention, nothing, refill } from "../../core";
import { action, type NetEpicTable, type Unit } from "../game";
import { dicePerTurn, startingBacklash } from "../stats";
import { countsFor } from "./mobs";

/** Ends last turn's powers, and gives a unit fresh dice. */
export function refreshUnit({ settings }: NetEpicTable, { state, allItems }: Unit): void {
  state.declared = false;
  state.powerPoints = 0;
  state.effects = [];
  state.zones = [];
  state.passing = [];
  state.overspent = 0;
  state.backlash = startingBacklash(state, settings.backlash);
  const size = dicePerTurn(state, allItems);
  if (state.dice.value !== size || state.dice.max !== size) refill(state.dice, size);
}

export const isInBattle = ({ encounter, world }: NetEpicTable, unit: Unit): boolean =>
  encounter !== null && world.inPlay().includes(unit.id);

/** A unit outside any encounter keeps its own turns. */
export const refresh = action(
  nothing,
  (table, unit) => {
    const who = mention(unit);
    if (isInBattle(table, unit)) table.forbid("netepic.refusal.inBattle", { who });
    refreshUnit(table, unit);
    table.say("netepic.card.refreshed", { who });
    return countsFor(table, [unit]);
  },
  { unnoticed: true },
);
