import {
  copyOf,
  Figure,
  itemType,
  refuse,
  returnUse,
  standingLabel,
  type Plain,
  type RuleSet,
  type RuleSetTypes,
} from "../../rules/core";
import { localize, t } from "../i18n/localize";
import { confirm } from "../i18n/notify";
import { show } from "../platform/show";
import { embedded, preparedOf, sourceOf } from "../platform/stored";
import type { Form } from "../windows/form";
import type { Actions, Frame } from "../windows/panel";
import { statusesView } from "../windows/parts";
import { hasParty, partyView } from "../windows/party-view";
import type { SheetScreen, SheetView } from "../windows/screens";
import { loadScreens, render } from "../windows/templates";
import { viewAt } from "../windows/view";
import { shownState } from "../world/blind";
import { packsOf } from "../world/catalog";
import { editActor } from "../world/edit";
import { figureData } from "../world/figures";
import { nameOf } from "../world/identity";
import { placeOf } from "../world/read";
import { kindOf, knownRules } from "../world/registry";
import { bringIn } from "../world/rounds";
import { effectsView } from "./effects";
import { itemForm } from "./item-form";
import { SheetPanel } from "./sheet-panel";
import { tokensForm, tokensView } from "./tokens";

const EFFECTS = { id: "effects", template: "shared/effects", icon: "fa-wand-magic-sparkles", label: "effects.title" };
const NOTES = { id: "notes", template: "shared/notes", icon: "fa-feather", label: "sheet.notes" };

const standingOptions = (rules: RuleSet) =>
  (rules.standingAnswers ?? []).map((value) => ({ value, label: localize(standingLabel(rules, value)) }));

class FigurePanel extends SheetPanel<SheetView<RuleSetTypes>, Actor> {
  private showsLedger = false;

  constructor(
    frame: Frame,
    rules: RuleSet,
    protected readonly screen: SheetScreen<RuleSetTypes>,
    private readonly actor: Actor,
    editable: () => boolean,
  ) {
    super(frame, rules, actor, editable, "notes");
  }

  override size() {
    return { width: this.screen.width ?? 640, height: this.actor.limited ? 220 : (this.screen.height ?? 660) };
  }

  protected view(): SheetView<RuleSetTypes> {
    const { actor, rules } = this;
    const view = viewAt(rules, placeOf(rules, actor.uuid), this);
    // An actor in a compendium is not in the world, but its sheet still shows it.
    const figure = view.table.find(actor.uuid) ?? new Figure(rules, figureData(rules, actor));
    view.table.touched.set(figure.id, figure);
    return { ...view, actor, figure, editable: this.editable() };
  }

  protected override forms(): Record<string, Form> {
    const { actor, rules } = this;
    const editable = this.editable();
    const shown = (state: Plain) => (game.user.isGM ? state : shownState(rules, actor.uuid, state));
    // Fields show what is stored, so that a value under an effect is never saved back.
    const own = { shape: rules.figure, value: copyOf(rules.figure, shown(sourceOf(actor))), editable };
    const change: Form["change"] = (edit) => editActor(actor, edit);
    const main = {
      ...own,
      name: nameOf(actor),
      inPlay: shown(preparedOf(actor)),
      labels: `${rules.id}.fields`,
      change,
    };
    const shared = { ...main, labels: "sheet", options: { standingAnswers: standingOptions(rules) } };
    return { ...this.gearForms(), main, shared, tokens: tokensForm(actor, editable), ...super.forms() };
  }

  /** By the item's id, for the fields in its row. */
  private gearForms(): Record<string, Form> {
    const { actor, rules } = this;
    const forms = actor.items.contents.flatMap((item) => {
      const kind = kindOf(item)?.kind ?? "";
      return rules.items[kind]?.fields.quantity ? [[item.id, itemForm(rules, item, kind, this.editable())]] : [];
    });
    return Object.fromEntries(forms);
  }

  private async tabContext(tab: string): Promise<object> {
    if (tab === EFFECTS.id) return effectsView(this.rules, this.actor);
    return tab === NOTES.id ? { notes: await this.richField.html(this.editable()) } : {};
  }

  async html(): Promise<string> {
    const { actor, rules, screen } = this;
    const frame = { ...this.base(), ruleSet: t(`${rules.id}.name`) };
    if (actor.limited) return render("shared/sheet", { ...frame, limited: true });
    const view = this.view();
    const tokens = tokensView(actor);
    const { state } = view.figure;
    const party = hasParty(view) && partyView(view, this.showsLedger);
    const context = { ...frame, token: tokens.token, state, party, ...(await screen.context?.(view)) };
    const own = typeof screen.tabs === "function" ? screen.tabs(view) : screen.tabs;
    const all = [...own.map((tab) => ({ ...tab, label: `${rules.id}.tabs.${tab.id}` })), EFFECTS, NOTES];
    const active = all.find(({ id }) => id === this.tab) ?? all[0] ?? NOTES;
    const tabs = all.map((tab) => ({ ...tab, active: tab === active, label: t(tab.label) }));
    const [header, body] = await Promise.all([
      screen.header && render(screen.header, context),
      render(active.template, { ...context, ...(await this.tabContext(active.id)) }),
    ]);
    return render("shared/sheet", {
      ...frame,
      ...tokens,
      header,
      body,
      tabs,
      tab: active.id,
      statuses: statusesView(rules, state),
      standing: standingOptions(rules).filter(({ value }) => state.standingAnswers.includes(value)),
    });
  }

  private async deleteItem(id: string): Promise<void> {
    const { name } = this.actor.items.get(id) ?? refuse("refusal.noItem");
    const sure = await confirm("sheet.delete", t("sheet.deleteQuestion", { name }));
    if (sure) await this.actor.items.get(id)?.delete();
  }

  private async addItem(kind: string): Promise<void> {
    const type = itemType(this.rules.id, kind);
    const [item] = await embedded<Item>(this.actor, "Item").create([
      { type, name: game.i18n.localize(`TYPES.Item.${type}`) },
    ]);
    await show(item?.sheet);
  }

  private browse(kind: string): unknown {
    const type = itemType(this.rules.id, kind);
    const packs = packsOf(this.rules, "Item");
    return show(packs.find(({ index }) => index.some((entry) => "type" in entry && entry.type === type)) ?? packs[0]);
  }

  protected override actions(): Actions {
    return {
      ...super.actions(),
      bringIn: () => bringIn(this.actor),
      openItem: ({ itemId = "" }) => show(this.actor.items.get(itemId)?.sheet),
      deleteItem: ({ itemId = "" }) => this.deleteItem(itemId),
      addItem: ({ kind = "" }) => this.addItem(kind),
      showLedger: () => (this.showsLedger = true),
      returnUse: ({ itemId = "" }) => editActor(this.actor, (state) => returnUse(state, itemId)),
      takeBack: ({ answer }) =>
        editActor(this.actor, (state) => {
          state.standingAnswers = state.standingAnswers.filter((each) => each !== answer);
        }),
      browse: ({ kind = "" }) => this.browse(kind),
    };
  }
}

export async function figurePanel(frame: Frame, actor: Actor, editable: () => boolean): Promise<FigurePanel> {
  const rules = knownRules(actor.type);
  return new FigurePanel(frame, rules, (await loadScreens(rules)).sheet, actor, editable);
}
