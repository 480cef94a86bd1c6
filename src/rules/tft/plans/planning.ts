// The first phase of a turn. The rules see only seals, never a plan.
import { figureId, group, list, mention, phrase, refuse } from "../../core";
import type { State } from "../figure";
import { action, gmAction, type Seat, type TftFigure, type TftTable } from "../game";
import { countOutsideDamage } from "../harm/edits";
import { hasCondition, iqOf, isDown, isPsion } from "../stats";
import { loseAttack } from "../turn/acting";
import { participantOf, participants, phaseOf, type Participant } from "../turn/participants";
import { isUnshown } from "../turn/seats";
import { hashesOf } from "./hand";
import { MOST_DECOYS, sealedShape, type Sealed } from "./seal";

export const canPlan = (state: State): boolean => isPsion(state) && !isDown(state);

export const planners = (table: TftTable): Participant[] =>
  participants(table).filter(({ figure }) => canPlan(figure.state));

export const unplanned = (table: TftTable): Participant[] => planners(table).filter(({ seat }) => !seat.attackSeal);

/** With only hidden psions, players aren't shown that there are plans to make. */
export const isPlanningSeen = (table: TftTable): boolean =>
  planners(table).some(({ figure }) => !table.isUnseen(figure));

/** Everyone has planned, or those who had yet to have left or are out of play. */
export const needsLock = (table: TftTable): boolean => phaseOf(table) === "planning" && !unplanned(table).length;

const SEAL = /^[0-9a-f]{64}$/;

/** The seat that some seals are for. Refuses any that can't be this figure's for this turn. */
function seatFor(table: TftTable, figure: TftFigure, sealed: Sealed): Seat {
  const who = mention(figure);
  const { seat } = participantOf(table, figure.id) ?? refuse("tft.refusal.notInEncounter", { who });
  if (sealed.turn !== table.encounter?.state.turn) refuse("tft.refusal.otherTurn");
  if (!isPsion(figure.state)) refuse("tft.refusal.noPsion", { who });
  if (!SEAL.test(sealed.attackSeal) || !SEAL.test(sealed.defenceSeal)) refuse("tft.refusal.unsealed");
  return seat;
}

function storeSeals(table: TftTable, figure: TftFigure, sealed: Sealed): void {
  const seat = seatFor(table, figure, sealed);
  if (phaseOf(table) !== "planning") refuse("tft.refusal.locked");
  const laid = [...new Set(sealed.laid)].sort();
  if (laid.length > MOST_DECOYS + 1) refuse("tft.refusal.tooManyCards");
  if (laid.some((id) => id === figure.id || !table.world.inPlay().includes(id))) refuse("tft.refusal.badTarget");
  seat.laid = laid;
  seat.attackSeal = sealed.attackSeal;
  seat.defenceSeal = sealed.defenceSeal;
  seat.hand = hashesOf(figure);
}

function layFaceDown(table: TftTable, { figure, seat }: Participant): void {
  const from = table.log.length;
  const cards = table.findAll(seat.laid).map((target) => ({ note: mention(target) }));
  const who = mention(figure);
  if (hasCondition(figure.state, "struggling")) table.say("tft.plan.struggling", { who });
  else if (!cards.length) table.say(seat.laid.length ? "tft.plan.targetsDeleted" : "tft.plan.laysNone", { who });
  else {
    table.say("tft.plan.lays", { who });
    seat.attack = "faceDown";
    seat.tells.iq = iqOf(figure.state);
    table.show({ kind: "cards", cards });
    if (seat.ran) loseAttack(table, { figure, seat });
  }
  table.conceal(from, figure);
}

/** From here on no card can change, and damage fizzles. */
export function lockPlans(table: TftTable): void {
  const state = table.encounter?.state;
  if (!state) return;
  countOutsideDamage(table);
  // One who has joined since the turn began can be hurt by an edit too.
  for (const figure of table.members(({ countedSt }) => countedSt === null))
    figure.state.countedSt = figure.state.st.value;
  state.phase = "moving";
  const from = table.log.length;
  table.title = phrase("tft.plan.locked", { turn: state.turn });
  table.report({ type: "plansLocked", turn: state.turn });
  // The plan of one who is marked Defeated lies ready, in case the mark is taken off.
  const defeated = table.members((each) => each.defeated);
  for (const { seat } of participants(table, defeated)) if (seat.laid.length && !seat.ran) seat.attack = "faceDown";
  for (const planner of planners(table)) layFaceDown(table, planner);
  table.say("tft.plan.move", undefined, { tone: "quiet" });
  if (!isPlanningSeen(table)) table.restrict(from);
}

export const plan = action(
  sealedShape,
  (table, figure, sealed) => {
    storeSeals(table, figure, sealed);
    if (needsLock(table)) lockPlans(table);
  },
  { unnoticed: true, anytime: true, audience: "everyone" },
);

const figuresSeals = group({ figure: figureId(), sealed: sealedShape });

export const planMany = gmAction(
  group({ plans: list(figuresSeals) }),
  (table, { plans }) => {
    for (const { figure, sealed } of plans) storeSeals(table, table.figure(figure), sealed);
    if (plans.length && needsLock(table)) lockPlans(table);
  },
  { audience: "everyone" },
);

/** Replaces the unshown cards of a plan that no browser holds any more. They stay on the same figures. */
export const replan = gmAction(
  figuresSeals,
  (table, { figure: id, sealed }) => {
    const figure = table.figure(id);
    if (phaseOf(table) === "planning") return storeSeals(table, figure, sealed);
    const seat = seatFor(table, figure, sealed);
    if (isUnshown(seat)) seat.attackSeal = sealed.attackSeal;
    if (seat.defence === "unused") seat.defenceSeal = sealed.defenceSeal;
    seat.hand = hashesOf(figure);
    table.say("tft.plan.replaced", { who: mention(figure) }, { tone: "warn" });
  },
  { audience: "everyone" },
);
