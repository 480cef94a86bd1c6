import { idFrom, itemType, type RuleSet } from "../../rules/core";

/** An actor as plain data. This file knows nothing of Foundry, so that the preview can make its demo too. */
export interface Sample {
  _id: string;
  name: string;
  system: { side?: unknown };
  items: readonly { type: string }[];
  prototypeToken: { actorLink?: boolean; disposition?: number };
}

export const demoFolderId = ({ id }: { id: string }): string => idFrom(`demo ${id}`);

export const isPower = (rules: RuleSet, item: { type: unknown }): boolean =>
  rules.powerKinds.some((kind) => item.type === itemType(rules.id, kind));

/** Named characters before rank and file, friends before foes, those with most powers first, and sides in turn. */
export function psychicsOf<S extends Sample>(rules: RuleSet, samples: readonly S[]): S[] {
  const powers = ({ items }: S) => items.filter((item) => isPower(rules, item)).length;
  const named = ({ prototypeToken }: S) => Number(prototypeToken.actorLink ?? false);
  const friend = ({ prototypeToken }: S) => Number(prototypeToken.disposition === 1);
  const waiting = samples
    .filter(powers)
    .toSorted(
      (a, b) => named(b) - named(a) || friend(b) - friend(a) || powers(b) - powers(a) || (a.name < b.name ? -1 : 1),
    );
  const psychics: S[] = [];
  while (waiting.length) {
    const rival = waiting.findIndex(({ system }) => system.side !== psychics.at(-1)?.system.side);
    psychics.push(...waiting.splice(Math.max(0, rival), 1));
  }
  return psychics;
}

/**
 * Who is in a demo: a psychic for each player, at least two, and all who have no powers. The other psychics stay in
 * the compendium, or a duel would keep waiting for their answers.
 */
export function pickSamples<S extends Sample>(rules: RuleSet, samples: readonly S[], players: number) {
  const psychics = psychicsOf(rules, samples);
  return {
    psychics: psychics.slice(0, Math.max(2, players)),
    others: samples.filter((each) => !psychics.includes(each)),
  };
}
