// The labels that people's stat blocks use. They are the input's grammar, and are never shown as our own words.
export type RuleSetId = "necromunda" | "sw" | "tft" | "torg" | "netepic";

const mastery = ["Mastery", "Mastery Level", "Psychic Mastery", "Psychic Mastery Level"];

/** Each stat's labels. An export uses the first. */
export const statLabels: Record<RuleSetId, Readonly<Record<string, readonly string[]>>> = {
  necromunda: {
    movement: ["M", "Move", "Movement"],
    weaponSkill: ["WS", "Weapon Skill"],
    ballisticSkill: ["BS", "Ballistic Skill"],
    strength: ["S", "Strength"],
    toughness: ["T", "Toughness"],
    wounds: ["W", "Wounds"],
    initiative: ["I", "Initiative"],
    attacks: ["A", "Attacks"],
    leadership: ["Ld", "Leadership"],
    cool: ["Cl", "Cool"],
    willpower: ["Wil", "Will", "WP", "Willpower"],
    intelligence: ["Int", "Intelligence"],
    mastery,
  },
  sw: {
    level: ["Level", "HD", "Hit Dice"],
    hitPoints: ["HP", "Hit Points"],
    save: ["Save", "SV", "Saving Throw"],
    strength: ["Str", "Strength"],
    dexterity: ["Dex", "Dexterity"],
    constitution: ["Con", "Constitution"],
    intelligence: ["Int", "Intelligence"],
    wisdom: ["Wis", "Wisdom"],
    charisma: ["Cha", "Charisma"],
  },
  tft: {
    st: ["ST"],
    dx: ["DX"],
    adjDx: ["adjDX", "adj DX", "adj. DX", "Adjusted DX"],
    iq: ["IQ"],
    ma: ["MA"],
    psi: ["PSI"],
    pool: ["Pool", "Psychic pool"],
  },
  torg: {
    dexterity: ["Dexterity", "DEX"],
    strength: ["Strength", "STR"],
    toughness: ["Toughness", "TOU"],
    perception: ["Perception", "PER"],
    mind: ["Mind", "MIN"],
    charisma: ["Charisma", "CHA"],
    spirit: ["Spirit", "SPI"],
    possibilities: ["Possibilities"],
    psionicManipulation: ["Psionic manipulation"],
    psionicResistance: ["Psionic resistance"],
    willpower: ["Willpower"],
  },
  netepic: { mastery, stands: ["Stands"] },
};

/** The attribute that a Torg skill's adds go on. */
export const torgSkills: Readonly<Record<string, string>> = {
  psionicManipulation: "perception",
  psionicResistance: "mind",
  willpower: "mind",
};

const split = (labels: string): string[] => labels.trim().split(/\s*,\s*/);

export const powerLabels = split(`Powers, Power, Psychic Powers, Psychic Power, Wyrd Powers, Psionic Powers, Psionics,
  Attack modes, Attack mode, Defence modes, Defence mode, Defense modes, Defense mode`);

/** What follows these is neither a stat, a power nor another character. */
export const noteLabels = split(`Skills, Skill, Talents, Talent, Spells, Spell, Miracles, Languages, Weapons, Weapon,
  Armor, Armour, Gear, Wargear, Equipment, Items, Magic Items, Possessions, Treasure, Natural Tools, Cost, Notes, Note,
  Description, Background, Tactics, Injuries, Special Rules, Abilities, Possibility Potential, Mount, Mounts, Steed,
  Familiar, Pet, Companion`);

/** A monster line's other fields, which need no colon. */
export const monsterFields = split(`AC, Armor Class, Armour Class, Atk, Att, Attack, Attacks, Damage, Dmg, Move, MV,
  Movement, AL, Alignment, CL/XP, CL, XP, Challenge Level/XP, Challenge Level, Morale, ML, THAC0`);

export const specialLabels = split("Special, Special Abilities");

const everyStatLabel = Object.values(statLabels).flatMap((stats) => Object.values(stats).flat());
export const everyLabel = [...everyStatLabel, ...powerLabels, ...noteLabels, ...monsterFields, ...specialLabels];

/** A pattern for any of the labels, which may be wrapped. The longest is tried first. */
export function anyOf(labels: readonly string[]): string {
  const patterns = [...new Set(labels)]
    .sort((a, b) => b.length - a.length)
    .map((label) => label.replaceAll(".", "\\.").replaceAll(" ", "\\s"));
  return `(?:${patterns.join("|")})(?![\\p{L}'’])`;
}

export const labelsOf = (ruleset: RuleSetId, ...stats: string[]): string[] =>
  Object.entries(statLabels[ruleset]).flatMap(([stat, labels]) =>
    !stats.length || stats.includes(stat) ? labels : [],
  );

/** A label or a name with its case, accents, spacing and punctuation taken away. */
export const plainName = (name: string): string =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

const statsByLabel = new Map(
  Object.entries(statLabels).flatMap(([ruleset, stats]) =>
    Object.entries(stats).flatMap(([stat, labels]) => labels.map((label) => [`${ruleset} ${plainName(label)}`, stat])),
  ),
);

export const statCalled = (ruleset: RuleSetId, label: string): string | undefined =>
  statsByLabel.get(`${ruleset} ${plainName(label)}`);
