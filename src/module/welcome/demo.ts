import type { RuleSet } from "../../rules/core";
import { t } from "../i18n/localize";
import { createAll, sourceOf, update } from "../platform/stored";
import { sampleActors } from "../world/catalog";
import { demoFolderId, pickSamples, psychicsOf, type Sample } from "./samples";

export const ownersOf = (actor: Actor): User[] =>
  game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));

export const demoActors = (rules: RuleSet): Actor[] =>
  game.actors.filter((actor) => actor._source.folder === demoFolderId(rules));

function sampleOf(actor: Actor): Sample & { actor: Actor } {
  const { id, name, items, prototypeToken } = actor;
  return { _id: id ?? "", name, system: sourceOf(actor), items: items.contents, prototypeToken, actor };
}

/** The demo's psychics, in the order that players are given them. */
export function demoPsychics(rules: RuleSet): Actor[] {
  return psychicsOf(rules, demoActors(rules).map(sampleOf)).map(({ actor }) => actor);
}

/** Adds whatever a rule set's demo lacks, and gives a psychic to each player who has none. Ids are fixed, so nothing is doubled. */
export async function addDemo(rules: RuleSet): Promise<void> {
  const players = game.users.filter((user) => !user.isGM);
  const samples = (await sampleActors(rules)).map(sampleOf);
  const { psychics, others } = pickSamples(rules, samples, players.length);
  const folder = demoFolderId(rules);
  if (!game.folders.has(folder)) {
    const name = t("welcome.folder", { rules: t(`${rules.id}.name`) });
    await Folder.implementation.create({ _id: folder, name, type: "Actor" }, { keepId: true });
  }
  const missing = [...psychics, ...others].filter(({ _id }) => !game.actors.has(_id));
  const { LIMITED, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  // Players can target only those whom they know of.
  const actors = missing.map(({ actor }) => ({
    ...game.actors.fromCompendium(actor, { keepId: true }),
    folder,
    ownership: { default: LIMITED },
  }));
  if (actors.length) await createAll(Actor.implementation, actors, { keepId: true });

  const free = demoPsychics(rules).filter((actor) => ownersOf(actor).length === 0);
  const served = demoActors(rules).flatMap(ownersOf);
  const pairs = players.filter((player) => !served.includes(player)).map((player, at) => ({ player, actor: free[at] }));
  await Promise.all(pairs.map(({ player, actor }) => actor && update(actor, { ownership: { [player.id]: OWNER } })));
}
