import { comesFirst, firstStatEnd, textAhead, type StartFinder } from "../../import/character-start";
import { isField } from "../../import/names";
import { anyLabel, caseless, WORD_START } from "../../import/patterns";
import { statAt } from "../../import/stat-fields";
import type { Vocabulary } from "../../import/vocabulary";

const stats = {
  dexterity: { labels: ["Dexterity", "DEX"] },
  strength: { labels: ["Strength", "STR"] },
  toughness: { labels: ["Toughness", "TOU"] },
  perception: { labels: ["Perception", "PER"] },
  mind: { labels: ["Mind", "MIN"] },
  charisma: { labels: ["Charisma", "CHA"] },
  spirit: { labels: ["Spirit", "SPI"] },
  possibilities: { labels: ["Possibilities"], noneIsZero: true },
  psionicManipulation: { labels: ["Psionic manipulation"], addsTo: "perception" },
  psionicResistance: { labels: ["Psionic resistance"], addsTo: "mind" },
  willpower: { labels: ["Willpower"], addsTo: "mind" },
};

const DEXTERITY = caseless(WORD_START + anyLabel(stats.dexterity.labels), "g");
/** Other games have a Dexterity, a Strength and a Charisma too. */
const OWN_ATTRIBUTES = ["toughness", "perception", "mind", "spirit"];

/** A character starts at its Dexterity. */
const attributesStart: StartFinder = (place, grammar) => {
  for (const { index } of [...place.text.matchAll(DEXTERITY)].slice(0, 2)) {
    const before = place.text.slice(0, index);
    if (/[:;,] \S/.test(before) && isField(grammar.reader.labels, before)) return undefined;
    if (!statAt(grammar, textAhead(place, 2, index), 0)) continue;
    const block = `Dex${textAhead(place, 24, index).split(DEXTERITY, 2)[1]}`;
    if (comesFirst(grammar, firstStatEnd(grammar, OWN_ATTRIBUTES, block), block)) return { column: index };
  }
  return undefined;
};

export const vocabulary: Vocabulary = {
  stats,
  starts: { stats: attributesStart },
  precedence: 4,
  nameIn: (words) => words.trim().replace(/ ?[:,]$| [-–—]$/, ""),
  skillLabels: ["Skills", "Skill"],
  noteLabels: ["Natural Tools", "Possibility Potential"],
  labelsUsedAsNames: ["Spirit", "Mind"],
};
