import { FORMAT } from "../../rules/core";
import { changesIn } from "../platform/effects";
import { embedded, sourceOf } from "../platform/stored";
import { BY_RULE } from "../world/edit";
import { everyActor } from "../world/figures";
import { rulesFor } from "../world/registry";
import { isActorDefeated, isStatusIcon } from "../world/statuses";
import { save, type Conversion } from "./conversions";

/** The effects that Foundry's own Defeated button made. The rules' icon takes their place. */
function skullsOn(actor: Actor): string[] {
  const isSkull = (effect: ActiveEffect) => {
    const isBare = effect.statuses.size === 1 && changesIn(effect).length === 0;
    return isBare && effect.statuses.has(CONFIG.specialStatusEffects.DEFEATED) && !isStatusIcon(effect);
  };
  return actor.effects.filter(isSkull).map(({ id }) => id ?? "");
}

/**
 * Format 1 left Defeated to Foundry, as an effect and a mark in the tracker. Both now follow the actor's state, so
 * these come before any other write to an actor, which would clear them.
 */
export function defeatedConversions(worldFormat: number): Conversion[] {
  if (worldFormat > 1) return [];
  const rows = game.combats.contents.flatMap(({ combatants }): Combatant[] => combatants.contents);
  const inTracker = new Set(rows.flatMap(({ defeated, actor }) => (defeated && actor ? [actor.uuid] : [])));
  const isMarked = ({ uuid, statuses }: Actor) =>
    inTracker.has(uuid) || statuses.has(CONFIG.specialStatusEffects.DEFEATED);
  return everyActor()
    .filter((actor) => rulesFor(actor) && sourceOf(actor).format === FORMAT && isMarked(actor))
    .map((actor) => ({
      name: actor.token?.name ?? actor.name,
      async run() {
        if (!isActorDefeated(actor)) await save(actor, { system: { defeated: true } }, false);
        await embedded(actor, "ActiveEffect", BY_RULE).delete(skullsOn(actor));
        return true;
      },
    }));
}
