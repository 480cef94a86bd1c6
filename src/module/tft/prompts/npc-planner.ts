import { mention, refuse } from "../../../rules/core";
import type { TftTable } from "../../../rules/tft/game";
import { cardTargets, planAiming } from "../../../rules/tft/plans/targets";
import { t } from "../../i18n";
import { whoView, type ActionPrompt } from "../../windows";
import {
  adjustDraft,
  blankDraft,
  checkDrafts,
  choiceOf,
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
import { reachFacts } from "../views/position";

const cardOptions = (none: string, cards: { id: string; name: string; cost: number }[]) => [
  { value: "", label: t(none) },
  ...cards.map(({ id, name, cost }) => ({ value: id, label: `${name} (${cost})` })),
];

function targetsOf(table: TftTable, { figure }: Draft) {
  const psion = table.find(figure);
  return psion ? cardTargets(table, psion) : [];
}

function rowAiming(table: TftTable, draft: Draft, at: number) {
  const psion = table.figure(draft.figure);
  const aiming = planAiming(table, psion, choiceOf(table, draft), `rows.${at}.`);
  return { ...aiming, label: mention(psion) };
}

function rowView(table: TftTable, draft: Draft, at: number) {
  const figure = table.figure(draft.figure);
  const { attacks, defences } = handInSheetOrder(figure);
  const touch = choiceOf(table, draft).attack?.touch;
  const targets = cardTargets(table, figure).map((target) => {
    const [name, distance] = [target.name, reachFacts(table, figure, target, touch).join(", ")];
    return { value: target.id, label: distance ? t("prompt.at", { name, distance }) : name };
  });
  return {
    who: whoView(figure),
    path: `rows.${at}.`,
    pool: t("tft.poolOf", figure.state.pool),
    attacks: cardOptions("tft.noAttack", attacks),
    defences: cardOptions("tft.noDefence", defences),
    targets: [{ value: "", label: t(draft.point ? "tft.planner.aHex" : "tft.planner.nobodyOn") }, ...targets],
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
  adjust({ table, input }, path) {
    input.rows.forEach((row, at) => adjustDraft(table, row, path === `rows.${at}.point`, targetsOf(table, row)));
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
    // These are for the plan. Each row lists its own, with Nobody among them.
    targets: ({ table, input }) =>
      Object.fromEntries(table.map ? input.rows.map((row, at) => [`rows.${at}.target`, targetsOf(table, row)]) : []),
    aiming: (known, { rows }) => rows.map((row, at) => rowAiming(known, row, at)),
    check: ({ table, input }) => (input.rows.length ? checkDrafts(table, input.rows) : refuse("tft.planner.noNpcs")),
    async seal({ table, input }) {
      const plans = await sealDrafts(table, input.rows);
      return plans && { plans };
    },
  },
};
