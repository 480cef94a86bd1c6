// The state in which an action ends.
import { stateIn } from "./figure";
import type { Policy } from "./policy";
import { refuse } from "./refusal";
import type { Table } from "./table";
import type { FigureData, Game, World } from "./world";

/** Something that happened to a figure and that its state may not show, such as being hit. */
export type Mark = readonly [figure: string, mark: string];

/** How odds follow an action to its end. */
export interface Following<G extends Game = Game> {
  answer: Policy<G>;
  /** Ends that differ only in their events are merged, unless this keeps them apart. */
  marksOf(event: Table<G>["events"][number]): readonly Mark[] | undefined;
}

type Moment = Pick<World, "figure" | "time">;

/** All of it is for reading alone. */
export class End<G extends Game = Game> {
  constructor(
    readonly start: Moment,
    readonly finish: Moment,
    readonly marks: readonly Mark[],
    /** The figures that may have changed. */
    readonly changed: readonly string[],
  ) {}

  before(id: string): Readonly<G["figure"]> {
    return stateIn<G>(this.start.figure(id) ?? refuse("refusal.noFigure"));
  }

  after(id: string): Readonly<G["figure"]> {
    return stateIn<G>(this.finish.figure(id) ?? refuse("refusal.noFigure"));
  }

  has(id: string, mark: string): boolean {
    return this.marks.some((each) => each[0] === id && each[1] === mark);
  }
}

export const marksIn = <G extends Game>(events: Table<G>["events"], { marksOf }: Following<G>): Mark[] =>
  events.length ? events.flatMap((event) => marksOf(event) ?? []) : [];

/** The end that play has come to on a table. */
export function endOn<G extends Game>({ world, touched, time, events }: Table<G>, following: Following<G>): End<G> {
  function figure(id: string): FigureData | undefined {
    const now = touched.get(id);
    return now ? { ...now.stored, state: now.state, items: now.itemsIfTouched ?? now.stored.items } : world.figure(id);
  }
  return new End(world, { figure, time }, marksIn(events, following), [...touched.keys()]);
}
