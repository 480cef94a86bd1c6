import { refuse } from "../../../rules/core";
import type { TftTable } from "../../../rules/tft/game";
import { cardTargets } from "../../../rules/tft/plans/targets";
import { t } from "../../i18n";
import { whoView, type ActionPrompt } from "../../windows";
import {
  blankDraft,
  checkDrafts,
  costWarning,
  currentDraft,
  lastDraft,
  npcPlannerForm,
  npcsOf,
  randomDraft,
  sealDrafts,
  type Draft,
  type TftScreens,
} from "../plans/drafts";
import { handInSheetOrder } from "../views/cards";

const cardOptions = (none: string, cards: { id: string; name: string; cost: number }[]) => [
  { value: "", label: t(none) },
  ...cards.map(({ id, name, cost }) => ({ value: id, label: `${name} (${cost})` })),
];

function rowView(table: TftTable, draft: Draft, at: number) {
  const figure = table.figure(draft.figure);
  const { attacks, defences } = handInSheetOrder(figure);
  const targets = cardTargets(table, figure).map(({ id, name }) => ({ value: id, label: name }));
  return {
    who: whoView(figure),
    path: `rows.${at}.`,
    pool: t("tft.poolOf", figure.state.pool),
    attacks: cardOptions("tft.noAttack", attacks),
    defences: cardOptions("tft.noDefence", defences),
    targets: [{ value: "", label: t("tft.planner.nobodyOn") }, ...targets],
    decoys: targets.filter(({ value }) => value !== draft.target),
    decoyCount: draft.decoys.length,
    costWarning: costWarning(table, draft),
  };
}

/** Every NPC's plan in one window. */
export const npcPlanner: ActionPrompt<TftScreens, "planMany"> = {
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
    random({ table, input }) {
      input.rows = input.rows.map(({ figure }) => randomDraft(table, table.figure(figure)));
    },
    again({ table, input }) {
      input.rows = input.rows.map((row) => lastDraft(table, table.figure(row.figure)) ?? row);
    },
  },
  draft: {
    shape: npcPlannerForm,
    check: ({ table, input }) => (input.rows.length ? checkDrafts(table, input.rows) : refuse("tft.planner.noNpcs")),
    async seal({ table, input }) {
      const plans = await sealDrafts(table, input.rows);
      return plans && { plans };
    },
  },
};
