import type { Figure, GroupShape, OpenOffer, Plain, Refusal, RuleSet, RuleSetTypes } from "../../rules/core";
import { actionOf, copyOf, mention, refusalOf, stageOf } from "../../rules/core";
import { check, followUp, reasonFor, send, start } from "../commands/send";
import { localize, t } from "../i18n/localize";
import { cardNamed, type Card } from "../world/card";
import type { Command } from "../world/command";
import { targeted } from "../world/distance";
import { placeOf } from "../world/read";
import { currentViewer } from "../world/rights";
import type { Option } from "./form";
import type { PromptScreen, PromptView } from "./screens";
import { viewAt, type Owner } from "./view";

export type AnyPrompt = PromptScreen<RuleSetTypes, Plain, unknown>;
export type PromptTarget = { action: string; actor: string; given: object } | { card: Card; offer: OpenOffer };

/** An action or a stage that wants choices, and the choices so far. The dialog shows it; a shift-click sends it as it starts. */
export class PromptState implements Owner {
  readonly memo = {};
  readonly step: string;
  readonly who: string;
  readonly shape: GroupShape;
  readonly input: Plain;
  redraw = (): void => {};
  /** However often the button is pressed, it is one command. */
  private readonly id = foundry.utils.randomID();

  constructor(
    readonly rules: RuleSet,
    readonly screen: AnyPrompt,
    readonly subject: PromptTarget,
  ) {
    const staged = "card" in subject;
    const given = staged ? {} : subject.given;
    this.step = staged ? (subject.card.wait?.stage ?? "") : subject.action;
    this.who = staged ? subject.offer.who : subject.actor;
    this.shape = screen.draft?.shape ?? (staged ? stageOf : actionOf)(rules, this.step).input;
    this.input = copyOf(this.shape, given) as Plain;
    const view = this.view();
    Object.assign(this.input, this.aim(view), screen.initial?.(view), given);
    Object.assign(this.input, copyOf(this.shape, this.input));
    screen.adjust?.(view, "");
  }

  /** Fields that name figures start with the user's targets, or with the only one there is. */
  private aim(view: PromptView<RuleSetTypes, Plain>): Plain {
    const aimed = Object.entries(this.candidates(view)).flatMap(([path, options]) => {
      const ids = options.map(({ value }) => value);
      const picked = view.targeted.map(({ id }) => id).filter((id) => ids.includes(id));
      const one = picked[0] ?? (ids.length === 1 ? ids[0] : undefined);
      if (path.includes(".")) return [];
      return Array.isArray(this.input[path]) ? [[path, picked]] : one ? [[path, one]] : [];
    });
    return Object.fromEntries(aimed) as Plain;
  }

  view(): PromptView<RuleSetTypes, Plain> {
    const { card = null, offer = null } = "card" in this.subject ? this.subject : {};
    const place = card
      ? { actor: this.who, scene: card.scene, encounter: card.encounter, tokens: card.tokens }
      : placeOf(this.rules, this.who);
    const view = viewAt(this.rules, place, this);
    const aimedAt = targeted().flatMap((id) => view.table.find(id) ?? []);
    return {
      ...view,
      figure: view.table.find(this.who),
      input: this.input,
      memory: card?.wait?.memory,
      card,
      offer,
      targeted: aimedAt,
    };
  }

  get hasTargets(): boolean {
    const { draft, candidates } = this.screen;
    return Boolean(
      candidates ?? (draft ?? ("card" in this.subject ? stageOf : actionOf)(this.rules, this.step)).targets,
    );
  }

  private targets(view: PromptView<RuleSetTypes, Plain>) {
    const { rules, screen, step, who, input } = this;
    if (screen.candidates) return screen.candidates(view);
    if (screen.draft) return screen.draft.targets?.(view);
    return "card" in this.subject
      ? stageOf(rules, step).targets?.(view.table, view.memory, who, input)
      : actionOf(rules, step).targets?.(view.table, who, input);
  }

  candidates(view: PromptView<RuleSetTypes, Plain>): Record<string, Option[]> {
    const option = (figure: Figure): Option => {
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
      lists.map(([path, figures = []]) => [path, figures.filter(({ id }) => currentViewer.knows(id)).map(option)]),
    );
  }

  /** False once someone else has answered, or the card or the actor is gone. */
  get stands(): boolean {
    const { subject } = this;
    return (
      !("card" in subject) ||
      Boolean(cardNamed(subject.card.id)?.wait?.offers.some(({ id }) => id === subject.offer.id))
    );
  }

  private command(input: object): Command {
    const { subject } = this;
    if ("card" in subject) return followUp(subject.card, { kind: "answer", offer: subject.offer.id, input });
    return start(this.rules, subject.action, subject.actor, input, { id: this.id });
  }

  refusal(view = this.view()): { refusal: Refusal; text: string } | null {
    const { draft } = this.screen;
    const command = this.command(this.input);
    const refusal = draft ? refusalOf(() => draft.check?.(view)) : check(command);
    return refusal && { refusal, text: reasonFor(refusal, command) };
  }

  async send(): Promise<ChatMessage | null> {
    const { draft, supply } = this.screen;
    const view = this.view();
    draft?.check?.(view);
    const input = supply ? await supply(view) : draft ? await draft.seal(view) : this.input;
    return input && send(this.command(input));
  }
}
