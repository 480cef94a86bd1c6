import { group, list, mention, phrase, refuse, text, type PlayingCard } from "../../core";
import { action, gmAction, type TftFigure, type TftTable } from "../game";
import { noticeWounds } from "../harm/wounds";
import { isUnshown, placeFor, places, type Place } from "../turn/participants";
import { iqOf, isDown, isPsion } from "../stats";
import { MOST_DECOYS, sealedShape, type Sealed } from "./seal";

export const planners = (table: TftTable): Place[] =>
  places(table).filter(({ figure: { state } }) => isPsion(state) && !isDown(state));

export const unplanned = (table: TftTable): Place[] => planners(table).filter(({ seat }) => !seat.attackSeal);

/** With only hidden psions, players aren't shown that there are plans to make. */
export const isPlanningSeen = (table: TftTable): boolean =>
  planners(table).some(({ figure }) => !table.isUnseen(figure));

/** Those who had yet to plan have left, or are out of play. */
export const needsLock = (table: TftTable): boolean =>
  table.encounter?.state.phase === "planning" && !unplanned(table).length;

const SEAL = /^[0-9a-f]{64}$/;

function placeToPlan(table: TftTable, figure: TftFigure, sealed: Sealed): Place {
  const who = mention(figure);
  const place = placeFor(table, figure.id) ?? refuse("tft.refusal.notInEncounter", { who });
  if (sealed.turn !== table.encounter?.state.turn) refuse("tft.refusal.otherTurn");
  if (!isPsion(figure.state)) refuse("tft.refusal.noPsion", { who });
  if (!SEAL.test(sealed.attackSeal) || !SEAL.test(sealed.defenceSeal)) refuse("tft.refusal.unsealed");
  return place;
}

function putDown(table: TftTable, figure: TftFigure, sealed: Sealed): void {
  const { seat } = placeToPlan(table, figure, sealed);
  if (table.encounter?.state.phase !== "planning") refuse("tft.refusal.locked");
  const laid = [...new Set(sealed.laid)].sort();
  if (laid.length > MOST_DECOYS + 1) refuse("tft.refusal.tooManyCards");
  if (laid.some((id) => id === figure.id || !table.world.inPlay().includes(id))) refuse("tft.refusal.badTarget");
  Object.assign(seat, { laid, attackSeal: sealed.attackSeal, defenceSeal: sealed.defenceSeal });
}

/** From here on no card can change, and damage fizzles. */
export function lock(table: TftTable): void {
  const state = table.encounter?.state;
  if (!state) return;
  noticeWounds(table);
  state.phase = "moving";
  const start = table.log.length;
  table.title = phrase("tft.plan.locked", { turn: state.turn });
  // The plan of one who is marked Defeated lies ready, in case the mark is taken off.
  for (const { seat } of places(
    table,
    table.members(({ defeated }) => defeated),
  )) {
    if (seat.laid.length) seat.attack = "faceDown";
  }
  for (const { figure, seat } of planners(table)) {
    const from = table.log.length;
    const who = mention(figure);
    const cards = seat.laid.flatMap((id): PlayingCard[] => {
      const under = table.find(id);
      return under ? [{ note: mention(under) }] : [];
    });
    if (cards.length) {
      seat.attack = "faceDown";
      seat.tells.iq = iqOf(figure.state);
    }
    table.say(cards.length ? "tft.plan.lays" : "tft.plan.laysNone", { who });
    if (cards.length) table.show({ kind: "cards", cards });
    table.conceal(from, figure);
  }
  table.say("tft.plan.move", undefined, { tone: "quiet" });
  if (!isPlanningSeen(table)) table.restrict(start);
}

export const plan = action(
  sealedShape,
  (table, figure, sealed) => {
    putDown(table, figure, sealed);
    if (!unplanned(table).length) lock(table);
  },
  { unnoticed: true, audience: "everyone" },
);

export const planMany = gmAction(
  group({ plans: list(group({ figure: text(), sealed: sealedShape })) }),
  (table, { plans }) => {
    for (const { figure, sealed } of plans) putDown(table, table.figure(figure), sealed);
    if (plans.length && !unplanned(table).length) lock(table);
  },
  { audience: "everyone" },
);

/** Replaces the unshown cards of a plan that no browser holds any more. They stay on the same figures. */
export const replan = gmAction(
  group({ figure: text(), sealed: sealedShape }),
  (table, { figure: id, sealed }) => {
    const figure = table.figure(id);
    const { seat } = placeToPlan(table, figure, sealed);
    if (table.encounter?.state.phase === "planning") return putDown(table, figure, sealed);
    if (isUnshown(seat)) seat.attackSeal = sealed.attackSeal;
    if (seat.defence === "unused") seat.defenceSeal = sealed.defenceSeal;
    table.say("tft.plan.replaced", { who: mention(figure) }, { tone: "warn" });
  },
  { audience: "everyone" },
);
