// Recovery and rallying.
import { figureId, flag, group, list, number, optional, whole, type Task, type Value } from "../../core";
import { endTurn } from "../activation/end";
import { reminder } from "../activation/order";
import { injuryOf, recoveries, recoveryOf } from "../charts";
import { rollTask } from "../dice/rerolls";
import { test } from "../dice/tests";
import { fleshWound, pin, takeOut } from "../fighters/conditions";
import { friendsWithin } from "../fighters/sides";
import { figureTask, gmAction, type Fighter, type NecromundaTable } from "../game";
import { phraseAbout, say } from "../lines";
import { findEffect, isDown, isInAction, statOf, turnOf } from "../stats";

export const MOST_FRIENDS = 20;

/** The GM's count of the friends close to each fighter, in place of the tape measure's. */
const friendCounts = list(group({ id: figureId(), friends: whole(0, MOST_FRIENDS) }));
export type FriendCounts = Value<typeof friendCounts>;

const countFor = (counts: FriendCounts, who: Fighter) => counts.find(({ id }) => id === who.id)?.friends;

export const injuredFighters = (table: NecromundaTable): Fighter[] =>
  table.inPlay(({ status }) => status === "seriouslyInjured");
export const brokenFighters = (table: NecromundaTable): Fighter[] =>
  table.inPlay((state) => state.broken && isInAction(state));

export const assistingFriends = (table: NecromundaTable, who: Fighter): number =>
  friendsWithin(table, who, 1).filter(({ state }) => state.status === "active" && !findEffect(state, "pet")).length;
export const steadyingFriends = (table: NecromundaTable, who: Fighter): number =>
  friendsWithin(table, who, 3).filter(({ state }) => !state.broken && !isDown(state)).length;

const recover = rollTask("recover", { assisted: flag() }, (table, who, { assisted }) => {
  if (who.state.status !== "seriouslyInjured") return;
  const toughness = statOf(who.state, "toughness");
  return {
    count: assisted ? 2 : 1,
    label: phraseAbout(assisted ? "roll.assisted" : "roll.recovery", who),
    alike: { face: injuryOf },
    worth: (faces) => recoveries(toughness).indexOf(recoveryOf(faces, toughness)),
    apply(faces) {
      const result = recoveryOf(faces, toughness);
      if (result === "out") return takeOut(table, who);
      if (result === "serious") return say(table, "staysDown", who);
      who.state.status = "active";
      fleshWound(table, who);
      pin(table, who);
    },
  };
});

const rallied = figureTask("rallied", { failed: flag() }, (table, who, { failed }) => {
  if (!who.state.broken) return;
  who.state.broken = failed;
  if (!failed) who.state.rallies = Math.min(99, who.state.rallies + 1);
  say(table, failed ? "staysBroken" : "rallies", who, {}, failed ? "bad" : "good");
});

const rally = figureTask("rally", { friends: optional(number()) }, (table, who, { friends }) => {
  if (!isInAction(who.state)) return;
  const bonus = friends ?? steadyingFriends(table, who);
  return [
    test({ who: who.id, stat: "cool", bonus, passOrFail: true, next: rallied.pending<"failed">({ who: who.id }) }),
  ];
});

export const endPhaseTasks = (
  table: NecromundaTable,
  assisting: FriendCounts = [],
  steadying: FriendCounts = [],
): Task[] => [
  ...injuredFighters(table).map((who) =>
    recover({ who: who.id, assisted: (countFor(assisting, who) ?? assistingFriends(table, who)) > 0 }),
  ),
  ...brokenFighters(table).map((who) => rally({ who: who.id, friends: countFor(steadying, who) })),
];

/** Whether players will see any of its rolls. */
export const isEndPhaseSeen = (table: NecromundaTable): boolean =>
  table.seen([...injuredFighters(table), ...brokenFighters(table)]).length > 0;

export const endOpenTurns = (table: NecromundaTable): Task[] =>
  table
    .inPlay((state) => !!turnOf(state))
    .flatMap(({ id, state }) =>
      [state.borrowed, state.activation].flatMap((turn) => (turn ? [endTurn({ who: id })] : [])),
    );

export const endPhase = gmAction(
  group({ assisting: friendCounts, steadying: friendCounts }),
  (table, { assisting, steadying }) => {
    const { encounter } = table;
    if (encounter?.round && encounter.state.ended >= encounter.round) table.forbid("necromunda.no.endPhase");
    const overlooked = reminder(table);
    if (overlooked) table.remind(overlooked.key, overlooked.data);
    if (encounter) encounter.state.ended = encounter.round;
    table.say(`necromunda.say.${isEndPhaseSeen(table) ? "endPhase" : "quietEndPhase"}`, {}, { tone: "quiet" });
    return [...endOpenTurns(table), ...endPhaseTasks(table, assisting, steadying)];
  },
  { settles: true },
);
