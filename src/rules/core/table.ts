import type { CoreEvent } from "./events";
import { copyItem, Figure, ofKind, stateIn, type Item, type Kind } from "./figure";
import { GM, type Line, type LineOptions } from "./log";
import { distanceOn } from "./map/distance";
import { spotsOf, type Where } from "./map/placing";
import { afterMoves, locationOf, type Base, type Location, type SceneMap, type TokenMove } from "./map/scene-map";
import { phrase, type Phrase, type PhraseData } from "./phrase";
import { idFrom } from "./plain";
import { Refusal, refuse, type Firmness } from "./refusal";
import type { RuleSet } from "./rule-set";
import { withoutUnseen } from "./unseen";
import { copyOf } from "./validate";
import type { Game, World } from "./world";

export interface Sender {
  /** The command's id. */
  id: string;
  /** The card that the command continues. Empty for a start. */
  card: string;
  isGM: boolean;
  overrule: boolean;
  /** The codes of the warnings that the user has accepted, or all of them. */
  confirmed: readonly string[] | "all";
  /** Whether a question of this stage, put to this figure, is the sender's to answer. */
  mayAnswer(who: string, stage: string): boolean;
}

/** Among a sender's `confirmed`, it stands for every reminder. Macros get none. */
export const REMINDERS = "reminders";

export interface Encounter<G extends Game> {
  readonly id: string;
  round: number;
  state: G["encounter"];
}

const ANYONE: Sender = { id: "", card: "", isGM: false, overrule: false, confirmed: "all", mayAnswer: () => true };

const NO_MOVES = new Map<string, TokenMove>();

/** A rule's working copy of the world for one command, the events that it reports and the lines that it writes on the card. */
export class Table<G extends Game = Game> {
  readonly events: (CoreEvent | G["event"])[] = [];
  readonly log: Line[] = [];
  readonly touched = new Map<string, Figure<G>>();
  /** By token. */
  moves: ReadonlyMap<string, TokenMove> = NO_MOVES;
  sender: Sender;
  /** World time in seconds. Raising it advances the clock. */
  time: number;
  /** The card's heading; else the action's name. */
  title: Phrase | null = null;
  /** The hidden figures that take part in this card openly. Players read of them as "Someone". */
  exposed: readonly string[] = [];
  /** It writes no card, so a rule needn't word one. */
  readonly isSilent: boolean = false;
  /** How many ids it has made. */
  ids = 0;
  /** Undefined until a rule looks at it. */
  encounterIfTouched: Encounter<G> | null | undefined;
  private readonly storedEncounter: World["encounter"];
  protected copiedSettings: G["settings"] | undefined;

  constructor(
    readonly rules: RuleSet<G>,
    readonly world: World,
    sender?: Partial<Sender>,
  ) {
    this.sender = sender ? { ...ANYONE, ...sender } : ANYONE;
    this.time = world.time;
    this.storedEncounter = world.encounter;
  }

  get encounter(): Encounter<G> | null {
    if (this.encounterIfTouched !== undefined) return this.encounterIfTouched;
    const encounter = this.storedEncounter;
    const copy = encounter && { ...encounter, state: copyOf(this.rules.encounter, encounter.state) };
    return (this.encounterIfTouched = copy);
  }

  get settings(): G["settings"] {
    return (this.copiedSettings ??= copyOf(this.rules.settings, this.world.settings));
  }

  find(id: string): Figure<G> | undefined {
    let figure = this.touched.get(id);
    const stored = figure ? undefined : this.world.figure(id);
    if (stored) this.touched.set(id, (figure = new Figure(this.rules, stored)));
    return figure;
  }

  /** Those of the figures that still exist. */
  findAll(ids: readonly string[]): Figure<G>[] {
    return ids.map((id) => this.find(id)).filter((figure) => figure !== undefined);
  }

  figure(id: string): Figure<G> {
    return this.find(id) ?? refuse("refusal.noFigure");
  }

  /** The encounter's figures or, with none, the world's. `where` spares copying hundreds that don't matter. */
  members(where?: (state: Readonly<G["figure"]>) => boolean): Figure<G>[] {
    return this.pick(this.world.inPlay(), where);
  }

  /** The members that aren't marked Defeated. */
  inPlay(where?: (state: Readonly<G["figure"]>) => boolean): Figure<G>[] {
    return this.members((state) => !state.defeated && (!where || where(state)));
  }

  /** The whole world's figures. `where` must depend on the state alone: asked again, it is tried only on those that changed. */
  all(where?: (state: Readonly<G["figure"]>) => boolean): Figure<G>[] {
    const { world, touched } = this;
    return this.pick((where && world.allWhere?.(where, touched.keys())) ?? world.all(), where);
  }

  private pick(ids: readonly string[], where?: (state: G["figure"]) => boolean): Figure<G>[] {
    const isPicked = (id: string) => {
      const figure = this.touched.get(id) ?? this.world.figure(id);
      return figure && (!where || where(stateIn<G>(figure)));
    };
    return ids.filter(isPicked).map((id) => this.figure(id));
  }

