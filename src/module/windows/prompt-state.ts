import type {
  Figure,
  Game,
  GroupShape,
  Guessing,
  Knowledge,
  OpenOffer,
  Plain,
  Refusal,
  RuleSet,
  RuleSetTypes,
} from "../../rules/core";
import { actionOf, BlockedByCards, copyOf, entriesIn, knownTable, mention, refusalOf, stageOf } from "../../rules/core";
import { orAnswer } from "../commands/as-answer";
import { followUp, startCommand } from "../commands/new-command";
import { checkCommand, refusalText } from "../commands/post";
import { send } from "../commands/send";
import { localize, t } from "../i18n/localize";
import { cardNamed, type Card } from "../world/card";
import type { Command } from "../world/command";
import { targeted } from "../world/map";
import { placeOf } from "../world/read";
import { currentViewer } from "../world/rights";
import type { FieldOption } from "./form";
import { currentKnowledge } from "./guess";
import type { PromptScreen, PromptView } from "./screens";
import { viewAt, type ViewOwner } from "./view";

export type AnyPrompt = PromptScreen<RuleSetTypes, Plain, unknown>;
/** The action that a dialog starts, or the offer that it answers. */
export type PromptPurpose = { action: string; actor: string; given: object } | { card: Card; offer: OpenOffer };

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
  private initialTargets(view: PromptView<RuleSetTypes, Plain>): Plain {
    const aimed = Object.entries(this.targetOptions(view)).flatMap(([path, options]): [string, unknown][] => {
      const ids = options.map(({ value }) => value);
      const picked = view.targeted.map(({ id }) => id).filter((id) => ids.includes(id));
      const one = picked[0] ?? (ids.length === 1 ? ids[0] : undefined);
      if (path.includes(".")) return [];
      return Array.isArray(this.input[path]) ? [[path, picked]] : one ? [[path, one]] : [];
    });
    return Object.fromEntries(aimed);
  }

  view(): PromptView<RuleSetTypes, Plain> {
    const { card = null, offer = null } = "card" in this.purpose ? this.purpose : {};
    const place = card
      ? { actor: this.who, scene: card.scene, encounter: card.encounter, tokens: card.tokens }
      : placeOf(this.rules, this.who);
    const view = viewAt(this.rules, place, this);
    const aimedAt = view.table.findAll(targeted());
    return {
      ...view,
      known: () => knownTable(view.table, this.knowledge),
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

  private targets(view: PromptView<RuleSetTypes, Plain>) {
    const { rules, name, who, input, screen } = this;
    if (screen.draft?.targets) return screen.draft.targets(view);
    return "card" in this.purpose
      ? stageOf(rules, name).targets?.(view.table, view.memory, who, input)
      : actionOf(rules, name).targets?.(view.table, who, input);
  }

  targetOptions(view: PromptView<RuleSetTypes, Plain>): Record<string, FieldOption[]> {
    const option = (figure: Figure): FieldOption => {
      const distance = view.figure && figure.id !== view.figure.id ? view.table.distance(view.figure, figure) : null;
      const name = localize(mention(figure), currentViewer);
      return {
        value: figure.id,
        label:
          distance === null ? name : t("prompt.at", { name, distance: t(`units.${this.rules.unit}`, { distance }) }),
      };
    };
    const lists = Object.entries(this.targets(view) ?? {});
    return Object.fromEntries(
      lists.map(([path, targets = []]) => {
        const listed = this.screen.shortlist?.(view, path, targets) ?? targets;
        return [path, listed.filter(({ id }) => currentViewer.knows(id)).map(option)];
      }),
    );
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
