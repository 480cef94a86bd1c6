import { flag, type Tasks } from "../../core";
import { test } from "../dice/tests";
import { pin } from "../fighters/conditions";
import { findAll } from "../fighters/ids";
import { afterCasualties, nerveTasks } from "../fighters/nerve";
import { sideName } from "../fighters/sides";
import { couldLeaveZone } from "../fighters/zones";
import { figureTask, type NecromundaTable } from "../game";
import { say } from "../lines";
import { isInAction, turnOf } from "../stats";
import { channelTargets } from "../targets";
import { couldReachOwner, leashTasks } from "./leash";
import { actingNow, inRound, nextFighter } from "./order";
import { sanctuaryTasks } from "./sanctuary";

export function sayWhoIsNext(table: NecromundaTable): void {
  const next = nextFighter(table);
  if (!next) return table.say("necromunda.say.allActed", undefined, { tone: "quiet" });
  table.say(
    "necromunda.say.nextSide",
    { side: sideName(next) },
    { tone: "quiet", ...(table.isUnseen(next) && { only: next.id }) },
  );
}

export const announceNext = figureTask("announceNext", {}, (table, who) => {
  if (inRound(table, who) && !actingNow(table)) sayWhoIsNext(table);
});

const sanity = figureTask("sanity", { failed: flag() }, (table, who, { failed }) => {
  if (failed) return;
  who.state.insane = false;
  say(table, "sane", who, {}, "good");
});

/** Ends the actions out of sequence if there are any, or else the activation. */
export const endTurn = figureTask("endTurn", {}, (table, who) => {
  const { id, state } = who;
  const turn = turnOf(state);
  for (const linked of findAll(table, [state.link])) pin(table, linked);
  state.link = "";
  if (!turn) return;
  const wasActivation = !state.borrowed;
  Object.assign(state, state.borrowed ? { borrowed: null } : { activation: null, grouped: false, gifted: [] });
  const next = turn.inMob ? [] : [announceNext({ who: id })];
  if (!isInAction(state)) return next;
  if (!turn.inMob) say(table, "done", who, {}, "quiet");
  if (turn.pinAfter) pin(table, who);
  const tests = turn.sanityTest
    ? [test({ who: id, stat: "willpower", passOrFail: true, next: sanity.pending<"failed">({ who: id }) })]
    : [];
  const [hits, leash] = [sanctuaryTasks(table, who), wasActivation ? leashTasks(table, who) : []];
  return [...hits, ...tests, ...next, ...(hits.length ? [afterCasualties({})] : []), ...leash];
});

/**
 * Follows every action, starting with any Nerve tests. A turn ends by itself with its last action, unless there is still
 * a die to channel, a zone to walk out of or an owner to walk back to.
 */
export const endTurnIfOver = figureTask("endTurnIfOver", {}, (table, who): Tasks => {
  const { id, state } = who;
  const tests = nerveTasks(table, [endTurnIfOver({ who: id })]);
  if (tests.length) return tests;
  const turn = turnOf(state);
  if (!turn && !state.link) return;
  const canChannel = turn && turn === state.activation && state.pool.value > 0 && channelTargets(table, who).length > 0;
  const couldWalk = () => couldLeaveZone(table, who) || couldReachOwner(table, who);
  if (turn && isInAction(state) && (turn.actions > 0 || canChannel || couldWalk())) return;
  return [endTurn({ who: id }), ...(state.borrowed && state.activation ? [endTurnIfOver({ who: id })] : [])];
});
