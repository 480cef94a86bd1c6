import { api } from "../api";
import { rulesFor } from "../registry";
import { rulesInUse } from "../settings";
import { defaultArtwork, followingChanges, newActorDefaults } from "./prototype";
import { settled } from "./settle";
import { showStatuses } from "./statuses";

export class PsionicsActor extends Actor {
  /** Offers only the rule sets in use. */
  static override createDialog = function (this: typeof Actor, data = {}, createOptions = {}, options = {}) {
    const types = rulesInUse().map(({ id }) => id);
    return Actor.createDialog.call(this, data, createOptions, { types, ...options } as never);
  } as typeof Actor.createDialog;

  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    return defaultArtwork(data) ?? super.getDefaultArtwork(data);
  }

  /** Takes one of its rule set's actions. Resolves to the message sent, or to null if the user was told why not. */
  act(action: string, input: object = {}, options: { dialog?: boolean } = {}): Promise<ChatMessage | null> {
    return api.act(this, action, input, options);
  }

  protected override async _preCreate(...[data, options, user]: Parameters<Actor["_preCreate"]>) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const rules = rulesFor(this);
    if (!rules) return undefined;
    this.updateSource({ ...newActorDefaults(rules, data), system: settled(rules, this) } as never);
    return undefined;
  }

  protected override async _preUpdate(...[changed, options, user]: Parameters<Actor["_preUpdate"]>) {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    foundry.utils.mergeObject(changed, followingChanges(this, changed));
    return undefined;
  }

  /** Here, unlike in a hook, only the tab that made the change goes on to change the icons. */
  override async update(...given: Parameters<Actor["update"]>) {
    const result = await super.update(...given);
    if (result) await showStatuses(this);
    return result;
  }
}
