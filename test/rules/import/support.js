import { readFileSync } from "node:fs";
import { readCharacters } from "../../../src/rules/import";
import { readerOf } from "../../../src/rules/import/grammar";
import { newWorld } from "../../../tools/read/world";

const fixture = (name) => readFileSync(new URL(`../../fixtures/inputs/${name}`, import.meta.url), "utf8");

export const samples = [
  "necromunda-statline.txt",
  "sw-monsters.txt",
  "tft-figures.txt",
  "torg-statblock.txt",
  "sw-blocks.txt",
  "netepic-units.txt",
  "torg-lines.txt",
  "necromunda-halves.txt",
  "necromunda-roster.csv",
  "necromunda-yaktribe.json",
].map((name) => ({ name, text: fixture(name), expected: JSON.parse(fixture(name.replace(/\.\w+$/, ".expect.json"))) }));

export const pasted = samples.filter(({ name }) => name.endsWith(".txt"));
export const sample = (part) => samples.find(({ name }) => name.includes(part));

const known = {
  necromunda: [
    "Assail",
    "Levitate",
    "Machine Curse",
    "Psychic Ward",
    "Telekinesis",
    "Visions of Torment",
    "Ware / Possess",
  ],
  sw: ["Empathy", "Mind Control", "Telekinesis", "Telepathy"],
};

export const world = await newWorld();
export const vocabularies = Object.fromEntries(world.map(({ rules, imports }) => [rules.id, imports.vocabulary]));

const reader = readerOf(
  Object.entries(vocabularies).map(([id, vocabulary]) => ({ id, vocabulary, powerNames: known[id] ?? [] })),
);
export const read = (text) => readCharacters(reader, text);

/** A reading in brief: `[name, stats, ...powers]` for each character, then `[name, reason]` for each left out. */
export function brief(text) {
  const { characters, leftOut } = read(text);
  return [
    ...characters.map(({ name, stats, powers }) => [name, stats, ...powers]),
    ...leftOut.map(({ name, reason }) => [
      name,
      [reason.key.split(".").at(-1), ...Object.values(reason.data ?? {})].join(" "),
    ]),
  ];
}