  get map(): SceneMap | null {
    return afterMoves(this.world.map, this.moves);
  }

  /** In the rule set's unit. Null without tokens, or on a scene whose unit is unknown. */
  distance(from: Where, to: Where): number | null {
    const areFigures = "id" in from && "id" in to;
    if (areFigures && from.id === to.id) return 0;
    const spots = spotsOf(this, from, to);
    if (spots) return distanceOn(...spots);
    return areFigures ? (this.world.statedDistance?.(from.id, to.id) ?? null) : null;
  }

  /** Moves a token. Undo moves it back. */
  move(base: Base, to: Location, how: Pick<TokenMove, "byHand" | "turn"> = {}): void {
    const { figure, token } = base;
    const { from = locationOf(base), turn } = this.moves.get(token) ?? {};
    const move = { figure, token, from, to: locationOf(to), ...(turn && { turn }), ...how };
    this.moves = new Map(this.moves).set(token, move);
  }

  catalog<K extends Kind<G>>(kind: K): Item<G, K>[] {
    const found = this.world.catalog.filter((item) => item.kind === kind);
    return ofKind(
      found.map((item) => copyItem(this.rules, item)),
      kind,
    );
  }

  newId(): string {
    return idFrom(`${this.sender.id}#${this.ids++}`);
  }

  /** Whether the user has accepted a warning. */
  hasConfirmed(code: string): boolean {
    const { confirmed } = this.sender;
    return confirmed === "all" || confirmed.includes(code);
  }

  /** Throws a refusal, unless it is a rule that the GM overrules or a warning that the user has accepted. */
  raise(reason: Phrase, firmness: Firmness): void {
    if (firmness === "rule" && this.sender.overrule) return;
    if (firmness === "warning" && this.hasConfirmed(reason.key)) return;
    throw new Refusal(reason, firmness);
  }

  /** Refuses, unless the GM overrules it. */
  forbid(key: string, data?: PhraseData): void {
    this.raise(phrase(key, data), "rule");
  }

  /** Asks the user first. */
  warn(key: string, data?: PhraseData): void {
    this.raise(phrase(key, data), "warning");
  }

  /** Asks a user who may have overlooked something. A macro goes straight on. */
  remind(key: string, data?: PhraseData): void {
    if (!this.hasConfirmed(REMINDERS)) this.warn(key, data);
  }

  /** Tells code what happened. The lines are only for people. */
  report(event: CoreEvent | G["event"]): void {
    this.events.push(event);
  }

  say(key: string, data?: PhraseData, options?: LineOptions): void {
    this.show({ kind: "text", text: phrase(key, data), ...options });
  }

  heading(key: string, data?: PhraseData, options?: LineOptions): void {
    this.show({ kind: "heading", text: phrase(key, data), ...options });
  }

  /** The result that the eye should land on. */
  verdict(key: string, data?: PhraseData, options?: LineOptions): void {
    this.show({ kind: "verdict", text: phrase(key, data), ...options });
  }

  show(line: Line): void {
    if (!this.isSilent) this.log.push(...withoutUnseen(line, (id) => this.isUnseen({ id })));
  }

  /** Players must not learn from this card that the figure is there. */
  isUnseen({ id }: { id: string }): boolean {
    return this.find(id)?.stored.hidden === true && !this.exposed.includes(id);
  }

  /** Those of the figures that players may hear of. */
  seen<F extends { id: string }>(figures: readonly F[]): F[] {
    return figures.filter((figure) => !this.isUnseen(figure));
  }

  /** For a hidden figure that does something which the players must be told. */
  expose(figure: { id: string }): void {
    if (this.isUnseen(figure)) this.exposed = [...this.exposed, figure.id];
  }

  /** Keeps the lines from index `from` on for the GM, and for the owners of the figure `only`. */
  restrict(from: number, only = GM): void {
    for (const line of this.log.slice(from)) line.only ??= only;
  }

  /** Keeps the lines from index `from` on from the players, if they are about an unseen figure. */
  conceal(from: number, figure: { id: string }): void {
    if (this.isUnseen(figure)) this.restrict(from, figure.id);
  }
}

/** A table that writes no card, for odds and the lab. Many may share one copy of the `settings`, which rules only read. */
export class SilentTable<G extends Game = Game> extends Table<G> {
  override readonly isSilent = true;

  constructor(
    rules: RuleSet<G>,
    world: World,
    { sender, settings }: { sender?: Sender; settings?: G["settings"] } = {},
  ) {
    super(rules, world);
    if (sender) this.sender = sender;
    this.copiedSettings = settings;
  }

  /** Nothing that it makes is stored, so its ids need only differ from each other and from those that are. */
  override newId(): string {
    return `#${this.ids++}`;
  }
}
