// To be deleted once every rule set uses tasks.
import type { Rolling } from "./dice";
import type { Offer } from "./offers";
import { asStored } from "./plain";
import type { GroupShape } from "./shapes";
import type { Table } from "./table";
import type { Tasks, Wait } from "./tasks";
import type { Game } from "./world";

// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- lets a rule end without `return`
export type Next = Wait | undefined | void;
export type Play = Rolling<Next>;
export type OldWork = Wait | Tasks | Rolling<Wait | Tasks>;

export interface OldReply {
  who: string;
  rest: readonly Offer[];
}

export interface OldStage<G extends Game = Game, Memory = unknown, Input = unknown> {
  id: string;
  input: GroupShape<Input>;
  secret?: boolean;
  ownTurn?: boolean;
  targets?: undefined;
  answer(table: Table<G>, memory: Memory, reply: OldReply, input: Input): Play | Next;
  pass(table: Table<G>, memory: Memory, reply: OldReply): Play | Next;
}

export function ask<G extends Game, Memory>(
  stage: OldStage<G, Memory>,
  memory: NoInfer<Memory>,
  offers: readonly Offer[],
  topic = "",
): Wait {
  if (offers.length === 0) throw new Error(`Nobody is asked at ${stage.id}`);
  return { stage: stage.id, memory: asStored(memory), tasks: [], offers, topic };
}

export function* playing(step: Play | Next): Play {
  return step && "next" in step ? yield* step : step;
}
