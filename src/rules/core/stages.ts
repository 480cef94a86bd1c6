import type { Rolling } from "./dice";
import type { Figure } from "./figure";
import type { Phrase } from "./phrase";
import { asStored, type Json } from "./plain";
import type { GroupShape } from "./shapes";
import type { Table } from "./table";
import type { Game } from "./world";

/** A question on a card. */
export interface Offer {
  /** A figure's id, or `GM`. */
  who: string;
  prompt: Phrase;
  /** One button each, and then the only answers allowed. Without them a button opens the stage's dialog. */
  choices?: readonly { label: Phrase; input: Json }[];
  /** Replaces the word "Pass" where passing takes a default. Such an offer can't be passed for the round. */
  pass?: Phrase;
  /** The GM's tab answers at once with the input's defaults, as for a secret roll. */
  auto?: boolean;
  /** It is asked only because of a hidden figure, so players aren't shown that the card waits for it. */
  unseen?: boolean;
}

/** Where an action stops. `memory` is stored, so it holds ids and figures rather than `Figure`s. */
export interface Wait {
  stage: string;
  memory: unknown;
  offers: readonly Offer[];
  /** Tells two waits at one stage apart, so that a late answer to the first isn't taken for the second. */
  topic: string;
}

/** A wait, or nothing when the action is over. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- lets a rule end without `return`
export type Next = Wait | undefined | void;
export type Play = Rolling<Next>;

export interface Reply {
  who: string;
  /** The offers still unanswered. */
  rest: readonly Offer[];
}

export interface Stage<G extends Game = Game, Memory = unknown, Input = unknown> {
  id: string;
  input: GroupShape<Input>;
  /** Only the GM sees this stage's dice. */
  secret?: boolean;
  answer(table: Table<G>, memory: Memory, reply: Reply, input: Input): Play | Next;
  /** Also what the GM's Skip does. If it refuses, the card is abandoned. */
  pass(table: Table<G>, memory: Memory, reply: Reply): Play | Next;
}

export interface Action<G extends Game = Game, Input = unknown> {
  by: "owner" | "gm";
  input: GroupShape<Input>;
  run(table: Table<G>, actor: string, input: Input): Play | Next;
}

/** Stops at a stage. There must be at least one offer. */
export function ask<G extends Game, Memory>(
  stage: Stage<G, Memory>,
  memory: NoInfer<Memory>,
  offers: readonly Offer[],
  topic = "",
): Wait {
  if (offers.length === 0) throw new Error(`Nobody is asked at ${stage.id}`);
  return { stage: stage.id, memory: asStored(memory), offers, topic };
}

/** Lets a rule that may or may not roll be used with `yield*`. */
export function* playing(step: Play | Next): Play {
  return step && "next" in step ? yield* step : step;
}

/** The makers of one rule set's actions and stages, with its types filled in. */
export function rulesOf<G extends Game>() {
  return {
    /** Something that a figure does, at its owner's word. */
    action: <Input>(
      input: GroupShape<Input>,
      run: (table: Table<G>, actor: Figure<G>, input: Input) => Play | Next,
    ): Action<G, Input> => ({ by: "owner", input, run: (table, id, given) => run(table, table.figure(id), given) }),
    /** Something that only the GM starts, for no figure in particular. */
    gmAction: <Input>(
      input: GroupShape<Input>,
      run: (table: Table<G>, input: Input) => Play | Next,
    ): Action<G, Input> => ({ by: "gm", input, run: (table, _, given) => run(table, given) }),
    stage: <Memory, Input>(stage: Stage<G, Memory, Input>): Stage<G, Memory, Input> => stage,
  };
}
