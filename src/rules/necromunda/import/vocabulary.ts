import { squeeze, withoutBrackets } from "../../import/lines";
import type { Vocabulary } from "../../import/vocabulary";
import { checkEdition, isAligned } from "./profile";
import { isStatlineHeader, statlineStart } from "./statline";
import { readYakTribe } from "./yaktribe";

const COST =
  /(?: ?[-–—:,|])? ?(?:cost:? )?(?:\d[\d,]{0,6} ?(?:credits?|creds?|cr|pts|points|¢)\.?|(?<=[-–—:] )\d{2,4})$/i;

const inProfile = (...labels: string[]) => ({ labels, onlyInTables: true });

export const vocabulary: Vocabulary = {
  stats: {
    movement: inProfile("M", "Move", "Movement"),
    weaponSkill: inProfile("WS", "Weapon Skill"),
    ballisticSkill: inProfile("BS", "Ballistic Skill"),
    strength: inProfile("S", "Strength"),
    toughness: inProfile("T", "Toughness"),
    wounds: inProfile("W", "Wounds"),
    initiative: inProfile("I", "Initiative"),
    attacks: inProfile("A", "Attacks"),
    leadership: inProfile("Ld", "Leadership"),
    cool: inProfile("Cl", "Cool"),
    willpower: inProfile("Wil", "Will", "WP", "Willpower"),
    intelligence: inProfile("Int", "Intelligence"),
    mastery: { labels: ["Mastery", "Mastery Level", "Psychic Mastery", "Psychic Mastery Level"] },
  },
  starts: { stats: statlineStart },
  precedence: 1,
  // `Psyker: Mastery 2` under a profile would pass for a character of any rule set that has a Mastery.
  isContinuedBy: ({ grammar, stats = [] }) =>
    "mastery" in grammar.vocabulary.stats && stats.every((stat) => stat === "mastery"),
  nameIn: (words) =>
    squeeze(withoutBrackets(words))
      .replace(COST, "")
      .replace(/ ?[-–—:,]$/, ""),
  table: {
    keyStat: "weaponSkill",
    columns: { sv: ["Sv", "Save"] },
    isStatlineHeader,
    isAligned,
    checkRow: checkEdition,
  },
  readFile: readYakTribe,
  powerLabels: ["Wyrd Powers"],
  statHeadings: ["Psyker", "Wyrd"],
};
