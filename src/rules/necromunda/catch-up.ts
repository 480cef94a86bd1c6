// What follows from an edit by hand, or from another fighter being deleted, replaced or marked Defeated.
import { GM, group, list, restoreUses, text } from "../core";
import { applyConsequences, endPower, pin, removeEffects } from "./fighters/conditions";
import { matchFoes } from "./fighters/engagement";
import { findAll } from "./fighters/ids";
import { hasLostCaster, hasLostController, hasLostTargets } from "./fighters/references";
import { gmAction, type Fighter, type NecromundaTable } from "./game";
import { say } from "./lines";

export function dropStaleReferences(table: NecromundaTable, who: Fighter): void {
  const { state } = who;
  const stateOf = (id: string) => table.find(id)?.state;
  matchFoes(table, who);
  const stale = state.effects.filter((effect) => hasLostCaster(effect, stateOf));
  for (const power of new Set(stale.map(({ name }) => name))) say(table, "lifted", who, { power });
  if (stale.length) removeEffects(table, who, (effect) => stale.includes(effect));
  for (const power of state.maintained)
    if (hasLostTargets(power, stateOf)) endPower(table, who, power, { willingly: true });
  if (hasLostController(state.borrowed, stateOf)) {
    say(table, "freed", who);
    if (state.borrowed?.pinAfter) pin(table, who);
    state.borrowed = null;
  }
  if (state.activation && hasLostController(state.activation, stateOf)) state.activation.by = GM;
}

export const catchUp = gmAction(group({ figures: list(text()) }), (table, { figures }) => {
  for (const who of findAll(table, figures)) {
    dropStaleReferences(table, who);
    applyConsequences(table, who);
    restoreUses(table, who);
  }
});
