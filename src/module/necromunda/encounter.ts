import { necromunda, type NecromundaRules } from "../../rules/necromunda";
import { actingNow, isReady, nextFighter, nextSide, sidesOf } from "../../rules/necromunda/activation/order";
import { sideName, sideOf } from "../../rules/necromunda/fighters/sides";
import type { Fighter } from "../../rules/necromunda/game";
import { isInAction, turnOf } from "../../rules/necromunda/stats";
import { poolView, statusesView, whoView, type EncounterScreen, type EncounterView } from "../windows";
import { mayTake, powerAndActionButtons, turnButton, turnText } from "./buttons";

type View = EncounterView<NecromundaRules>;

const buttonStyle = (primary: boolean) => (primary ? "psi-button psi-primary" : "");

const psykersFirst = (a: Fighter, b: Fighter) => b.state.mastery - a.state.mastery || a.name.localeCompare(b.name);

function fighterRow(view: View, who: Fighter, isNext: boolean) {
  const { state } = who;
  const started = !!view.table.encounter?.round;
  const busy = !!turnOf(state) && !state.defeated;
  const button = started && turnButton(view, who);
  return {
    who: whoView(who),
    busy,
    out: !isInAction(state) || state.defeated,
    ready: started && !busy && isReady(who),
    text: turnText(view, who),
    pool: state.pool.max > 0 && poolView(state.pool),
    statuses: statusesView(necromunda, state),
    button: button && { ...button, style: buttonStyle(isNext) },
    actions: busy && mayTake(who, "act") ? powerAndActionButtons(view, who) : [],
  };
}

/** `nextKey` is the side whose turn it is to activate. */
function sideRows(view: View, nextKey: string | undefined) {
  const { table, members } = view;
  const known = new Set(members);
  const knownSides = new Set(members.map(sideOf));
  const priorityKey = table.encounter?.state.sides.find((key) => view.isGM || knownSides.has(key));
  return sidesOf(table).flatMap(({ key, fighters }) => {
    const shown = fighters.filter((who) => known.has(who)).sort(psykersFirst);
    const next = key === nextKey;
    const rows = shown.map((who) => fighterRow(view, who, next));
    return shown[0] ? [{ name: sideName(shown[0]), priority: key === priorityKey, next, rows }] : [];
  });
}

/** `next` is the side whose turn it is to activate, if this user knows of it. */
export function progressOf({ table, members }: View) {
  const { round = 0, state } = table.encounter ?? {};
  const acting = actingNow(table);
  const ready = round && !acting ? nextFighter(table) : undefined;
  const next = ready && members.includes(ready) ? nextSide(table) : undefined;
  const phase = !round ? "setUp" : acting || ready ? "action" : state?.ended === round ? "over" : "end";
  return { acting, next, phase };
}

export const encounter: EncounterScreen<NecromundaRules> = {
  width: 500,
  template: "necromunda/encounter",
  context(view) {
    const { next, phase } = progressOf(view);
    const tools = [
      { ...view.button("startGame"), icon: "fa-play" },
      { ...view.button("endPhase"), icon: "fa-kit-medical", style: buttonStyle(phase === "end") },
      { ...view.button("endGame"), icon: "fa-flag-checkered" },
    ];
    return { sides: sideRows(view, next?.key), phase: `necromunda.phase.${phase}`, tools: view.isGM ? tools : [] };
  },
};
