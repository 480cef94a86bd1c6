import { phrase, Refusal } from "../../rules/core";
import { isWorldCurrent } from "../migration/guard";
import { pause } from "../platform/pause";
import { cardNamed } from "../world/card";
import { TAB } from "../world/command";
import { cardsThatAre, pendingCommands } from "../world/message-index";
import { automaticJobs, type Job } from "./automatic";
import { isCutOff } from "./connection";
import { abandon, execute, finish } from "./execute";
import { claimExecutor, isExecutor } from "./executor";

const MOST_TRIES = 4;
const RETRY = 1000;
/** With no GM, how long a player's tab leaves a command to the other tab of theirs that sent it. */
const COURTESY = 3000;

const failures = new Map<string, number>();
const needsGM = new Set<string>();
/** What a message's command waits for before it is played: its 3D dice, or its own tab. */
const held = new Map<string, Promise<unknown>>();
const courted = new Set<string>();
let running = false;
let again = false;
let alarm: ReturnType<typeof setTimeout> | undefined;

const alone = () => !game.user.isGM && !isCutOff() && !game.users.activeGM;
const inCharge = () => isExecutor() || alone();

export function hold(id: string, until: Promise<unknown>): void {
  held.set(id, until);
  void until.finally(() => {
    if (held.get(id) === until) held.delete(id);
    wake();
  });
}

function* jobs(): Generator<Job> {
  if (!isWorldCurrent()) return;
  const mine = (id: string | null) => game.user.isGM || game.messages.get(id ?? "")?.isAuthor;
  for (const card of cardsThatAre("writing")) {
    const giveUp = () => abandon(card, new Refusal(phrase("refusal.unwritten")));
    if (mine(card.id)) yield { key: `${card.id}:${card.history.length}`, run: () => finish(card), giveUp };
  }
  for (const { message, command } of pendingCommands()) {
    const key = message.id ?? "";
    if (!mine(key) || needsGM.has(key) || cardNamed(command.card)?.status === "writing") continue;
    if (alone() && command.tab !== TAB && !courted.has(key)) {
      courted.add(key);
      hold(key, pause(COURTESY));
    }
    // Later commands wait behind it: their dice were rolled for a world in which it came first.
    if (held.has(key)) return;
    yield { key, run: async () => (await execute(message, command, inCharge)) || needsGM.add(key) };
  }
  if (game.user.isGM) yield* automaticJobs();
}

function nextJob(): Job | undefined {
  for (const job of jobs()) if ((failures.get(job.key) ?? 0) < MOST_TRIES) return job;
  return undefined;
}

async function attempt(job: Job): Promise<void> {
  try {
    await job.run();
    failures.delete(job.key);
  } catch (error) {
    // A write fails when someone deletes its document in mid-flight. The next try starts from the world as it is then.
    const tries = (failures.get(job.key) ?? 0) + 1;
    failures.set(job.key, tries);
    if (tries < MOST_TRIES) {
      await pause(RETRY * (tries - 1));
      return;
    }
    console.error(error);
    await job.giveUp?.().catch(console.error);
  }
}

async function drain(): Promise<void> {
  running = true;
  try {
    do {
      again = false;
      for (let job; inCharge() && (job = nextJob());) await attempt(job);
    } while (again);
  } finally {
    running = false;
  }
}

/** Another GM's tab only looks, a moment later, whether work is being left. */
function watch(): void {
  alarm ??= setTimeout(async () => {
    try {
      if (!isExecutor() && nextJob()) await claimExecutor().finally(() => setTimeout(wake));
    } finally {
      alarm = undefined;
    }
    if (isExecutor()) wake();
  }, RETRY);
}

let awake = false;
let soon = false;

/** Looks for work. Call it after any change. */
export function wake(): void {
  if (!awake || soon) return;
  soon = true;
  // One look serves a whole batch of documents.
  queueMicrotask(() => {
    soon = false;
    if (running) again = true;
    else if (inCharge()) void drain();
    else if (game.user.isGM) watch();
  });
}

export async function startQueue(): Promise<void> {
  awake = true;
  await claimExecutor();
  wake();
}

/** Whether this tab has nothing left that it would do, or would take over. */
export const isIdle = (): boolean => !running && held.size === 0 && !((game.user.isGM || alone()) && nextJob());
