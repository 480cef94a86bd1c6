// What one user knows of the world. Odds and advice are worked out from this, so that they give nothing away.
import { Figure } from "./figure";
import { withOnly } from "./map/scene-map";
import { getOrCreate, setAt, valueAt } from "./plain";
import type { GroupShape } from "./shapes";
import { Table } from "./table";
import { copyOf } from "./validate";
import type { FigureData, Game } from "./world";

export interface Viewer {
  /** They may know that the figure is there. */
  knows(figure: string): boolean;
  /** No wall keeps its token from them. By default, none does. */
  sees?(figure: string): boolean;
  /** They may read its sheet. */
  observes(figure: string): boolean;
}

/** A public card. Its events may also speak of hidden figures, so read only those about the figure in question. */
export interface Sighting<G extends Game = Game> {
  actor: string;
  events: Readonly<Table<G>["events"]>;
}

/** The cards of an action that a figure has openly taken or been named in, oldest first. */
export type Sightings<G extends Game = Game> = (action: string) => Iterable<Sighting<G>>;

/** What a user is asked to guess about a figure whose sheet they can't read. */
export interface Guessing<G extends Game = Game, Guess = object> {
  shape: GroupShape<Guess>;
  /** The language key under which each path has its label. */
  labels: string;
  /** Where the first guess differs from the shape's defaults, by what every player has seen of the figure. */
  firstGuess?(figure: string, seenIn: Sightings<G>): Partial<Guess>;
  /** Writes a guess into a blank figure. By default its keys are the figure's own. */
  apply?(figure: Figure<G>, guess: Guess): void;
  /** Copies what a user sees of a figure that they act for but don't observe, such as its weapons. */
  showInHand?(known: Figure<G>, real: Figure<G>, table: Table<G>): void;
  /** Copies, over the guess, what play has shown everyone, such as a score in the order of action. It only reads the real `table`. */
  showPublic?(known: Figure<G>, real: Figure<G>, table: Table<G>, viewer: Viewer): void;
}

export interface Knowledge<G extends Game> {
  viewer: Viewer;
  guessing: Guessing<G>;
  /** The user's guess at a figure, or any part of one. */
  guessAt?(figure: string): unknown;
  /** The figure that they are acting for. */
  acting?: string;
}

/** The guess at a figure before the user changes it. */
export const firstGuessAt = <G extends Game, Guess extends object>(
  { shape, firstGuess }: Guessing<G, Guess>,
  figure: string,
  seenIn: Sightings<G>,
): Guess => copyOf(shape, firstGuess?.(figure, seenIn));

/** The viewer as odds treat them: even a sheet that they may read would tell them which figure a hidden one is. */
export const oddsViewer = ({ viewer, acting }: Pick<Knowledge<Game>, "viewer" | "acting">): Viewer => ({
  knows: (id) => viewer.knows(id),
  observes: (id) => (id === acting || viewer.knows(id)) && viewer.observes(id),
});

function guessedFigure<G extends Game>(table: Table<G>, real: FigureData, knowledge: Knowledge<G>): FigureData {
  const { rules } = table;
  const { viewer, guessAt, acting } = knowledge;
  const { shape, apply, showInHand, showPublic } = knowledge.guessing;
  const { id, name } = real;
  const figure = new Figure(rules, { id, name, state: {}, items: [] });
  if (id === acting) showInHand?.(figure, new Figure(rules, real), table);
  // What the user thinks of a figure would tell them which one a hidden attacker is.
  const guess = copyOf(shape, id === acting || viewer.knows(id) ? guessAt?.(id) : undefined);
  if (apply) apply(figure, guess);
  else Object.assign(figure.state, guess);
  const state = copyOf(rules.figure, real.state);
  for (const path of rules.publicPaths) setAt(figure.state, path, valueAt(state, path));
  showPublic?.(figure, new Figure(rules, real), table, viewer);
  return { id, name, state: figure.state, items: figure.allItems };
}

/** Odds ask the same of a world thousands of times, and Foundry's is slow to answer. */
function askedOnce<Ids extends string[], Answer>(ask: (...ids: Ids) => Answer): (...ids: Ids) => Answer {
  const answers = new Map<string, [Answer]>();
  return (...ids) => getOrCreate(answers, ids.join(" "), (): [Answer] => [ask(...ids)])[0];
}

/** The same table, with only the figures that a viewer knows of, and guesses in place of what they may not read. */
export function knownTable<G extends Game>(table: Table<G>, knowledge: Knowledge<G>): Table<G> {
  const { rules, world, sender } = table;
  const { encounter, settings, time, catalog } = world;
  const viewer = oddsViewer(knowledge);
  const isInView = askedOnce((id: string) => viewer.knows(id) && knowledge.viewer.sees?.(id) !== false);
  const known = (ids: readonly string[]) => ids.filter((id) => isInView(id));
  function knownFigure(id: string): FigureData | undefined {
    const real = world.figure(id);
    return real && (viewer.observes(id) ? real : guessedFigure(table, real, knowledge));
  }
  const figure = askedOnce(knownFigure);
  const inPlay = askedOnce(() => known(world.inPlay()));
  const all = askedOnce(() => known(world.all()));
  const map = world.map && withOnly(world.map, (id) => id === knowledge.acting || isInView(id));
  const statedDistance = world.statedDistance?.bind(world);
  return new Table(rules, { figure, inPlay, all, map, statedDistance, encounter, settings, time, catalog }, sender);
}
