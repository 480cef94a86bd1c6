// Which tokens this user can see.
import { getOrCreate, seesPastWalls, type Base, type Viewer } from "../../rules/core";
import { cachedBriefly } from "../platform/cache";
import { actorOf } from "./identity";
import { currentViewer } from "./rights";
import { baseOfToken, countedTokens } from "./scene-map";
import { wallsOf } from "./walls";

const isObserved = ({ actor }: TokenDocument, user: User = game.user): boolean =>
  actor?.testUserPermission(user, "OBSERVER") === true;

/** Where a user looks from. Null if walls hide nothing from them, or if they have no token to look with. */
export function viewpointsOf(scene: Scene, user: User): Base[] | null {
  const own = user.isGM || !scene.tokenVision ? [] : scene.tokens.filter((token) => isObserved(token, user));
  return own.length ? own.map(baseOfToken) : null;
}

export const viewpointsOn = cachedBriefly((scene: Scene) => viewpointsOf(scene, game.user));

/** A drawn token is seen if Foundry shows it, which also takes light into account. Any other, if walls don't hide it. */
function seesToken(token: TokenDocument): boolean {
  const { parent: scene, hidden, object } = token;
  if (game.user.isGM || !scene) return game.user.isGM;
  const viewpoints = viewpointsOn(scene);
  if (!viewpoints || isObserved(token)) return !hidden || token.isOwner;
  if (hidden || object) return !hidden && object?.visible === true;
  const base = baseOfToken(token);
  return viewpoints.some((from) => seesPastWalls(wallsOf(scene), from, base));
}

/** What this user may know of the figures on a scene. Don't keep it past a change. */
export function viewerOn(sceneId = ""): Required<Viewer> {
  const scene = game.scenes.get(sceneId);
  const seen = new Map<string, boolean>();
  function sees(figure: string): boolean {
    const tokens = scene && viewpointsOn(scene) ? countedTokens(figure, scene) : [];
    return tokens.length === 0 || tokens.some(seesToken);
  }
  return { ...currentViewer, sees: (figure) => getOrCreate(seen, figure, () => sees(figure)) };
}

/** Players know that their companions are there, though not where. */
export const mayList = ({ knows, sees }: Required<Viewer>, figure: string): boolean =>
  knows(figure) && (sees(figure) || actorOf(figure)?.hasPlayerOwner === true);
