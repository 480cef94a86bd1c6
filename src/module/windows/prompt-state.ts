import type {
  Aiming,
  Game,
  GroupShape,
  Guessing,
  Knowledge,
  OpenOffer,
  Plain,
  Refusal,
  RuleSet,
  RuleSetTypes,
  Viewer,
} from "../../rules/core";
import { actionOf, BlockedByCards, copyOf, entriesIn, figuresOn, getOrCreate, knownTable } from "../../rules/core";
import { refusalOf, stageOf, Table, unlessRefused } from "../../rules/core";
import { orAnswer } from "../commands/as-answer";
import { followUp, startCommand } from "../commands/new-command";
import { checkCommand, refusalText } from "../commands/post";
import { send } from "../commands/send";
import { t } from "../i18n/localize";
import { cardNamed, type Card } from "../world/card";
import type { Command } from "../world/command";
import { targeted } from "../world/map";
import { placeOf } from "../world/read";
import { mayList, viewerOn } from "../world/vision";
import { targetOption, type Aim, type TargetOption } from "./aims";
import { currentKnowledge } from "./guess";
import type { PromptScreen, PromptView } from "./screens";
import { viewAt, type ViewOwner } from "./view";

export type AnyPrompt = PromptScreen<RuleSetTypes, Plain, unknown>;
/** The action that a dialog starts, or the offer that it answers. */
export type PromptPurpose = { action: string; actor: string; given: object } | { card: Card; offer: OpenOffer };

export interface StateView extends PromptView<RuleSetTypes, Plain> {
  viewer: Required<Viewer>;
  /** Whether the dialog may name a figure. */
  mayList(figure: string): boolean;
}

export interface Aimed {
  aims: Aim[];
  /** By the path of their field. */
  options: Record<string, TargetOption[]>;
}

/** An action or a stage that wants choices, and the choices so far. The dialog shows it; a shift-click sends it as it starts. */
export class PromptState implements ViewOwner {
  /** The action's or the stage's. */
  readonly name: string;
  readonly who: string;
  readonly shape: GroupShape;
  readonly input: Plain;
  readonly knowledge: Knowledge<Game>;
  redraw = (): void => {};
  /** However often the button is pressed, it is one command. */
  private readonly id = foundry.utils.randomID();
  private readonly aimed = new WeakMap<StateView, Aimed>();

  constructor(
    readonly rules: RuleSet,
    readonly screen: AnyPrompt,
    guessing: Guessing,
    readonly purpose: PromptPurpose,
    readonly takeAction: ViewOwner["takeAction"],
  ) {
    const staged = "card" in purpose;
    const given = staged ? {} : purpose.given;
    this.name = staged ? (purpose.card.wait?.stage ?? "") : purpose.action;
    this.who = staged ? purpose.offer.who : purpose.actor;
    this.knowledge = currentKnowledge(guessing, this.who);
    this.shape = screen.draft?.shape ?? (staged ? stageOf : actionOf)(rules, this.name).input;
    this.input = entriesIn(copyOf(this.shape, given));
    const view = this.view();
    Object.assign(this.input, this.initialTargets(view), screen.initial?.(view), given);
    Object.assign(this.input, copyOf(this.shape, this.input));
    screen.adjust?.(view, "");
  }

  /** Fields that name figures start with the user's targets, or with the only one there is. */
  private initialTargets(view: StateView): Plain {
    const aimed = Object.entries(this.aimingIn(view).options).flatMap(([path, options]): [string, unknown][] => {
      const ids = options.map(({ value }) => value);
      const picked = view.targeted.map(({ id }) => id).filter((id) => ids.includes(id));
      const one = picked[0] ?? (ids.length === 1 ? ids[0] : undefined);
      if (path.includes(".")) return [];
      return Array.isArray(this.input[path]) ? [[path, picked]] : one ? [[path, one]] : [];
    });
    return Object.fromEntries(aimed);
  }

