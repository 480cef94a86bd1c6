import { changedKeys, type Order } from "../../rules/core";
import { embedded } from "../platform/stored";
import { BY_RULE, updateByRule } from "./edit";
import { encounterRules, roundReached } from "./encounters";
import { tableAt } from "./read";
import { rulesFor } from "./registry";

export function orderOf(combat: Combat): Order | undefined {
  const rules = encounterRules(combat);
  return rules?.turns?.order(tableAt(rules, { actor: "", scene: "", encounter: combat.id ?? "" }));
}

/** The write that would bring Foundry's tracker closer to its rule set's order and its figures' states, if they differ. */
export function trackerWrite(combat: Combat): (() => Promise<unknown>) | null {
  const order = orderOf(combat);
  const rows = combat.combatants.contents.flatMap(({ id, actor, initiative, defeated, isDefeated }) => {
    const wanted = {
      initiative: order ? (order.initiatives.get(actor?.uuid ?? "") ?? null) : initiative,
      defeated: actor && rulesFor(actor) ? isDefeated : defeated,
    };
    const changed = changedKeys({ initiative, defeated }, wanted);
    return Object.keys(changed).length ? [{ _id: id, ...changed }] : [];
  });
  if (rows.length) return () => embedded(combat, "Combatant", BY_RULE).update(rows);
  // While the GM looks back at an earlier round, the marker is theirs.
  if (!order || !combat.started || combat.round !== roundReached(combat)) return null;
  if (order.current === null) {
    const stale = combat.combatant && (order.over || combat.combatant.isDefeated);
    return stale ? () => updateByRule(combat, { turn: null }) : null;
  }
  if (combat.combatant?.actor?.uuid === order.current) return null;
  const turn = combat.turns.findIndex(({ actor }) => actor?.uuid === order.current);
  return turn < 0 ? null : () => updateByRule(combat, { turn });
}
