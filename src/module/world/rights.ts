import type { Viewer } from "../../rules/core";
import { changedFigures, GM, type Changes } from "../../rules/core";
import { preparedOf } from "../platform/stored";
import { stateOf } from "./figures";
import { actorOf, currentScene, isHidden, rowsOf, tokensOf } from "./identity";
import { hasActedInPublic } from "./message-index";
import { rulesFor } from "./registry";

export const owns = (user: User, figure: string): boolean =>
  actorOf(figure)?.testUserPermission(user, "OWNER") ?? false;

/** Whether a user may take an action, or answer a stage, for a figure: their own, unless another figure controls it. */
export function controls(user: User, figure: string, actionOrStage: string): boolean {
  const actor = actorOf(figure);
  if (user.isGM || !actor) return user.isGM;
  const [rules, state] = [rulesFor(actor), stateOf(actor)];
  const controller = rules?.controllerOf?.(state, actionOrStage, (id) => {
    const other = actorOf(id);
    return other ? stateOf(other) : undefined;
  });
  if (controller === GM) return false;
  if (!controller || !actorOf(controller)) return owns(user, figure);
  return owns(user, controller) || (owns(user, figure) && rules?.sharesControl?.(state, actionOrStage) === true);
}

export function mayWrite(user: User, changes: Changes): boolean {
  const { encounter, clock } = changes;
  return user.isGM || (!encounter && !clock && changedFigures(changes).every((id) => !actorOf(id) || owns(user, id)));
}

/** Whether every player may know that a figure is there. A monster that the GM has only prepared is not public. */
export function isPublic(figure: string, scene = currentScene()): boolean {
  const actor = actorOf(figure);
  if (!actor || isHidden(actor, scene)) return false;
  const onMap = [...tokensOf(actor, scene), ...tokensOf(actor, game.scenes.active)];
  return (
    rowsOf(figure).length > 0 ||
    onMap.some(({ parent }) => parent === scene || parent === game.scenes.active) ||
    preparedOf(actor).revealed === true ||
    actor.hasPlayerOwner ||
    game.users.players.every((user) => actor.testUserPermission(user, "LIMITED")) ||
    hasActedInPublic(figure)
  );
}

function knows(figure: string): boolean {
  if (game.user.isGM || owns(game.user, figure) || isPublic(figure)) return true;
  const actor = actorOf(figure);
  return Boolean(actor?.visible && !actor.isToken && !isHidden(actor));
}

/** What this user may know. */
export const currentViewer: Viewer = {
  knows,
  observes(figure) {
    const actor = actorOf(figure);
    if (game.user.isGM || !actor) return game.user.isGM;
    return actor.testUserPermission(game.user, "OBSERVER") || preparedOf(actor).revealed === true;
  },
};
