// Where odds start from: an action that a user could take, or an answer that they could give.
import { textsIn } from "./plain";
import { startWork, type StartCall } from "./play";
import { refuse } from "./refusal";
import { replyWork } from "./replies";
import type { Table } from "./table";
import { readLaterTasks, readMemory, type Wait, type Work } from "./tasks";
import type { Game } from "./world";

export interface Start<G extends Game = Game> {
  /** The figure whose choice it is. Empty for the GM's. */
  actor: string;
  /** Whom else it is about. Whatever isn't a figure's id is ignored. */
  named: readonly string[];
  /** It is played many times over, each on a fresh table. */
  work(table: Table<G>): Work;
}

export const actionStart = <G extends Game>(call: StartCall): Start<G> => ({
  actor: call.actor,
  named: textsIn(call.input),
  work: (table) => startWork(table, call),
});

/** The answer of `who` to a waiting card, and the rest of that card's action. A null `input` is a pass. */
export const answerStart = <G extends Game>(wait: Wait, who: string, input: object | null): Start<G> => ({
  actor: who,
  named: textsIn(input),
  *work(table) {
    const offer = wait.offers.find((each) => each.who === who) ?? refuse("refusal.answered");
    const tasks = yield* replyWork(table, wait, readMemory(table, wait), offer, input ? { input } : undefined);
    return [...(tasks || []), ...readLaterTasks(table, wait)];
  },
});
