import { statLabelsOf, type Vocabulary } from "./vocabulary";

export const splitLabels = (labels: string): string[] => labels.trim().split(/\s*,\s*/);

const POWER_LABELS = splitLabels("Powers, Power, Psychic Powers, Psychic Power, Psionic Powers, Psionics");

const NOTE_LABELS = splitLabels(`Skills, Skill, Talents, Talent, Spells, Spell, Miracles, Languages, Weapons, Weapon,
  Armor, Armour, Gear, Wargear, Equipment, Items, Magic Items, Possessions, Treasure, Cost, Notes, Note, Description,
  Background, Tactics, Injuries, Special Rules, Abilities, Mount, Mounts, Steed, Familiar, Pet, Companion`);

/** The labels of all the rule sets together, since one text may mix them. */
export function labelsOf(vocabularies: readonly Vocabulary[]) {
  const gather = <T>(pick: (vocabulary: Vocabulary) => readonly T[] | T | undefined): T[] =>
    vocabularies.flatMap((vocabulary) => pick(vocabulary) ?? []);
  const powers = [...POWER_LABELS, ...gather((each) => each.powerLabels)];
  const notes = [...NOTE_LABELS, ...gather((each) => each.noteLabels)];
  const others = [...gather((each) => each.otherFields?.labels), ...gather((each) => each.mixedListLabels)];
  const nonStats = [...powers, ...notes, ...others];
  return {
    powers,
    /** What follows these is neither a stat, a power nor another character. */
    notes,
    nonStats,
    all: [...gather(statLabelsOf), ...nonStats],
    statHeadings: gather((each) => each.statHeadings),
    usedAsNames: gather((each) => each.labelsUsedAsNames),
    countedNouns: gather((each) => each.countFirst?.noun),
    columns: gather((each) => Object.entries(each.table?.columns ?? {})),
  };
}
export type Labels = ReturnType<typeof labelsOf>;

/** A label or a name with its case, accents, spacing and punctuation taken away. */
export const plainName = (name: string): string =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** Looks up what a label stands for, however it is typed. */
export function lookupOf(entries: readonly (readonly [string, readonly string[]])[]) {
  const meanings = new Map(entries.flatMap(([meaning, labels]) => labels.map((label) => [plainName(label), meaning])));
  return (label: string): string | undefined => meanings.get(plainName(label));
}
