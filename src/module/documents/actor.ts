import { clearedForCopy, followingFrom, isPlain, rollDataOf, valueAt, type Plain } from "../../rules/core";
import { asFigure } from "../../rules/migration/convert";
import { preparedOf, sourceOf, updateSource } from "../platform/stored";
import type { Acting } from "../windows/act";
import { editedFigure, isByRule, withRecalculated } from "../world/edit";
import { noteActorChange } from "../world/figure-index";
import { itemsOf } from "../world/figures";
import { rulesFor } from "../world/registry";
import { houseRules, rulesInUse } from "../world/settings";
import { showStatuses } from "../world/status-icons";
import { hasStatus, iconId, statusNamed } from "../world/statuses";
import { actFor } from "./actions";
import { setBar, setStatus } from "./by-hand";
import { defaultArtwork, followingChanges, newActorDefaults } from "./prototype";
import { convertIfOlder } from "./versioned-model";

const COPY_MARKERS = ["lastModifiedBy", "duplicateSource", "compendiumSource", "exportSource"].map(
  (key) => `_stats.${key}`,
);

/** Whether a new actor's data was stored before. A macro that writes out a new one's state gets what it wrote. */
const isCopy = (data: object): boolean => [...COPY_MARKERS, "system.applied.0"].some((path) => valueAt(data, path));

async function withStatuses<T>(documents: T[]): Promise<T[]> {
  await Promise.all(documents.flatMap((actor) => (actor instanceof Actor ? showStatuses(actor) : [])));
  return documents;
}

export class PsionicsActor extends Actor implements Acting {
  /** Offers only the rule sets in use. */
  static override createDialog = function (this: typeof Actor, data = {}, createOptions = {}, options = {}) {
    const offered: object = { types: rulesInUse().map(({ id }) => id), ...options };
    return Actor.createDialog.call(this, data, createOptions, offered);
  } as typeof Actor.createDialog;

  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    return defaultArtwork(data) ?? super.getDefaultArtwork(data);
  }

  /** Takes one of its rule set's actions. Resolves to the message sent, or to null if it was refused or cancelled. */
  act(
    action: string,
    input: object = {},
    options: { dialog?: boolean; skipDialog?: boolean } = {},
  ): Promise<ChatMessage | null> {
    return actFor(this, action, input, options);
  }

  /** Foundry calls this whatever has changed the state: an update, an effect, an item or a token's base actor. */
  override prepareData(): void {
    super.prepareData();
    noteActorChange(this);
  }

  override getRollData(): Plain {
    const rules = rulesFor(this);
    return rules
      ? rollDataOf(rules, preparedOf(this), houseRules(rules), () => itemsOf(rules, this))
      : { ...super.getRollData() };
  }

  /** A rule set's status is set in the state, and its icon follows. */
  override async toggleStatusEffect(...[id, options]: Parameters<Actor["toggleStatusEffect"]>) {
    const rules = rulesFor(this);
    const status = rules && statusNamed(rules, id);
    if (!status) return super.toggleStatusEffect(id, options);
    const had = hasStatus(rules, this, status);
    await setStatus(rules, this, status, options?.active ?? !had);
    if (hasStatus(rules, this, status)) return had || this.effects.get(iconId(id));
    return had ? false : undefined;
  }

  override async modifyTokenAttribute(...given: Parameters<Actor["modifyTokenAttribute"]>) {
    const [attribute, value, isDelta = false] = given;
    const rules = rulesFor(this);
    const bar = rules?.bars.find((path) => attribute === path || attribute === `${path}.value`);
    if (!rules || !bar) return super.modifyTokenAttribute(...given);
    await setBar(rules, this, bar, value, isDelta);
    return this;
  }

  /** What Export Data wrote is a copy of another actor. */
  override importFromJSON(json: string) {
    const data: unknown = JSON.parse(json);
    const rules = isPlain(data) && rulesFor({ type: data.type });
    if (rules && isPlain(data.system)) {
      convertIfOlder(asFigure(rules), data.system);
      Object.assign(data.system, clearedForCopy(rules, data.system));
    }
    return super.importFromJSON(JSON.stringify(data));
  }

  protected override async _preCreate(...[data, options, user]: Parameters<Actor["_preCreate"]>) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const rules = rulesFor(this);
    if (!rules) return undefined;
    if (isCopy(data)) updateSource(this, { system: clearedForCopy(rules, sourceOf(this)) });
    updateSource(this, { ...newActorDefaults(rules, data), system: withRecalculated(rules, this) });
    return undefined;
  }

  protected override async _preUpdate(...[changed, options, user]: Parameters<Actor["_preUpdate"]>) {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    foundry.utils.mergeObject(changed, followingChanges(this, changed));
    const rules = rulesFor(this);
    const { system } = changed;
    if (rules && isPlain(system) && !isByRule(options) && options.recursive !== false) {
      foundry.utils.mergeObject(system, followingFrom(rules, editedFigure(rules, this), system));
    }
    return undefined;
  }

  // In these three, unlike in a hook, only the tab that made the change goes on to change the icons.
  static override createDocuments = async function (this: typeof Actor, ...given: [never, never]) {
    return withStatuses(await Actor.createDocuments.apply(this, given));
  } as typeof Actor.createDocuments;

  static override updateDocuments = async function (this: typeof Actor, ...given: [never, never]) {
    return withStatuses(await Actor.updateDocuments.apply(this, given));
  } as typeof Actor.updateDocuments;

  override async update(...given: Parameters<Actor["update"]>) {
    const result = await super.update(...given);
    if (result) await showStatuses(this);
    return result;
  }
}
