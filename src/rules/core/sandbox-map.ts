import { arrivalOf, Walls, type Base, type Location, type SceneMap, type TokenMove, type Wall } from "./map";
import type { RuleSet } from "./rule-set";
import { usualSquare } from "./units";

/** Lengths are in the rule set's unit. `facing` is in degrees, clockwise from east, with y pointing south. */
export type Placement = Partial<Location> & { width?: number; facing?: number | null };
/** By default a wall stops both movement and sight. */
export type WallKind = Partial<Omit<Wall, "a" | "b">>;

/** A sandbox's scene. A pixel is one of the rule set's units, and a figure's token has the figure's id. */
export class SandboxMap {
  grid: SceneMap["grid"];
  readonly bases = new Map<string, Base>();
  readonly walls: Wall[] = [];
  private index: Walls | undefined;

  constructor(private readonly rules: Pick<RuleSet, "unit" | "measure">) {
    this.grid = rules.measure === "hexes" ? "rows" : "none";
  }

  /** Places the middle of a figure's base, or changes what is given of one that is placed. */
  put(id: string, { width, ...given }: Placement): void {
    const blank = { figure: id, token: id, x: 0, y: 0, elevation: 0, radius: usualSquare(this.rules.unit) / 2 };
    const base = this.bases.get(id) ?? { ...blank, facing: null };
    this.bases.set(id, { ...base, ...given, ...(width && { radius: width / 2 }) });
  }

  addWall([x0, y0, x1, y1]: readonly [number, number, number, number], kind: WallKind = {}): void {
    this.walls.push({ a: { x: x0, y: y0 }, b: { x: x1, y: y1 }, stopsMoves: true, sight: "blocked", ...kind });
    this.index = undefined;
  }

  apply(moves: readonly TokenMove[] = []): void {
    for (const move of moves) this.put(move.figure, arrivalOf(move));
  }

  /** Null until a figure is placed. */
  read(): SceneMap | null {
    const { rules, grid, bases } = this;
    if (bases.size === 0) return null;
    return {
      scene: "sandbox",
      measure: rules.measure,
      unit: 1,
      square: usualSquare(rules.unit),
      grid,
      walls: () => (this.index ??= new Walls([...this.walls])),
      figures: () => [...bases.keys()],
      basesOf: (figure) => [bases.get(figure) ?? []].flat(),
    };
  }
}
