import type { RuleSet } from "../../rules/core";
import { t } from "../i18n/localize";
import { update } from "../platform/stored";
import { packsOf } from "../world/catalog";
import { demoFolderId, pickSamples, psychicsOf, type Sample } from "./samples";

export const ownersOf = (actor: Actor): User[] =>
  game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));

export const demoActors = (rules: RuleSet): Actor[] =>
  game.actors.filter((actor) => actor._source.folder === demoFolderId(rules));

/** The demo's psychics, in the order that players are given them. */
export function demoPsychics(rules: RuleSet): Actor[] {
  const samples = demoActors(rules).map((actor) => actor.toObject() as unknown as Sample);
  return psychicsOf(rules, samples).flatMap(({ _id }) => game.actors.get(_id) ?? []);
}

async function samplesOf(rules: RuleSet): Promise<Sample[]> {
  const entries = (await Promise.all(packsOf(rules, "Actor").map((pack) => pack.getDocuments()))).flat();
  return entries.map((entry) => game.actors.fromCompendium(entry as Actor, { keepId: true }) as unknown as Sample);
}

/** Adds whatever a rule set's demo lacks, and gives a psychic to each player who has none. Ids are fixed, so nothing is doubled. */
export async function addDemo(rules: RuleSet): Promise<void> {
  const players = game.users.filter((user) => !user.isGM);
  const { leads, extras } = pickSamples(rules, await samplesOf(rules), players.length);
  const folder = demoFolderId(rules);
  if (!game.folders.has(folder)) {
    const name = t("welcome.folder", { rules: t(`${rules.id}.name`) });
    await Folder.implementation.create({ _id: folder, name, type: "Actor" }, { keepId: true });
  }
  const missing = [...leads, ...extras].filter(({ _id }) => !game.actors.has(_id));
  const { LIMITED, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  // Players can target only those whom they know of.
  const actors = missing.map((sample) => ({ ...sample, folder, ownership: { default: LIMITED } }));
  if (actors.length) await Actor.implementation.createDocuments(actors as never, { keepId: true });

  const free = demoPsychics(rules).filter((actor) => ownersOf(actor).length === 0);
  const served = demoActors(rules).flatMap(ownersOf);
  const gifts = players.filter((player) => !served.includes(player)).map((player, at) => ({ player, actor: free[at] }));
  await Promise.all(gifts.map(({ player, actor }) => actor && update(actor, { ownership: { [player.id]: OWNER } })));
}
