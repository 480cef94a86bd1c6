import type { Plain, RuleSet } from "../../rules/core";
import { asset } from "../platform/system";
import { isNamedAfter } from "../world/numbering";
import { rulesFor } from "../world/registry";

const iconOf = (rules: RuleSet) => asset(`${rules.id}/icon.svg`);

/** The pictures of an actor and its tokens, where they are not Foundry's own. */
export function defaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn | undefined {
  const rules = rulesFor({ type: data?.type });
  return rules && { img: iconOf(rules), texture: { src: iconOf(rules) } };
}

/**
 * The prototype token that a new actor starts with. Whatever its maker gave in `data` stays, so a copy is a copy.
 * A character is linked, so that its sheet and its token have one state.
 */
export function newActorDefaults(rules: RuleSet, data: Actor.CreateData): Plain {
  const given: Plain = { ...data.prototypeToken };
  const [bar1, bar2] = rules.bars.map((attribute) => ({ attribute }));
  const defaults = {
    actorLink: true,
    appendNumber: given.actorLink === false,
    displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
    texture: { src: data.img || iconOf(rules) },
    bar1,
    bar2,
  };
  const missing = Object.entries(defaults).filter(([key, value]) => value !== undefined && given[key] === undefined);
  return { prototypeToken: Object.fromEntries(missing) };
}

/** The prototype token follows the actor's name and picture, unless it has its own, and is numbered while unlinked. */
export function followingChanges(actor: Actor, { name, img, prototypeToken }: Actor.UpdateData): Plain {
  if (actor.isToken || !rulesFor(actor)) return {};
  const token = actor.prototypeToken;
  const given: Plain = { ...prototypeToken };
  const relinked = typeof given.actorLink === "boolean" && given.actorLink !== token.actorLink;
  const following = {
    ...(name && given.name === undefined && isNamedAfter(token.name, actor.name) && { name }),
    ...(img && given.texture === undefined && token.texture.src === actor.img && { texture: { src: img } }),
    ...(relinked && { appendNumber: !given.actorLink }),
  };
  return Object.keys(following).length ? { prototypeToken: following } : {};
}
