// Keeps tokens up to date with their actors and their rows in the tracker. Only the tab that made a change follows it up.
import type { Plain } from "../../rules/core";
import { t } from "../i18n/localize";
import { notify } from "../i18n/notify";
import { embedded, update } from "../platform/stored";
import { encounterOf } from "../world/encounters";
import { placedOn, rowsOf, tokenNames, tokensOf, tokensOn } from "../world/identity";
import { isNamedAfter, unnumbered } from "../world/numbering";
import { rulesFor } from "../world/registry";

const isOurs = ({ actor }: TokenDocument) => Boolean(actor && rulesFor(actor));

function updateTokens(scene: Scene, tokens: readonly TokenDocument[], change: (token: TokenDocument) => Plain) {
  const updates = tokens.flatMap((token) => {
    const changes = token.isOwner ? change(token) : {};
    return Object.keys(changes).length ? [{ ...changes, _id: token.id }] : [];
  });
  return embedded(scene, "Token").update(updates);
}

/** Foundry numbers a token only as it is dropped, and only if its prototype says so. Pasted ones need it too. */
function numberAndPicture(scene: Scene, placed: readonly TokenDocument[]) {
  const names = tokenNames(scene);
  const stems = new Set(placed.map(({ name }) => unnumbered(name)));
  const namesakes = scene.tokens.filter((token) => stems.has(unnumbered(token.name)) && isOurs(token));
  return updateTokens(scene, namesakes, (token) => {
    const name = names.get(token) ?? token.name;
    const faceless = token.texture.src === CONST.DEFAULT_TOKEN && placed.includes(token);
    const src = faceless ? token.actor?.img : token.texture.src;
    return { ...(name !== token.name && { name }), ...(src !== token.texture.src && { texture: { src } }) };
  });
}

/** Someone who joined an encounter with no token is still one character once they have one. */
async function takeRow(token: TokenDocument, scene: Scene): Promise<void> {
  const actor = token.baseActor;
  const rules = actor && rulesFor(actor);
  const combat = rules && encounterOf(rules, "", scene);
  const row = actor && rowsOf(actor.uuid).find((each) => each.parent === combat && !each.token);
  if (row && game.user.isGM) {
    await update(row, { tokenId: token.id, sceneId: scene.id, hidden: row.hidden || token.hidden });
  }
}

async function followPlacing(scene: Scene, tokens: readonly TokenDocument[]): Promise<void> {
  const again = tokens.find(({ actor }) => actor && tokensOf(actor, scene).length > 1);
  if (again) notify(t("identity.oneCharacter", { name: again.name }), "info");
  await numberAndPicture(scene, tokens);
  for (const token of tokens) await takeRow(token, scene);
}

interface Appearance {
  name: string;
  img: string | null;
}

/** Tokens that had their actor's name or picture get its new one. Cards call a figure after its token. */
function followActor(actor: Actor, was: Appearance): Promise<unknown> {
  const change = ({ name, texture }: TokenDocument) => {
    const named = actor.name !== was.name && isNamedAfter(name, was.name);
    const number = actor.isToken || name === was.name ? "" : name.slice(unnumbered(name).length);
    return {
      ...(named && { name: actor.name + number }),
      ...(actor.img !== was.img && texture.src === was.img && { texture: { src: actor.img } }),
    };
  };
  const ownTokens = (scene: Scene) => (actor.isToken ? tokensOn(scene, actor) : placedOn(scene, actor));
  return Promise.all(game.scenes.map((scene) => updateTokens(scene, ownTokens(scene), change)));
}

export function watchTokens(): void {
  const placed = new Map<Scene, TokenDocument[]>();
  Hooks.on("createToken", (token, _, userId) => {
    const scene = token.parent;
    if (userId !== game.user.id || !scene || token.pack || !isOurs(token)) return;
    // Tokens that are placed together are followed up together.
    if (placed.size === 0) {
      queueMicrotask(() => {
        for (const [scene, tokens] of placed) followPlacing(scene, tokens).catch(console.warn);
        placed.clear();
      });
    }
    placed
      .set(scene, placed.get(scene) ?? [])
      .get(scene)
      ?.push(token);
  });

  const before = new WeakMap<Actor, Appearance>();
  Hooks.on("preUpdateActor", (actor, changed) => {
    if ("name" in changed || "img" in changed) before.set(actor, { name: actor.name, img: actor.img });
  });
  Hooks.on("updateActor", (actor, changed) => {
    const was = ("name" in changed || "img" in changed) && before.get(actor);
    if (!was || actor.pack || !rulesFor(actor)) return;
    before.delete(actor);
    followActor(actor, was).catch(console.warn);
  });
}
