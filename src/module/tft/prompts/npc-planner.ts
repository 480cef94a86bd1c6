import { group, list, refuse } from "../../../rules/core";
import type { TftRules } from "../../../rules/tft";
import type { TftFigure, TftTable } from "../../../rules/tft/game";
import { planners } from "../../../rules/tft/plans/planning";
import { t } from "../../i18n/localize";
import { whoView, type PromptScreen } from "../../windows";
import { actorOf } from "../../world/identity";
import type { Draft } from "../plans/drafts";
import {
  blankDraft,
  checkDrafts,
  currentDraft,
  draftFields,
  lastDraft,
  randomDraft,
  sealDrafts,
  tooDear,
} from "../plans/drafts";
import { shownHand } from "../views/cards";

export const npcsOf = (table: TftTable): TftFigure[] =>
  planners(table).flatMap(({ figure }) => (actorOf(figure.id)?.hasPlayerOwner ? [] : figure));

const offer = (none: string, cards: { id?: string; name: string; cost: number }[]) => [
  { value: "", label: t(none) },
  ...cards.map(({ id = "", name, cost }) => ({ value: id, label: `${name} (${cost})` })),
];

function rowView(table: TftTable, draft: Draft, at: number) {
  const figure = table.figure(draft.figure);
  const { attacks, defences } = shownHand(figure);
  const others = table.inPlay().flatMap(({ id, name }) => (id === figure.id ? [] : { value: id, label: name }));
  return {
    who: whoView(figure),
    path: `rows.${at}.`,
    pool: t("tft.poolOf", figure.state.pool),
    attacks: offer("tft.noAttack", attacks),
    defences: offer("tft.noDefence", defences),
    targets: [{ value: "", label: t("tft.planner.nobodyOn") }, ...others],
    decoys: others.filter(({ value }) => value !== draft.target),
    decoyCount: draft.decoys.length,
    tooDear: tooDear(table, draft),
  };
}

/** Every NPC's plan in one window. */
export const npcPlanner: PromptScreen<TftRules, { rows: Draft[] }> = {
  template: "tft/npc-planner",
  width: 680,
  submit: "tft.planner.submit",
  initial: ({ table }) => ({ rows: npcsOf(table).map((npc) => currentDraft(table, npc) ?? blankDraft(npc.id)) }),
  adjust({ input }) {
    for (const row of input.rows) row.decoys = row.decoys.filter((id) => id !== row.target);
  },
  context: ({ table, input }) => ({
    rows: input.rows.map((draft, at) => rowView(table, draft, at)),
    again: input.rows.some(({ figure }) => lastDraft(table, table.figure(figure))),
  }),
  handlers: {
    random: ({ table, input }) =>
      (input.rows = input.rows.map(({ figure }) => randomDraft(table, table.figure(figure)))),
    again: ({ table, input }) =>
      (input.rows = input.rows.map((row) => lastDraft(table, table.figure(row.figure)) ?? row)),
  },
  draft: {
    shape: group({ rows: list(group(draftFields)) }),
    check: ({ table, input }) => (input.rows.length ? checkDrafts(table, input.rows) : refuse("tft.planner.noNpcs")),
    seal: async ({ table, input }) => ((plans) => plans && { plans })(await sealDrafts(table, input.rows)),
  },
};
