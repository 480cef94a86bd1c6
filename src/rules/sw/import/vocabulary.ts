import { splitLabels } from "../../import/labels";
import { withoutBrackets } from "../../import/lines";
import { beforeColon } from "../../import/names";
import type { Vocabulary } from "../../import/vocabulary";
import { fieldsAfterName, fieldsUnderName, levelIn, OWN_STATS, startsWithField } from "./monsters";

/** `HD 3 (14 hp)` */
const HIT_POINTS = /(?<![\dd])(\d{1,9})(?:,\s?\d+){0,30}\s?(?:hp|hit points)|(?:hp|hit points):?\s?(\d{1,9})(?![\dd])/i;

function statsInName(words: string): Record<string, number> {
  const level = levelIn(words);
  return level === undefined ? {} : { level };
}

export const vocabulary: Vocabulary = {
  stats: {
    level: {
      labels: ["Level", "HD", "Hit Dice"],
      fractionIsZero: true,
      inBrackets: { stat: "hitPoints", pattern: HIT_POINTS },
    },
    hitPoints: { labels: ["HP", "Hit Points"] },
    save: { labels: ["Save", "SV", "Saving Throw"] },
    strength: { labels: ["Str", "Strength"] },
    dexterity: { labels: ["Dex", "Dexterity"] },
    constitution: { labels: ["Con", "Constitution"] },
    intelligence: { labels: ["Int", "Intelligence"] },
    wisdom: { labels: ["Wis", "Wisdom"] },
    charisma: { labels: ["Cha", "Charisma"] },
  },
  starts: { fieldsAfterName, fieldsUnderName },
  precedence: 2,
  decisiveStats: OWN_STATS,
  nameIn: (words) => withoutBrackets(beforeColon(words)),
  statsInName,
  oneLine: { sureLabels: /^(?:h|s[av])/i, startsWithField },
  countFirst: { stat: "hitPoints", labels: ["hp"] },
  mixedListLabels: ["Special", "Special Abilities"],
  otherFields: {
    labels: splitLabels(`AC, Armor Class, Armour Class, Atk, Att, Attack, Attacks, Damage, Dmg, Move, MV, Movement, AL,
      Alignment, CL/XP, CL, XP, Challenge Level/XP, Challenge Level, Morale, ML, THAC0`),
    bare: ["Atk", "AL", "Alignment"],
  },
};
