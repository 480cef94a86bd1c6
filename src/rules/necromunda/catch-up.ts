// What follows from an edit by hand, or from another fighter being deleted, replaced or marked Defeated.
import { group, list, text, type StateOf } from "../core";
import { applyConsequences, hasNoToughness } from "./fighters/conditions";
import { findAll, idsOf } from "./fighters/ids";
import { dropStaleReferences, staleReferences } from "./fighters/references";
import type { FighterState } from "./figure";
import { gmAction, type Necromunda } from "./game";
import { isDown } from "./stats";

export function due(state: FighterState, _time: number, stateOf: StateOf<Necromunda>): string | null {
  const stale = staleReferences(state, stateOf);
  if (stale.length) return `loose ${state.pool.filled} ${state.activated} ${stale.join()}`;
  const lapsed = isDown(state) || state.broken ? idsOf(state.maintained).join() : "";
  return lapsed || (hasNoToughness(state) ? `spent ${state.pool.filled} ${state.fleshWounds}` : null);
}

export const catchUp = gmAction(group({ figures: list(text()) }), (table, { figures }) => {
  for (const who of findAll(table, figures)) {
    dropStaleReferences(table, who);
    applyConsequences(table, who);
  }
});
