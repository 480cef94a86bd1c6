import type { FigureData, Game, Picks, RuleSet, Study, Table, World } from "../core";
import { clamp, copyItem, copyOf, editByHand, initialOf, range, setAt, shapeAt, SilentTable, valueAt } from "../core";

/** Two figures and a question about them. Nothing in it is ever changed. */
export interface Matchup extends Pick<World, "settings" | "time" | "catalog"> {
  rules: RuleSet;
  study: Study;
  first: FigureData;
  second: FigureData;
  power: string;
}

/** A copy that later edits to the actor don't reach. */
export function snapshotOf(rules: RuleSet, { id, name, state, items }: FigureData): FigureData {
  return { id, name, state: copyOf(rules.figure, state), items: items.map((item) => copyItem(rules, item)) };
}

/** Gives a fresh table each time, with an encounter of the two figures alone. A figure may meet its own twin. */
export function tableMaker(matchup: Omit<Matchup, "study" | "power">): () => Table {
  const { rules, first, settings, time, catalog } = matchup;
  const second = matchup.second.id === first.id ? { ...matchup.second, id: `${first.id}-twin` } : matchup.second;
  const ids = [first.id, second.id];
  const world: World = {
    figure: (id) => (id === first.id ? first : id === second.id ? second : undefined),
    inPlay: () => ids,
    all: () => ids,
    map: null,
    encounter: { id: "lab", round: 0, state: initialOf(rules.encounter) },
    settings,
    time,
    catalog,
  };
  const shared = { settings: copyOf(rules.settings, settings) };
  return () => new SilentTable(rules, world, shared);
}

/** The matchup's figures on a table that `tableMaker` has made. */
export function picksOn(table: Table, { power }: Matchup): Picks<Game> {
  const [first = "", second = ""] = table.world.all();
  return { first: table.figure(first), second: table.figure(second), power };
}

/** Those of a study's stats for which this figure has a number. */
export const statsOf = ({ stats }: Study, { state }: FigureData): string[] =>
  stats.filter((path) => typeof valueAt(state, path) === "number");

/** The figure as typing `value` on its sheet would leave it. A full gauge stays full. */
function edited(rules: RuleSet, figure: FigureData, path: string, value: number): FigureData {
  const maxPath = path.replace(/\.value$/, ".max");
  const { after } = editByHand(rules, figure, (state) => {
    const max = valueAt(state, maxPath);
    if (typeof max === "number" && (max === valueAt(state, path) || max < value))
      setAt(state, maxPath, Math.max(0, value));
    setAt(state, path, value);
  });
  return { ...figure, state: after };
}

const EITHER_SIDE = 3;

/** The matchup at up to seven values of one of the first figure's stats, its own among them, in rising order. */
export function variantsOf(matchup: Matchup, path: string): { value: number; matchup: Matchup }[] {
  const { rules, first } = matchup;
  const found = shapeAt(rules.figure, path);
  const shape = found?.kind === "maybe" ? found.of : found;
  const own = valueAt(first.state, path);
  if (shape?.kind !== "number" || typeof own !== "number") return [];
  const interval = Math.max(1, Math.round(Math.abs(own) / 10));
  const [below, above] = [Math.floor((own - shape.min) / interval), Math.floor((shape.max - own) / interval)];
  // Near a limit, the values that one side lacks go to the other.
  const from = -Math.min(below, clamp(2 * EITHER_SIDE - above, EITHER_SIDE, 2 * EITHER_SIDE));
  return range(from, Math.min(above, from + 2 * EITHER_SIDE))
    .map((count) => own + count * interval)
    .map((value) => ({
      value,
      matchup: value === own ? matchup : { ...matchup, first: edited(rules, first, path, value) },
    }))
    .filter(({ value, matchup }) => valueAt(matchup.first.state, path) === value);
}
