import { decimal, group, maybe, text, type RuleSet, type RuleSetTypes } from "../../rules/core";
import { endEncounter } from "../commands/leave-round";
import { t } from "../i18n/localize";
import { targetOf } from "../platform/dom";
import { scaleOf } from "../world/scale";
import { chooseEncounter, encounterOf, encountersOf, roundReached, scenesOf } from "../world/encounters";
import { currentScene } from "../world/identity";
import { setScale } from "../world/map";
import { placeOf } from "../world/read";
import { makeEncounter, newRound } from "../world/rounds";
import { fold, isFolded, isOnMap, setUnfolded } from "./folding";
import type { Form } from "./form";
import { openCardActions, openCardsView } from "./open-cards";
import type { Actions, Frame } from "./panel";
import { RosterForm } from "./roster";
import { RulePanel } from "./rule-panel";
import type { EncounterScreen, EncounterView } from "./screens";
import { loadScreens, render } from "./templates";
import { encounterViewOf } from "./view";
import { openWindow } from "./window";

const choice = group({ shown: text() });
const scale = group({ square: maybe(decimal(0.01, 100_000)) });

/** Foundry 14 lets an encounter have a name. Any other is called after its scene. */
function titleOf(combat: Combat): string {
  const named = game.release.generation >= 14 && "name" in combat && combat.name;
  return typeof named === "string" && named
    ? named
    : scenesOf(combat)
        .map(({ name }) => name)
        .join(", ");
}

class EncounterPanel extends RulePanel<EncounterView<RuleSetTypes>> {
  private readonly roster = new RosterForm(this.rules);
  private isRosterOpen = false;
  /** The version of the roster that is on the screen. */
  private drawnRoster: string | undefined;

  constructor(
    frame: Frame,
    rules: RuleSet,
    protected readonly screen: EncounterScreen<RuleSetTypes>,
    private readonly canFold: boolean,
  ) {
    super(frame, rules);
  }

  override size() {
    return { width: this.screen.width ?? 460 };
  }

  private get combat(): Combat | undefined {
    return encounterOf(this.rules);
  }

  protected view(): EncounterView<RuleSetTypes> {
    return encounterViewOf(this.rules, this);
  }

  private choiceForm(): Form {
    const { rules, combat } = this;
    const value = { shown: combat?.id ?? "" };
    const all = encountersOf(rules).map((each) => {
      const data = { name: titleOf(each) || t("encounter.noMap"), round: roundReached(each) };
      return { value: each.id ?? "", label: t(data.round ? "encounter.inRound" : "encounter.unstarted", data) };
    });
    // Going back to a scene that has no encounter lets the GM start one there.
    const here = !combat || scenesOf(combat).every((scene) => scene !== currentScene());
    const shown = [...(here && currentScene() ? [{ value: "", label: t("encounter.thisScene") }] : []), ...all];
    const change: Form["change"] = (edit) => (edit(value), chooseEncounter(rules, value.shown));
    return { shape: choice, value, labels: "encounter", editable: true, options: { shown }, change };
  }

  private get scene(): Scene | undefined {
    return game.scenes.get(placeOf(this.rules).scene);
  }

  private scaleForm(scene: Scene): Form {
    const square = scaleOf(this.rules, scene);
    const value = { square: square && Math.round(square * 100) / 100 };
    const change: Form["change"] = (edit) => (edit(value), setScale(this.rules, scene, value.square));
    return { shape: scale, value, labels: "encounter", editable: game.user.isGM, change };
  }

  protected override forms(): Record<string, Form> {
    const { combat, scene } = this;
    return {
      ...(combat && super.forms()),
      ...(scene && { scale: this.scaleForm(scene) }),
      ...(game.user.isGM && { roster: this.roster, choice: this.choiceForm() }),
    };
  }

  async html(): Promise<string> {
    const { combat, screen, rules } = this;
    const base = this.base();
    const body = combat && (await render(screen.template, { ...base, ...(await screen.context?.(this.view())) }));
    const round = combat ? roundReached(combat) : 0;
    const version = game.user.isGM && (!combat || this.isRosterOpen) && this.roster.version;
    return render("shared/encounter", {
      ...base,
      body,
      round,
      open: openCardsView(rules),
      exists: Boolean(combat),
      canFold: combat && this.canFold,
      roster: version && { version, isNew: version !== this.drawnRoster },
      rewound: combat && combat.round < round,
      // A scene's name may give away what is on it.
      name: game.user.isGM && combat && titleOf(combat),
      canChoose: game.user.isGM && encountersOf(rules).some((other) => other !== combat),
      squareLabel: t("encounter.square.label", { unit: t(`units.names.${rules.unit}`) }),
    });
  }

  override show(content: HTMLElement, html: string): void {
    super.show(content, html);
    this.drawnRoster = content.querySelector<HTMLElement>("[data-roster]")?.dataset.version;
  }

  protected override listen(content: HTMLElement): void {
    super.listen(content);
    const onToggle = (event: Event) => {
      if (targetOf(event)?.id !== `${this.frame.id}-roster`) return;
      this.isRosterOpen = targetOf(event)?.hasAttribute("open") === true;
      this.redraw();
    };
    // It doesn't bubble.
    content.addEventListener("toggle", onToggle, { capture: true });
  }

  protected override actions(): Actions {
    return {
      ...super.actions(),
      ...openCardActions(this.rules),
      newRound: async () => {
        const isFirst = !this.combat?.started;
        await newRound(this.rules, { figures: this.roster.value.members });
        // Once play begins on a map, the window makes way for it.
        if (isFirst && this.canFold && isOnMap(this.rules)) await this.frame.close();
      },
      fold: () => fold(this.rules),
      gather: () => this.combat ?? makeEncounter(this.rules, this.roster.value.members),
      endEncounter: () => this.combat && endEncounter(this.combat),
    };
  }
}

export async function openEncounter(rules: RuleSet, left = 16): Promise<void> {
  const { encounter, bar } = await loadScreens(rules);
  await openWindow({
    id: `encounter-${rules.id}`,
    title: t("encounter.title", { rules: t(`${rules.id}.name`) }),
    icon: "fa-people-group",
    position: { left, top: 60 },
    panel(frame) {
      setUnfolded(rules, frame);
      return new EncounterPanel(frame, rules, encounter, Boolean(bar));
    },
    onClose() {
      setUnfolded(rules, undefined);
      if (!isFolded(rules)) chooseEncounter(rules, "");
    },
  });
}

/** For a user who hasn't asked for the window. It would hide an encounter's map, so there the strip serves. */
export async function showEncounter(rules: RuleSet, left?: number): Promise<void> {
  const { bar } = await loadScreens(rules);
  if (!bar || !isOnMap(rules)) await openEncounter(rules, left);
}
