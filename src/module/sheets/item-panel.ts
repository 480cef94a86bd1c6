import { copyItem, type RuleSet, type RuleSetTypes } from "../../rules/core";
import type { Form } from "../windows/form";
import type { Frame } from "../windows/panel";
import type { ItemScreen, ItemView } from "../windows/screens";
import { loadScreens, render } from "../windows/templates";
import { viewAt } from "../windows/view";
import { itemData } from "../world/figures";
import { placeOf } from "../world/read";
import { kindOf } from "../world/registry";
import { takeDrops } from "./drops";
import { effectsView } from "./effects";
import { itemForm } from "./item-form";
import { SheetPanel } from "./sheet-panel";

class ItemPanel extends SheetPanel<ItemView<RuleSetTypes, string>, Item> {
  constructor(
    frame: Frame,
    rules: RuleSet,
    protected readonly screen: ItemScreen<RuleSetTypes, string>,
    private readonly item: Item,
    private readonly kind: string,
    editable: () => boolean,
  ) {
    super(frame, rules, item, editable, "description");
  }

  override size() {
    return { width: this.screen.width ?? 520, height: this.screen.height ?? 560 };
  }

  private get form() {
    return itemForm(this.rules, this.item, this.kind, this.editable());
  }

  protected view(): ItemView<RuleSetTypes, string> {
    const { item, rules, kind } = this;
    const view = viewAt(rules, placeOf(rules, item.actor?.uuid), this);
    const figure = view.table.find(item.actor?.uuid ?? "");
    const own = { document: item, item: copyItem(rules, itemData(item, kind)), figure, editable: this.editable() };
    return { ...view, ...own, edit: (change) => this.form.change(change) };
  }

  protected override forms(): Record<string, Form> {
    const main = this.form;
    return { main, shared: { ...main, labels: "sheet" }, ...super.forms() };
  }

  protected override listen(content: HTMLElement): void {
    super.listen(content);
    takeDrops(this.item, this.editable, content);
  }

  async html(): Promise<string> {
    const { item, rules, screen } = this;
    const view = this.view();
    const frame = { ...this.base(), ruleSet: game.i18n.localize(`TYPES.Item.${item.type}`) };
    if (item.limited) return render("shared/sheet", { ...frame, limited: true });
    const context = { ...frame, state: view.item.state, ...(await screen.context?.(view)) };
    const [own, description, effects] = await Promise.all([
      screen.template && render(screen.template, context),
      this.richField.html(view.editable),
      render("shared/effects", { ...frame, ...effectsView(rules, item) }),
    ]);
    const body = await render("shared/item", { ...frame, own, description, effects });
    return render("shared/sheet", { ...frame, body });
  }
}

export async function itemPanel(frame: Frame, item: Item, editable: () => boolean): Promise<ItemPanel> {
  const own = kindOf(item);
  if (!own) throw new Error(`No rule set has items of the type ${item.type}`);
  const { rules, kind } = own;
  return new ItemPanel(frame, rules, (await loadScreens(rules)).items[kind] ?? {}, item, kind, editable);
}
