import { baseOf } from "../../rules/core";
import { tft } from "../../rules/tft";
import type { TftTable } from "../../rules/tft/game";
import { planners, unplanned } from "../../rules/tft/plans/planning";
import { isSlotOpen } from "../../rules/tft/slot/awaited";
import { declare } from "../../rules/tft/slot/stages";
import { phaseOf } from "../../rules/tft/turn/participants";
import { order } from "../../rules/tft/turns";
import { followUp, send, startCommand } from "../commands";
import { t } from "../i18n";
import { answerOffer, type EncounterScreen, type EncounterView } from "../windows";
import { currentViewer } from "../world";
import { openMatrix } from "./matrix";
import { checkDrafts, lastDraft, npcsOf, randomDraft, sealDrafts, type TftScreens } from "./plans/drafts";
import { questionFor, rowsView } from "./views/order";

const PHASES = ["planning", "moving", "acting"] as const;

/** With only hidden psions, a player sees no planning. */
export function knownPhase({ table, isGM }: EncounterView<TftScreens>) {
  const phase = phaseOf(table);
  const knowsOfPlans = isGM || planners(table).some(({ figure }) => currentViewer.knows(figure.id));
  return phase === "planning" && !knowsOfPlans ? "moving" : phase;
}

/** What the GM's one button would do now. */
function nextMove(table: TftTable, over?: boolean) {
  const phase = phaseOf(table);
  if (phase === "idle" || over) return null;
  if (phase === "acting") return isSlotOpen(table) ? "deal" : "next";
  return phase === "planning" ? "lock" : "begin";
}

/** The GM's buttons that move the turn on. */
export function turnButtons(view: EncounterView<TftScreens>) {
  const { table, isGM } = view;
  const next = isGM && nextMove(table, order(table).over);
  return {
    npcs: isGM && phaseOf(table) === "planning" && npcsOf(table).length > 0 && view.button("planMany", {}, ""),
    next: next && {
      ...view.button("nextTurn", {}, ""),
      label: t(`tft.window.${next}`),
      style: `psi-button${next === "begin" ? " psi-primary" : ""}`,
    },
  };
}

export const encounter: EncounterScreen<TftScreens> = {
  template: "tft/encounter",
  width: 440,
  context(view) {
    const phase = knownPhase(view);
    const { over } = order(view.table);
    const hint = phase === "moving" && view.members.some((each) => baseOf(view.table, each)) ? "movingTokens" : phase;
    return {
      phases: PHASES.map((id) => ({ label: t(`tft.phases.${id}`), now: id === phase })),
      hint: t(phase === "idle" ? "tft.window.idle" : over ? "tft.window.over" : `tft.window.hint.${hint}`),
      rows: rowsView(view),
      duel: view.isGM && view.button("duelAward", {}, ""),
      ...turnButtons(view),
    };
  },
  handlers: {
    async again({ table, combat }, { figure = "" }) {
      const draft = lastDraft(table, table.figure(figure));
      if (!draft) return;
      checkDrafts(table, [draft]);
      const [plan] = (await sealDrafts(table, [draft])) ?? [];
      if (plan) await send(startCommand(tft, "plan", figure, plan.sealed, { encounter: combat.id ?? "" }));
    },
    async random({ table, combat }) {
      const npcs = npcsOf(table);
      const left = unplanned(table).flatMap(({ figure }) => (npcs.includes(figure) ? figure : []));
      const drafts = (left.length ? left : npcs).map((npc) => randomDraft(table, npc));
      const plans = await sealDrafts(table, drafts);
      if (plans) await send(startCommand(tft, "planMany", "", { plans }, { encounter: combat.id ?? "" }));
    },
    answer({ combat }, { figure = "" }) {
      const question = questionFor(combat, figure);
      return question && answerOffer(question.card, question.offer);
    },
    abort({ combat }, { figure = "" }) {
      const question = questionFor(combat, figure);
      return (
        question?.stage === declare.id && send(followUp(question.card, { kind: "pass", offer: question.offer.id }))
      );
    },
    matrix: openMatrix,
  },
};
