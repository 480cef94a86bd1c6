import { actorOf, currentScene, tokensOn } from "../world/identity";
import { currentViewer } from "../world/rights";

/** A figure's tokens that are drawn on this user's canvas, and that they may know to be that figure's. */
export function seenTokens(figure: string): Token[] {
  const actor = canvas.ready ? actorOf(figure) : undefined;
  if (!actor || !currentViewer.knows(figure)) return [];
  return tokensOn(currentScene(), actor).flatMap(({ object, isSecret }) =>
    object?.visible && !isSecret ? [object] : [],
  );
}
