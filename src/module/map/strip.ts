import { isDefeated, type RuleSet, type RuleSetTypes } from "../../rules/core";
import { shortened } from "../i18n/localize";
import { showCard } from "../windows/card-window";
import { openEncounter } from "../windows/encounter";
import { closeStrip } from "../windows/folding";
import { openCardsView } from "../windows/open-cards";
import type { Actions, Frame } from "../windows/panel";
import { whoView } from "../windows/parts";
import { RulePanel } from "../windows/rule-panel";
import type { BarScreen, EncounterView } from "../windows/screens";
import { render } from "../windows/templates";
import { encounterViewOf } from "../windows/view";
import { encounterOf, roundReached } from "../world/encounters";
import { buttonLists, fitted } from "./bar-buttons";
import { pickFigure } from "./bar-figure";

/** How many names fit beside the buttons. The window lists the rest. */
const MOST_NAMES = 3;
const LONGEST_TEXT = 40;

/** The encounter window, folded to one line. */
export class StripPanel extends RulePanel<EncounterView<RuleSetTypes>> {
  protected readonly screen = {};

  constructor(
    frame: Frame,
    rules: RuleSet,
    private readonly bar: BarScreen,
  ) {
    super(frame, rules);
  }

  protected view(): EncounterView<RuleSetTypes> {
    return encounterViewOf(this.rules, this);
  }

  private get openCards() {
    return openCardsView(this.rules).flatMap(({ rows }) => rows);
  }

  async html(): Promise<string> {
    // Its frame closes in a moment.
    if (!encounterOf(this.rules)) return "";
    const view = this.view();
    const { text, acting, buttons, isOver } = this.bar.strip(view);
    const round = roundReached(view.combat);
    const known = new Set(round ? view.members : []);
    const names = acting
      .filter((figure) => known.has(figure) && !isDefeated(this.rules, figure.state))
      .map((figure) => ({ ...whoView(figure), name: fitted(figure.name) }))
      .sort((a, b) => Number(b.owned) - Number(a.owned));
    return render("shared/strip", {
      ...this.base(),
      round,
      text: shortened(text, LONGEST_TEXT),
      names: names.slice(0, MOST_NAMES),
      more: Math.max(0, names.length - MOST_NAMES),
      buttons: view.isGM ? buttonLists()(buttons) : [],
      isOver: view.isGM && isOver,
      open: this.openCards.length,
    });
  }

  protected override actions(): Actions {
    const unfold = () => openEncounter(this.rules);
    return {
      ...super.actions(),
      pickFigure: ({ figure = "" }) => pickFigure(figure),
      unfold,
      showOpenCards: () => {
        const [only, another] = this.openCards;
        return only && !another ? showCard(only.id) : unfold();
      },
      closeStrip: () => closeStrip(this.rules),
    };
  }
}
