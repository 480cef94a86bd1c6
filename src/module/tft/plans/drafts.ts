// A plan while it is being made. A draft is never sent: every browser receives a command, so only its seals are.
import { bytesToHex } from "@noble/hashes/utils";
import type { Dice, Value, Values, WithDrafts } from "../../../rules/core";
import { aimedPoint, copyOf, group, list, mention, refuse, run, text, whole } from "../../../rules/core";
import type { TftRules } from "../../../rules/tft";
import type { TftFigure, TftTable } from "../../../rules/tft/game";
import { costOf, planOf, randomChoice, repeatedChoice, type Choice } from "../../../rules/tft/plans/choice";
import { handOf } from "../../../rules/tft/plans/hand";
import { seal, type Plan } from "../../../rules/tft/plans/plan";
import { planners } from "../../../rules/tft/plans/planning";
import { type Sealed } from "../../../rules/tft/plans/seal";
import { likeliestDecoy } from "../../../rules/tft/plans/targets";
import { participantOf, phaseOf, turnOf } from "../../../rules/tft/turn/participants";
import { confirm, t } from "../../i18n";
import { actorOf, currentViewer } from "../../world";
import { sendCopies } from "./sharing";
import { lastTurnsPlan, storePlans, visiblePlan } from "./storage";

/** Ids of modes and of figures, and the hex at which an area is aimed. */
const draftFields = {
  figure: text(),
  attack: text(),
  target: text(),
  point: aimedPoint(),
  decoys: list(text()),
  defence: text(),
};
export type Draft = Values<typeof draftFields>;

/** `again` is set by the button that repeats last turn's plan. */
export const plannerForm = group({ ...draftFields, again: whole(0, 1) });
export const npcPlannerForm = group({ rows: list(group(draftFields)) });

/** The rule set's types as its screens see them. */
export type TftScreens = WithDrafts<
  TftRules,
  Record<"plan" | "replan", Value<typeof plannerForm>> & { planMany: Value<typeof npcPlannerForm> }
>;

/** The psions that the GM plans for. */
export const npcsOf = (table: TftTable): TftFigure[] =>
  planners(table).flatMap(({ figure }) => (actorOf(figure.id)?.hasPlayerOwner ? [] : figure));

export function choiceOf(table: TftTable, { figure, attack, target, point, decoys, defence }: Draft): Choice {
  const { attacks, defences } = handOf(table.figure(figure));
  const picked = <Card extends { id: string }>(cards: Card[], id: string) =>
    id ? (cards.find((card) => card.id === id) ?? refuse("refusal.noItem")) : null;
  return { attack: picked(attacks, attack), target, point, decoys, defence: picked(defences, defence) };
}

const draftOf = ({ id }: TftFigure, { attack, target, point = null, decoys, defence }: Choice): Draft => ({
  figure: id,
  attack: attack?.id ?? "",
  target,
  point,
  decoys,
  defence: defence?.id ?? "",
});

const draftFromPlan = (table: TftTable, figure: TftFigure, plan: Plan | undefined): Draft | undefined =>
  plan && draftOf(figure, repeatedChoice(plan, handOf(figure), table.world.inPlay()));

export const blankDraft = (figure: string): Draft => copyOf(group(draftFields), { figure });

/** Keeps a draft consistent after a change. One that is newly aimed at a hex gets the decoy that it needs. */
export function adjustDraft(table: TftTable, draft: Draft, isNewlyAimed: boolean, targets: readonly TftFigure[]): void {
  const psion = table.find(draft.figure);
  const isArea = psion?.items("attack").some(({ id, state }) => id === draft.attack && state.area);
  if (draft.target || !isArea) draft.point = null;
  draft.decoys = draft.decoys.filter((id) => id !== draft.target);
  if (psion && isNewlyAimed && draft.point && !draft.decoys.length)
    draft.decoys = likeliestDecoy(table, psion, targets);
}

export const lastDraft = (table: TftTable, figure: TftFigure): Draft | undefined =>
  draftFromPlan(table, figure, lastTurnsPlan(table, figure.id));

export function currentDraft(table: TftTable, figure: TftFigure): Draft | undefined {
  const seat = participantOf(table, figure.id)?.seat;
  return draftFromPlan(table, figure, seat && visiblePlan(seat, "attack"));
}

/** Foundry's dice would be seen. These come from `getRandomValues`, which plain http has too. */
const unseenDice: Dice = ({ count, sides }) =>
  Array.from(crypto.getRandomValues(new Uint32Array(count)), (value) => (value % sides) + 1);

export const randomDraft = (table: TftTable, figure: TftFigure): Draft =>
  draftOf(figure, run(randomChoice(table, figure), unseenDice));

const planFrom = (table: TftTable, draft: Draft) =>
  planOf(draft.figure, turnOf(table), choiceOf(table, draft), () =>
    bytesToHex(crypto.getRandomValues(new Uint8Array(16))),
  );

/** Refuses drafts that can't be sealed now. Only the replacement of a lost plan may come after the lock. */
export function checkDrafts(table: TftTable, drafts: readonly Draft[], { replacing = false } = {}): void {
  if (phaseOf(table) === "idle") refuse("tft.refusal.noEncounter");
  if (phaseOf(table) !== "planning" && !replacing) refuse("tft.refusal.locked");
  for (const draft of drafts) planFrom(table, draft);
}

/** Says so if the pool can't pay for both cards. The rules can't check that, since they see only seals. */
export function costWarning(table: TftTable, draft: Draft): string {
  const figure = table.figure(draft.figure);
  const cost = costOf(choiceOf(table, draft));
  const pool = figure.state.pool.value;
  return cost > pool ? t("tft.planner.costWarning", { who: mention(figure), cost, pool }, currentViewer) : "";
}

/** Stores the plans and sends their copies. Gives what everyone may see, or null if the user thinks better of it. */
export async function sealDrafts(
  table: TftTable,
  drafts: readonly Draft[],
): Promise<{ figure: string; sealed: Sealed }[] | null> {
  const problem = drafts.flatMap((draft) => costWarning(table, draft) || []).join(" ");
  if (problem && !(await confirm("confirm.title", t("tft.planner.anyway", { problem })))) return null;
  const plans = drafts.map((draft) => ({ plan: planFrom(table, draft), planner: game.user.id }));
  await storePlans(plans);
  sendCopies(plans);
  return plans.map(({ plan }) => ({ figure: plan.figure, sealed: seal(plan) }));
}
