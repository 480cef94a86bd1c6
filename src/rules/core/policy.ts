// Play with nobody to ask: a policy answers each question as it comes up.
import type { Rolling } from "./dice";
import { lapseOf } from "./grounds";
import type { Offer } from "./offers";
import { startWork, type StartCall } from "./play";
import { defaultReply, isPassedForRound, replyWork, type Given } from "./replies";
import { startRound } from "./rounds";
import { stageOf } from "./stages";
import { standingAnswerTo } from "./standing";
import type { Table } from "./table";
import { copyTask, isQuestion, isRolling, startTask, type Task, type Tasks, type Wait, type Work } from "./tasks";
import type { Game } from "./world";

/**
 * Gives the input that answers an offer, null to pass it, or undefined for the reply that settling would give. Of a
 * wait's offers, the first that gets an input is played first. If none does at a stage that `asksMany`, all pass. It only reads.
 */
export interface Policy<G extends Game = Game> {
  (table: Table<G>, wait: Wait, offer: Offer): object | null | undefined;
  /** Stages that it always passes. Rolls that would differ only if one were answered are then alike. */
  passes?: readonly string[];
}

const BY_DEFAULT = (): undefined => undefined;

/** `isLeft` says that none of the offers gets an input. */
function nextReply<G extends Game>(table: Table<G>, wait: Wait, policy: Policy<G>): [Offer, Given, isLeft?: true] {
  for (const offer of wait.offers) {
    if (table.find(offer.who)?.state.defeated) return [offer, undefined];
    if (lapseOf(table, wait, offer, wait.memory)) return [offer, "lapsed"];
    const standing = standingAnswerTo(table, offer);
    if (standing) return [offer, standing];
    if (isPassedForRound(table, wait, offer)) return [offer, undefined];
  }
  let first: [Offer, Given] | undefined;
  for (const offer of wait.offers) {
    const input = policy(table, wait, offer);
    if (input) return [offer, { input }];
    first ??= [offer, input === null ? undefined : defaultReply(table, wait, offer)];
  }
  if (!first) throw new Error(`${wait.stage} asks nobody`);
  return [...first, true];
}

/** A crowd passes in one go. Asking again after each would cost the square of its size. */
function* passAll<G extends Game>(table: Table<G>, wait: Wait): Rolling<Tasks> {
  let { memory } = wait;
  let tasks: Tasks;
  for (const [at, offer] of wait.offers.entries()) {
    tasks = yield* replyWork(table, { ...wait, offers: wait.offers.slice(at) }, memory, offer, undefined);
    const [only, another] = tasks ?? [];
    if (another || only?.do !== wait.stage) break;
    memory = only.with;
  }
  return tasks;
}

/** Plays one task, or one reply if it asks a question. Gives the tasks that come next. */
export function playTask<G extends Game>(table: Table<G>, task: Task, policy: Policy<G>): Work {
  const result = startTask(table, task);
  if (!isQuestion(result)) return result;
  const { offers, topic } = result;
  const wait = { stage: task.do, memory: copyTask(table.rules.tasks, task).with, tasks: [], offers, topic };
  // Only the GM may go on without a secret. Anyone else's pass would be asked again for ever.
  const { held, asksMany } = stageOf(table.rules, wait.stage);
  if (held) table.sender = { ...table.sender, isGM: true };
  const [offer, given, isLeft] = nextReply(table, wait, policy);
  return asksMany && isLeft && !given ? passAll(table, wait) : replyWork(table, wait, wait.memory, offer, given);
}

/** More than any action has. One that never ends would otherwise hang the tab. */
const MOST_TASKS = 100_000;

/** Plays a rule and all that follows from it, and gives their events. */
export function* playAll<G extends Game>(
  table: Table<G>,
  start: (table: Table<G>) => Work,
  policy: Policy<G>,
): Rolling<Table<G>["events"]> {
  const from = table.events.length;
  let work = start(table);
  const stack: Task[] = [];
  for (let count = 0; ; count++) {
    const next = (isRolling(work) ? yield* work : work) || [];
    for (let at = next.length; at--;) stack.push(next[at] as Task);
    const task = stack.pop();
    if (!task) return table.events.slice(from);
    if (count > MOST_TASKS) throw new Error(`${task.do} never ends`);
    work = playTask(table, task, policy);
  }
}

/** Plays a whole action on one table, and gives its events. */
export const playOut = <G extends Game>(table: Table<G>, call: StartCall, policy: Policy<G> = BY_DEFAULT) =>
  playAll(table, () => startWork(table, call), policy);

export function* playNewRound<G extends Game>(table: Table<G>, policy: Policy<G> = BY_DEFAULT): Rolling<void> {
  const wait = yield* startRound(table);
  if (wait)
    yield* playAll(table, () => [{ do: wait.stage, with: wait.memory, rest: wait.offers }, ...wait.tasks], policy);
}
