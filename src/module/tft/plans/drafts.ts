import { bytesToHex, randomBytes } from "@noble/hashes/utils";
import { list, mention, refuse, run, text, type Dice, type Values } from "../../../rules/core";
import type { TftFigure, TftTable } from "../../../rules/tft/game";
import { costOf, handOf, planOf, randomChoice, repeat, type Choice } from "../../../rules/tft/plans/choice";
import { placeFor } from "../../../rules/tft/turn/participants";
import { seal, type Sealed } from "../../../rules/tft/plans/seal";
import { t } from "../../i18n/localize";
import { confirm } from "../../i18n/notify";
import { currentViewer } from "../../world/rights";
import { sendCopies } from "./sharing";
import { keep, keptFor, lastPlan, maySee } from "./storage";

/** A plan as a form holds it: ids of modes and of figures. */
export const draftFields = { figure: text(), attack: text(), target: text(), decoys: list(text()), defence: text() };
export type Draft = Values<typeof draftFields>;

export function choiceOf(table: TftTable, { figure, attack, target, decoys, defence }: Draft): Choice {
  const { attacks, defences } = handOf(table.figure(figure));
  const held = <Card extends { id?: string }>(cards: Card[], id: string) =>
    id ? (cards.find((card) => card.id === id) ?? refuse("refusal.noItem")) : null;
  return { attack: held(attacks, attack), target, decoys, defence: held(defences, defence) };
}

const draftOf = ({ id }: TftFigure, { attack, target, decoys, defence }: Choice): Draft => ({
  figure: id,
  attack: attack?.id ?? "",
  target,
  decoys,
  defence: defence?.id ?? "",
});

export const blankDraft = (figure: string): Draft => ({ figure, attack: "", target: "", decoys: [], defence: "" });

export function lastDraft(table: TftTable, figure: TftFigure): Draft | undefined {
  const plan = lastPlan(table, figure.id);
  return plan && draftOf(figure, repeat(plan, handOf(figure), table.world.inPlay()));
}

export function currentDraft(table: TftTable, figure: TftFigure): Draft | undefined {
  const seat = placeFor(table, figure.id)?.seat;
  const kept = seat && keptFor(seat, "attack");
  return kept && maySee(kept) ? draftOf(figure, repeat(kept.plan, handOf(figure), table.world.inPlay())) : undefined;
}

/** Foundry's dice would be seen. These come from `getRandomValues`, which plain http has too. */
const unseenDice: Dice = ({ count, sides }) =>
  Array.from(crypto.getRandomValues(new Uint32Array(count)), (value) => (value % sides) + 1);

export const randomDraft = (table: TftTable, figure: TftFigure): Draft =>
  draftOf(figure, run(randomChoice(table, figure), unseenDice));

const planFrom = (table: TftTable, draft: Draft) =>
  planOf(draft.figure, table.encounter?.state.turn ?? 0, choiceOf(table, draft), () => bytesToHex(randomBytes(16)));

export function checkDrafts(table: TftTable, drafts: readonly Draft[], anyTime = false): void {
  const phase = table.encounter?.state.phase ?? "idle";
  if (phase === "idle") refuse("tft.refusal.noEncounter");
  if (phase !== "planning" && !anyTime) refuse("tft.refusal.locked");
  for (const draft of drafts) planFrom(table, draft);
}

/** Says so if the pool can't pay for both cards. The check is made here because the table must not learn of it. */
export function tooDear(table: TftTable, draft: Draft): string {
  const figure = table.figure(draft.figure);
  const words = { who: mention(figure), cost: costOf(choiceOf(table, draft)), pool: figure.state.pool.value };
  return words.cost > words.pool ? t("tft.planner.tooDear", words, currentViewer) : "";
}

/** Stores the plans and sends their copies. Gives what the table may see, or null if the user thinks better of it. */
export async function sealDrafts(
  table: TftTable,
  drafts: readonly Draft[],
): Promise<{ figure: string; sealed: Sealed }[] | null> {
  const problem = drafts.flatMap((draft) => tooDear(table, draft) || []).join(" ");
  if (problem && !(await confirm("confirm.title", t("tft.planner.anyway", { problem })))) return null;
  const kept = drafts.map((draft) => ({ plan: planFrom(table, draft), planner: game.user.id }));
  await keep(kept);
  sendCopies(kept);
  return kept.map(({ plan }) => ({ figure: plan.figure, sealed: seal(plan) }));
}
