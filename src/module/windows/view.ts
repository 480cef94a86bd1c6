import type { RuleSet } from "../../rules/core";
import { check, reasonFor, start } from "../commands/send";
import { actorOf, meantBy } from "../world/identity";
import { readOnce, tableAt, type Place } from "../world/read";
import { takeAction } from "./act";
import { tableAsKnown } from "./guess";
import type { View } from "./screens";

export interface Owner {
  memo: Record<string, unknown>;
  redraw(): void;
}

/** What every screen is given. */
export function viewAt(rules: RuleSet, place: Place, owner: Owner): View {
  const read = readOnce();
  const table = tableAt(rules, place, read);
  return {
    table,
    known: () => tableAsKnown(table, place.actor),
    window: owner,
    isGM: game.user.isGM,
    memo: owner.memo,
    redraw: () => owner.redraw(),
    button: (action, input = {}, actor = place.actor) => ({ action, actor, input: JSON.stringify(input) }),
    why(action, input = {}, actor = place.actor) {
      const named = actorOf(actor);
      const [only, another] = named ? meantBy(named) : [];
      // With several tokens, the answer depends on which the user goes on to pick.
      if (another) return "";
      const command = start(rules, action, only?.uuid ?? actor, input);
      const refusal = check(command, read);
      return refusal && (refusal.firmness === "firm" || refusal.firmness === "rule") ? reasonFor(refusal, command) : "";
    },
    act: (action, input = {}, actor = place.actor) => takeAction(rules, action, actor, input),
  };
}
