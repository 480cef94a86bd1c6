import { actionOf, refuse, textsIn, type Plain } from "../../rules/core";
import { PsionicsItem } from "../documents/item";
import { t } from "../i18n/localize";
import { preparedOf } from "../platform/stored";
import { chooseActor, takeAction } from "../windows";
import { actingFor } from "../world/acting";
import { actorsOn } from "../world/figures";
import { currentScene, meantBy, nameOf, selectedActors } from "../world/identity";
import { kindOf, rulesFor } from "../world/registry";
import type { Link } from "./read";

const normalized = (name: string) => name.trim().replace(/\s+/g, " ").toLowerCase();

/** A power's key and other names count too, so that a link outlives a translation. */
function itemNamed(actor: Actor, name: string): PsionicsItem | undefined {
  const items = actor.items.contents.filter((item) => item instanceof PsionicsItem).filter(kindOf);
  const is = (other: string) => normalized(other) === normalized(name);
  const answersTo = ({ key, aliases }: Plain) => textsIn([key, aliases]).some(is);
  return items.find((item) => is(item.name)) ?? items.find((item) => answersTo(preparedOf(item)));
}

const canFollow = (link: Link, actor: Actor): boolean =>
  actor.isOwner && ("rules" in link ? rulesFor(actor) === link.rules : Boolean(itemNamed(actor, link.name)));

/**
 * Who a link may roll for: the `bearer` whose sheet it is on, else the selected tokens, else the user's own character,
 * else all that the user owns.
 */
function candidatesFor(link: Link, bearer: Actor | undefined): Actor[] {
  if (bearer && canFollow(link, bearer)) return actingFor(bearer);
  const able = (actors: (Actor | null | undefined)[]) =>
    [...new Set(actors.flatMap((actor) => (actor ? meantBy(actor) : [])))].filter((actor) => canFollow(link, actor));
  const selected = selectedActors();
  const groups = selected.length ? [selected] : [[game.user.character], [...game.actors, ...actorsOn(currentScene())]];
  const found = groups.map(able).find(({ length }) => length > 0);
  const lacks = "rules" in link ? "Character" : "Power";
  const who = [...new Set(selected)].map((actor) => nameOf(actor));
  const data = { who, count: who.length, name: link.name, rules: "rules" in link ? t(`${link.rules.id}.name`) : "" };
  return found ?? refuse(selected.length ? `links.selectedNo${lacks}` : `links.no${lacks}`, data);
}

/** A GM owns everyone, but must never spend a player's character's dice without having picked it. */
const isOwn = (actor: Actor, bearer: Actor | undefined) =>
  !game.user.isGM || !actor.hasPlayerOwner || [...selectedActors(), game.user.character, bearer].includes(actor);

async function followFor(actors: Actor[], link: Link, skipDialog: boolean, bearer?: Actor): Promise<unknown> {
  const [only, another] = actors;
  const actor = only && !another && isOwn(only, bearer) ? only : await chooseActor(link.name, actors);
  if (!actor) return null;
  if ("rules" in link) return takeAction(link.rules, link.action, actor.uuid, link.input, skipDialog);
  return itemNamed(actor, link.name)?.use({ skipDialog });
}

/** Does what a link says, for the user who clicked it. Throws a refusal at once if they have nobody who can. */
export function followLink(link: Link, skipDialog: boolean, bearer?: Actor): Promise<unknown> {
  const byGM = "rules" in link && actionOf(link.rules, link.action).by === "gm";
  if (byGM) return takeAction(link.rules, link.action, "", link.input, skipDialog);
  return followFor(candidatesFor(link, bearer), link, skipDialog, bearer);
}
