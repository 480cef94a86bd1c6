import type { Game, RuleSet } from "../../rules/core";
import { actorOf, meantBy } from "../table/identity";
import { check, reasonFor, start } from "../table/send";
import { readOnce, tableAt, type Place } from "../table/world";
import { takeAction } from "./act";
import type { View } from "./screens";

export interface Owner {
  memo: Record<string, unknown>;
  redraw(): void;
}

/** What every screen is given. */
export function viewAt<G extends Game>(rules: RuleSet<G>, place: Place, owner: Owner): View<G> {
  const read = readOnce();
  return {
    table: tableAt(rules, place, read),
    isGM: game.user.isGM,
    memo: owner.memo,
    redraw: () => owner.redraw(),
    deed: (action, input = {}, actor = place.actor) => ({ action, actor, input: JSON.stringify(input) }),
    why(action, input = {}, actor = place.actor) {
      const named = actorOf(actor);
      const [only, another] = named ? meantBy(named) : [];
      // With several tokens, the answer depends on which the user goes on to pick.
      if (another) return "";
      const command = start(rules, action, only?.uuid ?? actor, input);
      const refusal = check(command, read);
      return refusal && refusal.firmness !== "warning" ? reasonFor(refusal, command) : "";
    },
    act: (action, input = {}, actor = place.actor) => takeAction(rules, action, actor, input),
  };
}
