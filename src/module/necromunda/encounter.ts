import type { NecromundaRules } from "../../rules/necromunda";
import { necromunda } from "../../rules/necromunda";
import { sideName, sideOf } from "../../rules/necromunda/fighters/sides";
import { onTable, turnOf } from "../../rules/necromunda/stats";
import { actingNow, isReady, nextFighter, nextSide, sidesOf } from "../../rules/necromunda/activation/order";
import { poolView, statusesView, whoView, type EncounterScreen } from "../windows";
import { deedsOf, runs, turnButton, turnState } from "./buttons";

export const encounter: EncounterScreen<NecromundaRules> = {
  width: 500,
  template: "necromunda/encounter",
  context(view) {
    const { table, members } = view;
    const { round = 0, state } = table.encounter ?? {};
    const acting = actingNow(table);
    const known = new Set(members);
    const ready = round && !acting ? nextFighter(table) : undefined;
    const next = ready && known.has(ready) ? nextSide(table) : undefined;
    const seen = new Set(members.map(sideOf));
    const first = state?.sides.find((key) => view.isGM || seen.has(key));
    const sides = sidesOf(table).flatMap(({ key, fighters }) => {
      const shown = fighters
        .filter((who) => known.has(who))
        .sort((a, b) => b.state.mastery - a.state.mastery || a.name.localeCompare(b.name));
      const rows = shown.map((who) => {
        const busy = !!turnOf(who.state) && !who.state.defeated;
        const button = round > 0 && turnButton(view, who);
        return {
          who: whoView(who),
          busy,
          out: !onTable(who.state) || who.state.defeated,
          ready: round > 0 && isReady(who),
          text: turnState(view, who),
          pool: who.state.pool.max > 0 && poolView(who.state.pool),
          statuses: statusesView(necromunda, who.state),
          button: button && { ...button, style: key === next?.key ? "psi-button psi-primary" : "" },
          deeds: busy && runs(who) ? deedsOf(view, who, true) : [],
        };
      });
      return shown[0] ? [{ name: sideName(shown[0]), priority: key === first, next: key === next?.key, rows }] : [];
    });
    const phase = !round ? "setUp" : acting || ready ? "action" : state?.ended === round ? "over" : "end";
    const tool = (action: string, icon: string, primary = false) => ({
      ...view.button(action),
      icon,
      style: primary ? "psi-button psi-primary" : "",
    });
    const tools = [
      tool("startGame", "fa-play"),
      tool("endPhase", "fa-kit-medical", phase === "end"),
      tool("endGame", "fa-flag-checkered"),
    ];
    return { sides, phase: `necromunda.phase.${phase}`, tools: view.isGM ? tools : [] };
  },
};
