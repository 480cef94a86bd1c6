import type { RuleSet } from "../../rules/core";
import { t } from "../i18n/localize";
import { createAll, sourceOf, update } from "../platform/stored";
import { sampleActors } from "../world/catalog";
import { addScene } from "./demo-scene";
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

/** A player for whom no psychic is left observes the first, so as to have a token to see the map through. */
async function givePsychics(rules: RuleSet, players: readonly User[]): Promise<void> {
  const { OBSERVER, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const psychics = demoPsychics(rules);
  const free = psychics.filter((actor) => ownersOf(actor).length === 0);
  const served = demoActors(rules).flatMap(ownersOf);
  for (const [at, { id }] of players.filter((player) => !served.includes(player)).entries()) {
    const [actor, level] = free[at] ? [free[at], OWNER] : [psychics[0], OBSERVER];
    if (!id || !actor || (level === OBSERVER && id in actor._source.ownership)) continue;
    await update(actor, { ownership: { [id]: level } });
  }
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
  // Players can target only those whom they know of.
  const actors = missing.map(({ actor }) => ({
    ...game.actors.fromCompendium(actor, { keepId: true }),
    folder,
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED },
  }));
  if (actors.length) await createAll(Actor.implementation, actors, { keepId: true });
  await givePsychics(rules, players);
  await addScene(rules, [...psychics, ...others]);
}
