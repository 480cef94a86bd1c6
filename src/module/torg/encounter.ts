import { torg, type TorgRules } from "../../rules/torg";
import { SIDES, type Side } from "../../rules/torg/figure";
import type { TorgFigure } from "../../rules/torg/game";
import { actingSide } from "../../rules/torg/turns";
import { gaugeView, statusesView, whoView, type EncounterScreen, type EncounterView } from "../windows";
import { checkedButton } from "./parts/buttons";
import { ongoingView } from "./parts/ongoing";
import { tracesView } from "./parts/traces";

function memberView(view: EncounterView<TorgRules>, figure: TorgFigure) {
  const { state } = figure;
  const who = whoView(figure);
  if (!who.observed) return { who };
  return {
    who,
    state,
    shock: gaugeView({ value: state.shock.value, max: state.attributes.toughness }),
    statuses: statusesView(torg, state),
    ongoing: who.owned && ongoingView(view, figure),
  };
}

function context(view: EncounterView<TorgRules>) {
  const { members, table, isGM } = view;
  const turns = table.encounter?.round ? table.encounter.state : null;
  const membersOn = (side: Side) => members.filter(({ state }) => state.side === side);
  // A side of which a player sees nobody never seems to lead, or to act.
  const isShown = (side: Side) => isGM || membersOn(side).length > 0;
  const rank = (side: Side) => (isShown(side) ? 1 + Number(side === turns?.first) : 0);
  return {
    sides: SIDES.toSorted((a, b) => rank(b) - rank(a)).map((side) => ({
      side,
      acting: !!turns && actingSide(turns) === side && isShown(side),
      lead: isGM && turns && turns.first !== side && view.button("lead", { first: side }, ""),
      members: membersOn(side).map((figure) => memberView(view, figure)),
    })),
    nextTurn: isGM && turns && checkedButton(view, "nextTurn", ""),
    stress: isGM && checkedButton(view, "stress", ""),
    traces: tracesView(view, members),
  };
}

export const encounter: EncounterScreen<TorgRules> = { template: "torg/encounter", width: 500, context };
