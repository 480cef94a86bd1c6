import { copyOf, itemShapeOf, type Plain } from "../../rules/core";
import { t } from "../i18n/localize";
import { notify } from "../i18n/notify";
import { preparedOf } from "../platform/stored";
import { asset } from "../platform/system";
import { itemTypesOf, kindOf, rulesFor } from "../world/registry";
import { rulesInUse } from "../world/settings";
import { useItem } from "./actions";

export class PsionicsItem extends Item {
  /** Offers only the rule sets in use. */
  static override createDialog = function (this: typeof Item, data = {}, createOptions = {}, options = {}) {
    const offered: object = { types: rulesInUse().flatMap(itemTypesOf), ...options };
    return Item.createDialog.call(this, data, createOptions, offered);
  } as typeof Item.createDialog;

  /** Uses it as its sheet would. Resolves to the message sent, or to null if it was refused or cancelled. */
  use(options: { skipDialog?: boolean } = {}): Promise<ChatMessage | null> {
    return useItem(this.uuid, options);
  }

  /** Its actor's roll data, with its own values under `item`. */
  override getRollData(): Plain {
    const own = kindOf(this);
    const item = own ? copyOf(itemShapeOf(own.rules, own.kind), preparedOf(this)) : { ...super.getRollData() };
    return { ...this.actor?.getRollData(), item };
  }

  protected override async _preCreate(...[data, options, user]: Parameters<Item["_preCreate"]>) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const own = kindOf(this);
    if (!own) return undefined;
    if (this.actor && rulesFor(this.actor) !== own.rules) {
      notify(t("refusal.foreignItem", { item: this.name, rules: t(`${own.rules.id}.name`), actor: this.actor.name }));
      return false;
    }
    if (!data.img) this.updateSource({ img: asset(`${own.rules.id}/${own.kind}.svg`) });
    // It goes to the end of a list that has been put in order.
    const last = this.actor && !data.sort && Math.max(0, ...this.actor.items.map(({ sort }) => sort));
    if (last) this.updateSource({ sort: last + CONST.SORT_INTEGER_DENSITY });
    return undefined;
  }
}
