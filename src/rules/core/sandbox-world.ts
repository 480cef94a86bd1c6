import { itemShapeOf, stateIn } from "./figure";
import type { SceneMap } from "./map";
import { refuse } from "./refusal";
import type { RuleSet } from "./rule-set";
import { SandboxMap } from "./sandbox-map";
import { validate } from "./validate";
import type { EncounterData, FigureData, Game, ItemData } from "./world";

/** A sandbox's figures, scene, encounter and clock. All that it stores is checked against the shapes. */
export class SandboxWorld<G extends Game = Game> {
  readonly figures = new Map<string, FigureData>();
  encounter: EncounterData | null = null;
  settings: object = {};
  time = 0;
  catalog: readonly ItemData[] = [];
  /** The ids of the figures that the GM keeps from the players. */
  readonly hidden = new Set<string>();
  private readonly distances = new Map<string, number>();

  readonly scene: SandboxMap;

  constructor(readonly rules: RuleSet<G>) {
    this.scene = new SandboxMap(rules);
  }

  get map(): SceneMap | null {
    return this.scene.read();
  }

  figure(id: string): FigureData | undefined {
    const figure = this.figures.get(id);
    return figure && this.hidden.has(id) ? { ...figure, hidden: true } : figure;
  }

  all(): string[] {
    return [...this.figures.keys()];
  }

  inPlay(): string[] {
    return this.all();
  }

  statedDistance(from: string, to: string): number | null {
    return this.distances.get(`${from} ${to}`) ?? this.distances.get(`${to} ${from}`) ?? null;
  }

  /** States a distance, for figures that have no place on the scene. */
  place(from: string, to: string, distance: number): void {
    this.distances.set(`${from} ${to}`, distance);
  }

  /** Adds or replaces a figure. Whatever its state and items leave out takes its default. */
  add(id: string, state: object = {}, items: readonly ItemData[] = [], name = id): G["figure"] {
    return this.store({ id, name, state, items });
  }

  protected store({ id, name, state, items }: FigureData): G["figure"] {
    const valid = items.map((item) => ({
      ...item,
      state: validate(itemShapeOf(this.rules, item.kind), item.state),
    }));
    this.figures.set(id, {
      id,
      name,
      state: validate(this.rules.figure, state),
      items: valid,
    });
    return this.state(id);
  }

  state(id: string): G["figure"] {
    return stateIn<G>(this.figure(id) ?? refuse("refusal.noFigure"));
  }
}
