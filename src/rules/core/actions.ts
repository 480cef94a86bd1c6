import type { Figure } from "./figure";
import type { Aiming } from "./map/aiming";
import type { PartOf } from "./names";
import type { OpenWait } from "./offers";
import type { GroupShape } from "./shapes";
import type { Table } from "./table";
import type { TargetLists, Targets } from "./targeting";
import type { Work } from "./tasks";
import type { Game } from "./world";

interface CommonOptions<G extends Game, Input> {
  /** Who sees its card whatever the sender's message mode: everyone, or at most the sender and the GM. */
  audience?: "everyone" | "private";
  /** It ends a phase or a game, so the encounter's open cards are settled first. */
  settles?: boolean;
  /** Input that the sender's tab fills in from the world as it sees it, such as the turn that a button was pressed in. */
  senderInput?(table: Table<G>): Partial<Input>;
}

export interface ActionOptions<G extends Game, Input> extends CommonOptions<G, Input> {
  /** It touches nobody else, so players learn nothing when a hidden figure takes it. */
  unnoticed?: boolean;
  /** It may be taken in the middle of another action. Otherwise a figure finishes that one first. */
  anytime?: boolean;
  /** Whether taking it is the figure's answer to an open card that asks it. It is then played as that, with the same input. */
  answers?(input: Input, wait: OpenWait): boolean;
  /** The inputs that are worth trying now, targets apart, such as one for each power. By default, the empty one. */
  variants?(table: Table<G>, actor: Figure<G>): readonly (PartOf<Input> & object)[];
  targets?(table: Table<G>, actor: Figure<G>, input: Input): Targets<G, Input>;
  /** It is given the table as the user knows it, and choices that may be incomplete. */
  aiming?(table: Table<G>, actor: Figure<G>, input: Input): readonly Aiming[];
}

export interface GmActionOptions<G extends Game, Input> extends CommonOptions<G, Input> {
  targets?(table: Table<G>, input: Input): Targets<G, Input>;
}

/** `actor` is a figure's id. The GM's actions have none. */
export interface Action<G extends Game = Game, Input = unknown> extends Pick<
  ActionOptions<Game, object>,
  "audience" | "settles" | "unnoticed" | "anytime"
> {
  by: "owner" | "gm";
  input: GroupShape<Input>;
  run(table: Table<G>, actor: string, input: Input): Work;
  answers?(input: Input, wait: OpenWait): boolean;
  senderInput?(table: Table<G>): object;
  variants?(table: Table<G>, actor: Figure<G>): readonly object[];
  targets?(table: Table<G>, actor: string, input: Input): TargetLists<G>;
  aiming?(table: Table<G>, actor: string, input: Input): readonly Aiming[];
}

/** Something that a figure does, at its owner's word. */
export const ownerAction = <G extends Game, Input>(
  input: GroupShape<Input>,
  run: (table: Table<G>, actor: Figure<G>, input: Input) => Work,
  { targets, aiming, ...options }: ActionOptions<G, NoInfer<Input>> = {},
): Action<G, Input> => ({
  ...options,
  by: "owner",
  input,
  run: (table, id, given) => run(table, table.figure(id), given),
  targets: targets && ((table, id, given) => targets(table, table.figure(id), given)),
  aiming: aiming && ((table, id, given) => aiming(table, table.figure(id), given)),
});

/** Something that only the GM starts, for no figure in particular. */
export const gmAction = <G extends Game, Input>(
  input: GroupShape<Input>,
  run: (table: Table<G>, input: Input) => Work,
  { targets, ...options }: GmActionOptions<G, NoInfer<Input>> = {},
): Action<G, Input> => ({
  ...options,
  by: "gm",
  input,
  run: (table, _, given) => run(table, given),
  targets: targets && ((table, _, given) => targets(table, given)),
});
