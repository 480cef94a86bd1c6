import { refuse, type RuleSet } from "../../rules/core";
import { startCommand } from "../commands/new-command";
import { checkCommand, refusalText } from "../commands/post";
import { encounterOf, membersOf } from "../world/encounters";
import { idsOf } from "../world/figures";
import { actorOf, meantBy } from "../world/identity";
import { placeOf, tableAt, type Place } from "../world/read";
import { readAsShown } from "../world/read-shown";
import { currentViewer } from "../world/rights";
import type { EncounterView, View } from "./screens";

/** The window that a view is made for. */
export interface ViewOwner {
  redraw(): void;
  takeAction(action: string, figure: string, input: object): Promise<unknown>;
}

/** What every screen is given. */
export function viewAt(rules: RuleSet, place: Place, owner: ViewOwner): View {
  const read = readAsShown();
  return {
    table: tableAt(rules, place, read),
    window: owner,
    isGM: game.user.isGM,
    redraw: () => owner.redraw(),
    button: (action, input = {}, actor = place.actor) => ({ action, actor, input: JSON.stringify(input) }),
    why(action, input = {}, actor = place.actor) {
      const named = actorOf(actor);
      const [only, another] = named ? meantBy(named) : [];
      // With several tokens, the answer depends on which the user goes on to pick.
      if (another) return "";
      const command = startCommand(rules, action, only?.uuid ?? actor, input);
      const refusal = checkCommand(command, read);
      return refusal && (refusal.firmness === "firm" || refusal.firmness === "rule")
        ? refusalText(refusal, command)
        : "";
    },
    act: (action, input = {}, actor = place.actor) => owner.takeAction(action, actor, input),
  };
}

/** What the encounter window and its strip are given. */
export function encounterViewOf(rules: RuleSet, owner: ViewOwner): EncounterView {
  const view = viewAt(rules, placeOf(rules), owner);
  const combat = encounterOf(rules) ?? refuse("turns.noRound");
  const members = new Set(membersOf(rules, combat));
  const actors = combat.turns.map(({ actor }) => actor);
  const ids = idsOf(rules, actors).filter((id) => members.has(id) && currentViewer.knows(id));
  return { ...view, combat, members: ids.map((id) => view.table.figure(id)) };
}
