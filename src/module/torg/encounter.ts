import { torg, type TorgRules } from "../../rules/torg";
import { SIDES } from "../../rules/torg/figure";
import { actingSide } from "../../rules/torg/turns";
import { gaugeView, statusesView, whoView, type EncounterScreen } from "../windows";
import { doingsOf } from "./parts/ongoing";
import { tracesView } from "./parts/traces";

export const encounter: EncounterScreen<TorgRules> = {
  template: "torg/encounter",
  width: 500,
  context(view) {
    const { members, table, button: deed, isGM } = view;
    const turns = table.encounter?.round ? table.encounter.state : null;
    // A side of which a player sees nobody never seems to lead, or to act.
    const isShown = (side: string) => isGM || members.some(({ state }) => state.side === side);
    const rank = (side: string) => (isShown(side) ? 1 + Number(side === turns?.first) : 0);
    const sides = SIDES.toSorted((a, b) => rank(b) - rank(a)).map((side) => ({
      side,
      acting: !!turns && actingSide(turns) === side && isShown(side),
      lead: isGM && turns && turns.first !== side && deed("lead", { first: side }, ""),
      members: members
        .filter(({ state }) => state.side === side)
        .map((figure) => {
          const { state } = figure;
          const who = whoView(figure);
          const shock = gaugeView({ value: state.shock.value, max: state.attributes.toughness });
          const own = {
            shock,
            state,
            statuses: statusesView(torg, state),
            doings: who.owned && doingsOf(view, figure),
          };
          return { who, ...(who.observed && own) };
        }),
    }));
    const button = (action: string) => isGM && { ...deed(action, {}, ""), why: view.why(action, {}, "") };
    return {
      sides,
      nextTurn: turns && button("nextTurn"),
      stress: button("stress"),
      traces: tracesView(view, members),
    };
  },
};
