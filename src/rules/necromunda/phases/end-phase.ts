// The end phase: Bottle checks and fleeing, Recovery, and rallying.
import { figureId, flag, group, list, number, optional, whole, type Task, type Value } from "../../core";
import { endTurn } from "../activation/end";
import { reminder } from "../activation/order";
import { injuryOf, recoveries, recoveryOf } from "../charts";
import { rollTask } from "../dice/rerolls";
import { test } from "../dice/tests";
import { fleshWound, pin, rally, takeOut } from "../fighters/conditions";
import { afterCasualties, MOST_FRIENDS, steadyingFriends } from "../fighters/nerve";
import { friendsWithin } from "../fighters/sides";
import { figureTask, gmAction, type Fighter, type NecromundaTable } from "../game";
import { phraseAbout, say } from "../lines";
import { isInAction, isPet, statOf, turnOf } from "../stats";
import { bottleTasks, shakenSides } from "./bottle";

/** The GM's count of the friends close to each fighter, in place of the tape measure's. */
const friendCounts = list(group({ id: figureId(), friends: whole(0, MOST_FRIENDS) }));
export type FriendCounts = Value<typeof friendCounts>;

/** One that agrees with the tape measure is measured again when its turn comes, since friends may flee first. */
function countFor(counts: FriendCounts, who: Fighter, measured: number): number | undefined {
  const stated = counts.find(({ id }) => id === who.id)?.friends;
  return stated === measured ? undefined : stated;
}

export const injuredFighters = (table: NecromundaTable): Fighter[] =>
  table.inPlay(({ status }) => status === "seriouslyInjured");
export const brokenFighters = (table: NecromundaTable): Fighter[] =>
  table.inPlay((state) => state.broken && isInAction(state));

export const assistingFriends = (table: NecromundaTable, who: Fighter): number =>
  friendsWithin(table, who, 1).filter(({ state }) => state.status === "active" && !isPet(state)).length;

const recover = rollTask("recover", { assisted: optional(flag()) }, (table, who, data) => {
  if (who.state.status !== "seriouslyInjured") return;
  const { assisted = assistingFriends(table, who) > 0 } = data;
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
      if (who.state.webbed) say(table, "unwebbed", who, {}, "good");
      who.state.webbed = false;
      fleshWound(table, who);
      pin(table, who);
    },
  };
});

const rallied = figureTask("rallied", { failed: flag() }, (table, who, { failed }) => {
  if (!who.state.broken) return;
  if (failed) return say(table, "staysBroken", who, {}, "bad");
  who.state.rallies = Math.min(99, who.state.rallies + 1);
  rally(table, who);
});

const rallyTest = figureTask("rally", { friends: optional(number()) }, (table, who, { friends }) => {
  if (!isInAction(who.state)) return;
  const bonus = friends ?? steadyingFriends(table, who);
  return [
    test({ who: who.id, stat: "cool", bonus, passOrFail: true, next: rallied.pending<"failed">({ who: who.id }) }),
  ];
});

/** The rolls that each fighter makes for itself. */
export const recoveryTasks = (table: NecromundaTable, assisting: FriendCounts, steadying: FriendCounts): Task[] => [
  ...injuredFighters(table).map((who) => {
    const friends = countFor(assisting, who, assistingFriends(table, who));
    return recover({ who: who.id, assisted: friends === undefined ? undefined : friends > 0 });
  }),
  ...brokenFighters(table).map((who) =>
    rallyTest({ who: who.id, friends: countFor(steadying, who, steadyingFriends(table, who)) }),
  ),
];

export const endPhaseTasks = (
  table: NecromundaTable,
  assisting: FriendCounts = [],
  steadying: FriendCounts = [],
): Task[] => [
  ...shakenSides(table).flatMap((side) => bottleTasks(table, side)),
  ...recoveryTasks(table, assisting, steadying),
];

/** Whether players will see any of its rolls. */
export const isEndPhaseSeen = (table: NecromundaTable): boolean =>
  table.seen([
    ...injuredFighters(table),
    ...brokenFighters(table),
    ...shakenSides(table).flatMap(({ fighters }) => fighters),
  ]).length > 0;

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
    return [...endOpenTurns(table), ...endPhaseTasks(table, assisting, steadying), afterCasualties({})];
  },
  { settles: true },
);
