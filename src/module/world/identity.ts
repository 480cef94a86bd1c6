// Which character an actor, a token or a tracker row means, where it stands, and what it is called.
import { getOrCreate } from "../../rules/core";
import { cachedBriefly } from "../platform/cache";
import { numbered } from "./numbering";
import { cachedByRoster } from "./roster";

/** The scene that this user looks at, which needs no canvas. */
export const currentScene = (): Scene | undefined => game.scenes.current;

/** A figure's id is its actor's uuid, since unlinked tokens share one actor id. */
export function actorOf(id: string): Actor | undefined {
  const actor = actorAt(id);
  return actor?.uuid === id ? actor : undefined;
}

/** The actor that a uuid leads to: also a token's, and that of a token which has been linked since. */
export function actorAt(uuid: string): Actor | undefined {
  const [root, first = "", , token = ""] = uuid.split(".");
  if (root === "Actor") return game.actors.get(first);
  return (root === "Scene" && game.scenes.get(first)?.tokens.get(token)?.actor) || undefined;
}

/** An item that an actor has, by its uuid. */
export function itemOf(uuid: string): Item | undefined {
  const [owner = "", id = ""] = uuid.split(".Item.");
  return actorAt(owner)?.items.get(id);
}

function byActor<T extends { actorId: string | null }>(documents: Iterable<T>): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const document of documents) getOrCreate(groups, document.actorId ?? "", () => []).push(document);
  return groups;
}

const tokensIn = cachedBriefly((scene: Scene) => byActor<TokenDocument>(scene.tokens));

/** All of a sidebar actor's tokens on a scene, linked or not. */
export const placedOn = (scene: Scene | undefined, actor: Actor): TokenDocument[] =>
  (scene && tokensIn(scene).get(actor.id ?? "")) ?? [];

/** The tokens that are this very figure: an unlinked one's own, wherever it is, or the linked ones on a scene. */
export const tokensOf = (actor: Actor, scene: Scene | undefined): TokenDocument[] =>
  actor.token ? [actor.token] : placedOn(scene, actor).filter(({ actorLink }) => actorLink);

/** Those of them that are on this scene. */
export const tokensOn = (scene: Scene | undefined, actor: Actor): TokenDocument[] =>
  tokensOf(actor, scene).filter(({ parent }) => parent === scene);

const allTokens = cachedByRoster((scenes: typeof game.scenes) =>
  byActor(scenes.contents.flatMap(({ tokens }): TokenDocument[] => tokens.contents)),
);

const placedAnywhere = (actor: Actor): TokenDocument[] => allTokens(game.scenes).get(actor.id ?? "") ?? [];

/** The actors of a sidebar actor's unlinked tokens, on every scene. */
export function unlinkedActorsOf(actor: Actor): Actor[] {
  const tokens = actor.isToken ? [] : placedAnywhere(actor);
  return tokens.flatMap((token) => (!token.actorLink && token.actor) || []);
}

const rows = cachedBriefly((combats: typeof game.combats) => {
  const all = combats.contents.flatMap(({ combatants }): Combatant[] => combatants.contents);
  const ofFigure = new Map<string, Combatant[]>();
  const ofTokens = byActor(all.filter(({ actor }) => actor?.isToken));
  for (const row of all) {
    const { actor, actorId, parent } = row;
    // Beside its unlinked tokens, the sidebar actor is only what they were made from.
    const isTwin = !row.token && ofTokens.get(actorId ?? "")?.some((other) => other.parent === parent);
    if (actor && !isTwin) getOrCreate(ofFigure, actor.uuid, () => []).push(row);
  }
  return { ofFigure, ofTokens };
});

/** A figure's rows in the tracker, in any encounter. */
export const rowsOf = (figure: string): Combatant[] => rows(game.combats).ofFigure.get(figure) ?? [];

/** Who acts when this actor is asked to: itself or, for a sidebar actor, those of its unlinked tokens that are in play. */
export function meantBy(actor: Actor): Actor[] {
  if (actor.isToken || actor.pack || rowsOf(actor.uuid).length) return [actor];
  const fighting = (rows(game.combats).ofTokens.get(actor.id ?? "") ?? []).flatMap(({ token }) => token ?? []);
  const groups = [placedOn(currentScene(), actor), fighting, placedOn(game.scenes.active, actor)];
  const nearest = groups.find(({ length }) => length > 0);
  if (!nearest || nearest.some(({ actorLink }) => actorLink)) return [actor];
  return [...new Set(nearest.flatMap((token) => token.actor ?? []))];
}

export const isFigure = (actor: Actor): boolean => meantBy(actor)[0] === actor;

/** The actors of the tokens that this user has selected. */
export const selectedActors = (): Actor[] => selectedTokens().flatMap(({ actor }) => actor ?? []);

export const selectedTokens = (): TokenDocument[] =>
  canvas.ready ? (canvas.tokens?.controlled.map(({ document }) => document) ?? []) : [];

/**
 * The tokens that a figure is known by: those on this scene and on the players', else in its encounters, else
 * anywhere. A player's character isn't called after a token that was left behind.
 */
function knownTokens(actor: Actor, scene: Scene | undefined): TokenDocument[] {
  if (actor.token) return [actor.token];
  const near = [...tokensOf(actor, scene), ...tokensOf(actor, game.scenes.active)];
  if (near.length) return near;
  const own = rowsOf(actor.uuid);
  if (own.length) return own.flatMap(({ token }) => token ?? []);
  const anywhere = placedAnywhere(actor).filter(({ actorLink }) => actorLink);
  return anywhere.length && actor.hasPlayerOwner ? [] : anywhere;
}

/** The token that gives a figure its name, its picture and its scene. */
function tokenOf(actor: Actor, scene = currentScene()): TokenDocument | undefined {
  const tokens = knownTokens(actor, scene);
  return tokens.find(({ hidden }) => !hidden) ?? tokens[0];
}

/** Whether the GM has hidden a figure: its row in the tracker, or all of its tokens on one scene. */
export function isHidden(actor: Actor, scene = currentScene()): boolean {
  const tokens = knownTokens(actor, scene);
  const shownOn = tokens.filter(({ hidden }) => !hidden).map(({ parent }) => parent);
  return tokens.some(({ parent }) => !shownOn.includes(parent)) || rowsOf(actor.uuid).some(({ hidden }) => hidden);
}

/** The names of a scene's unlinked tokens, with a number on each of several namesakes. */
export const tokenNames = cachedBriefly((scene: Scene) => {
  const tokens = scene.tokens.filter(({ actorLink }) => !actorLink);
  const names = numbered(tokens.map(({ name }) => name));
  return new Map<TokenDocument, string | undefined>(tokens.map((token, at) => [token, names[at]]));
});

/** What everyone calls a figure: its token's name if it has one, since the actor's may be a secret. */
export function nameOf(actor: Actor, scene = currentScene()): string {
  const token = tokenOf(actor, scene);
  if (!token?.name) return actor.name;
  return (token.parent && !token.actorLink && tokenNames(token.parent).get(token)) || token.name;
}

/** A figure's picture for this user: the portrait if they may open its sheet, else its token's. */
export const pictureOf = (actor: Actor): string | null => (!actor.visible && tokenOf(actor)?.texture.src) || actor.img;