  view(): StateView {
    const { card = null, offer = null } = "card" in this.purpose ? this.purpose : {};
    const place = card
      ? { actor: this.who, scene: card.scene, encounter: card.encounter, tokens: card.tokens }
      : placeOf(this.rules, this.who);
    const view = viewAt(this.rules, place, this);
    const aimedAt = view.table.findAll(targeted());
    const viewer = viewerOn(place.scene);
    const onCard = card && figuresOn(card);
    let known: Table | undefined;
    return {
      ...view,
      viewer,
      // A card has named its figures to this user already, wherever they stand.
      mayList: (id) => (onCard?.has(id) ? viewer.knows(id) : mayList(viewer, id)),
      known: () => {
        known ??= knownTable(view.table, { ...this.knowledge, viewer });
        return new Table(this.rules, known.world, known.sender);
      },
      figure: view.table.find(this.who),
      input: this.input,
      memory: card?.wait?.memory,
      card,
      offer,
      targeted: aimedAt,
    };
  }

  get hasTargets(): boolean {
    return Boolean(("card" in this.purpose ? stageOf : actionOf)(this.rules, this.name).targets);
  }

  private targets(view: StateView) {
    const { rules, name, who, input, screen } = this;
    if (screen.draft?.targets) return screen.draft.targets(view);
    return "card" in this.purpose
      ? stageOf(rules, name).targets?.(view.table, view.memory, who, input)
      : actionOf(rules, name).targets?.(view.table, who, input);
  }

  private aimings(known: Table, { memory }: StateView): readonly Aiming[] | undefined {
    const { rules, name, who, input, screen } = this;
    if (screen.draft) return screen.draft.aiming?.(known, input, who);
    return "card" in this.purpose
      ? stageOf(rules, name).aiming?.(known, memory, who, input)
      : actionOf(rules, name).aiming?.(known, who, input);
  }

  /** What the choices are aimed at, and whom each field lists. It is worked out once for a view. */
  aimingIn(view: StateView): Aimed {
    return getOrCreate(this.aimed, view, () => {
      const { who, screen } = this;
      const known = view.known();
      const lists = Object.entries(unlessRefused(() => this.targets(view)) ?? {});
      const defaults = { from: who, target: lists[0]?.[0] ?? "" };
      const aims = (unlessRefused(() => this.aimings(known, view)) ?? [{}]).map((aiming) => ({
        ...aiming,
        from: aiming.from ?? defaults.from,
        target: aiming.target ?? defaults.target,
      }));
      const options = lists.map(([path, targets = []]) => {
        const aim = aims.find(({ target }) => target === path);
        const listed = (screen.shortlist?.(view, path, targets) ?? targets).filter(({ id }) => view.mayList(id));
        return [path, listed.map(({ id }) => targetOption(known, who, id, view.viewer.sees(id), aim))] as const;
      });
      return { aims, options: Object.fromEntries(options) };
    });
  }

  /** Keeps the choices consistent after the one at `path` has changed. */
  adjust(path: string): void {
    this.screen.adjust?.(this.view(), path);
  }

  /** False once someone else has answered, or the card or the actor is gone. */
  get isOpen(): boolean {
    const { purpose } = this;
    return (
      !("card" in purpose) ||
      Boolean(cardNamed(purpose.card.id)?.wait?.offers.some(({ id }) => id === purpose.offer.id))
    );
  }

  private command(input: object): Command {
    const { purpose } = this;
    if ("card" in purpose) return followUp(purpose.card, { kind: "answer", offer: purpose.offer.id, input });
    return startCommand(this.rules, purpose.action, purpose.actor, input, { id: this.id });
  }

  /** An action is played as an answer too, if an open card asks for just that. */
  cardAnsweredBy(input: object): Card | null {
    const { purpose, rules, name } = this;
    if ("card" in purpose) return purpose.card;
    return actionOf(rules, name).answers ? cardNamed(orAnswer(this.command(input)).card) : null;
  }

  refusal(view = this.view()): { refusal: Refusal; text: string } | null {
    const { draft } = this.screen;
    const command = this.command(this.input);
    const refusal = draft ? refusalOf(() => draft.check?.(view)) : checkCommand(command);
    if (!(refusal instanceof BlockedByCards)) return refusal && { refusal, text: refusalText(refusal, command) };
    // Cards that cost nothing are settled with no word.
    return refusal.isCostly ? { refusal, text: t("prompt.settles", { reason: refusalText(refusal, command) }) } : null;
  }

  async send(): Promise<ChatMessage | null> {
    const { draft, supply } = this.screen;
    const view = this.view();
    draft?.check?.(view);
    const input = supply ? await supply(view) : draft ? await draft.seal(view) : this.input;
    return input && send(this.command(input));
  }
}
