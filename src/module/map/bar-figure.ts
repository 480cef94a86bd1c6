// Whose bar this user sees.
import { announceChange } from "../world/changed";
import { encounterOf } from "../world/encounters";
import { actorsOn } from "../world/figures";
import { actorOf, currentScene, meantBy, selectedActors, tokensOn } from "../world/identity";
import { rulesFor } from "../world/registry";

/** Chosen by name, for a figure whose token can't be selected. */
let picked = "";
/** The user's own figure whose turn came last. */
let acted = "";

const isPlayable = (actor: Actor | null | undefined): actor is Actor => Boolean(actor?.isOwner && rulesFor(actor));

/** The user's figures on the scene in view. */
export const ownFigures = (): Actor[] => [...new Set(actorsOn(currentScene()).filter(isPlayable))];

/** With the canvas off, the bar follows the turn among the user's own figures until they pick another. */
function withoutCanvas(): Actor | undefined {
  const own = ownFigures();
  const acting = own.find((actor) => encounterOf({ id: actor.type })?.combatant?.actor === actor)?.uuid;
  if (acting && acting !== acted) picked = acted = acting;
  if (!acting) acted = "";
  const assigned = game.user.character ? meantBy(game.user.character) : [];
  return [actorOf(picked), ...own.filter((actor) => assigned.includes(actor)), ...own].find(isPlayable);
}

export function barFigure(): Actor | undefined {
  if (!canvas.ready) return withoutCanvas();
  const [only, another] = new Set(selectedActors());
  if (only) picked = "";
  return another ? undefined : [only ?? actorOf(picked)].find(isPlayable);
}

/** Selects a figure's token, or shows its bar without one. An empty id puts that bar away. */
export function pickFigure(id: string): void {
  const actor = actorOf(id);
  const [token] = actor && canvas.ready ? tokensOn(currentScene(), actor) : [];
  if (canvas.ready) canvas.tokens?.releaseAll();
  picked = token?.object?.control() ? "" : id;
  announceChange();
}
