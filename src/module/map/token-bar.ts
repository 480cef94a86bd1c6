import { GM, group, refuse, text, type RuleSet, type RuleSetTypes } from "../../rules/core";
import { handleClicks } from "../chat/buttons";
import { questionsView } from "../chat/questions-view";
import { openQuestions } from "../chat/questions";
import { t } from "../i18n/localize";
import type { Form } from "../windows/form";
import type { Actions, Frame } from "../windows/panel";
import { gaugeView, poolView, statusesView, whoView } from "../windows/parts";
import { withPartyButtons } from "../windows/party-view";
import { RulePanel } from "../windows/rule-panel";
import type { BarButton, BarContent, BarScreen, SheetView } from "../windows/screens";
import { render } from "../windows/templates";
import { viewAt } from "../windows/view";
import { actorOf, nameOf, selectedActors } from "../world/identity";
import { placeOf } from "../world/read";
import { buttonLists, fitted } from "./bar-buttons";
import { ownFigures, pickFigure } from "./bar-figure";

const GROUPS = ["powers", "weapons", "actions"] as const;
/** How many of a group's buttons show until the user asks for the rest. */
const FEW = 6;
/** A larger pool is a number. */
const MOST_DICE = 12;

const choice = group({ figure: text() });

/** All that one figure needs to take its turn. */
export class TokenBarPanel extends RulePanel<SheetView<RuleSetTypes>> {
  protected readonly screen = {};
  /** The group that shows all its buttons. */
  private expanded = "";

  constructor(
    frame: Frame,
    rules: RuleSet,
    private readonly bar: BarScreen,
    private readonly figure: string,
  ) {
    super(frame, rules);
  }

  protected view(): SheetView<RuleSetTypes> {
    const { rules, figure } = this;
    const view = viewAt(rules, placeOf(rules, figure), this);
    const actor = actorOf(figure) ?? refuse("refusal.noFigure");
    return { ...view, actor, figure: view.table.figure(figure), editable: true };
  }

  /** With the canvas off, a list takes the place of selecting a token. */
  protected override forms(): Record<string, Form> {
    const own = canvas.ready ? [] : ownFigures();
    if (own.every(({ uuid }) => uuid === this.figure)) return {};
    const value = { figure: this.figure };
    const figure = own.map((actor) => ({ value: actor.uuid, label: fitted(nameOf(actor)) }));
    const change: Form["change"] = (edit) => (edit(value), pickFigure(value.figure));
    return { main: { shape: choice, value, labels: "bar", editable: true, options: { figure }, change } };
  }

  private groupView(id: string, label: string, buttons: BarButton[]) {
    const isLong = buttons.length > FEW + 1;
    const isExpanded = isLong && id === this.expanded;
    const shown = isLong && !isExpanded ? buttons.slice(0, FEW) : buttons;
    return { id, label, buttons: shown, isLong, isExpanded, more: buttons.length - FEW };
  }

  private buttonsView(content: BarContent) {
    const ready = buttonLists();
    const turn = ready(content.turn);
    const own = GROUPS.map((id) => this.groupView(id, t(`bar.${id}`), ready(content[id])));
    const others = (content.controlled ?? []).map(({ id, name, buttons }) => ({
      ...this.groupView(id, fitted(name), ready(buttons)),
      figure: id,
    }));
    return { turn, groups: [...others, ...own].filter(({ buttons }) => buttons.length) };
  }

  /** The questions for this figure and those that it acts for, and the GM's about its own action. */
  private offersView({ controlled = [] }: BarContent) {
    const figures = [this.figure, ...controlled.map(({ id }) => id)];
    const own = openQuestions().filter(({ card, offer }) =>
      figures.includes(offer.who === GM ? card.actor : offer.who),
    );
    return questionsView(own);
  }

  async html(): Promise<string> {
    // Its frame closes in a moment.
    if (!actorOf(this.figure)?.isOwner) return "";
    const view = this.view();
    const { actor, figure } = view;
    const content = withPartyButtons(this.bar.content(view), view);
    const { pool, progress } = content;
    const isDice = pool && Math.max(pool.value, pool.max) <= MOST_DICE;
    const gauges = [!isDice && pool, ...content.gauges].flatMap((each) =>
      each ? { label: each.label, ...gaugeView(each) } : [],
    );
    return render("shared/token-bar", {
      ...this.base(),
      ...this.buttonsView(content),
      who: { ...whoView(figure), name: fitted(figure.name) },
      pool: isDice && { label: pool.label, ...poolView(pool) },
      gauges,
      progress,
      statuses: statusesView(this.rules, figure.state),
      cards: this.offersView(content),
      canClose: canvas.ready ? !selectedActors().includes(actor) : ownFigures().length === 0,
    });
  }

  protected override listen(content: HTMLElement): void {
    super.listen(content);
    handleClicks(content);
  }

  protected override actions(): Actions {
    return {
      ...super.actions(),
      expand: ({ group = "" }) => (this.expanded = this.expanded === group ? "" : group),
      closeBar: () => pickFigure(""),
    };
  }

  override takeAction(...call: Parameters<RulePanel<SheetView>["takeAction"]>): Promise<unknown> {
    this.expanded = "";
    this.redraw();
    return super.takeAction(...call);
  }
}
