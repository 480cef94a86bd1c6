import { describe, expect, test } from "vitest";
import { brief, read, sample } from "./support.js";

const reads = (rows) => test.each(rows)("%j", (text, ...expected) => expect(brief(text)).toEqual(expected));

describe("a monster", () => {
  const ghoul = (stats, ...powers) => ["Ghoul", stats, ...powers];
  reads([
    [
      "Ghoul: Dex 9; HD 2\nSpirit: HD 3\nLevel 3 Fighter: HP 9",
      ghoul({ dexterity: 9, level: 2 }),
      ["Spirit", { level: 3 }],
      ["Level 3 Fighter", { hitPoints: 9 }],
    ],
    ["Ghoul\nMove: 9\nLair: cave, fen\nHit Dice: 2\nSpecial: Empathy\nThey hunt", ghoul({ level: 2 }, "Empathy")],
    [
      "Ghoul: HD 2; Special: Empathy: 3/day, Telepathy 60'\nRat: AC 5; Atk bite",
      ghoul({ level: 2 }, "Empathy", "Telepathy"),
      ["Rat", {}],
    ],
    ["Ghoul: HD 2\nThe ghoul lurks in tombs. It has 3 hit points left, save 12.", ghoul({ level: 2 })],
    ["Ghoul: HD 1-1", ghoul({ level: 1 })],
    ["Ghoul: HD 1/2; HP 14, 11, 9; Save 14 (12 vs. poison)", ghoul({ level: 0, hitPoints: 14, save: 14 })],
    ["Ghoul (x3): HD 3 (14 hp), AC 6[13], Wis 15 (+1), SV 9", ghoul({ level: 3, hitPoints: 14, wisdom: 15, save: 9 })],
    ["Ghoul (2d6): HD 3; 14 hp", ghoul({ level: 3, hitPoints: 14 })],
    ["Ghoul (MU5): AC 9; Wis 15", ghoul({ level: 5, wisdom: 15 })],
    ["Ghoul (Magic-User 12) (2): HP 9", ghoul({ level: 12, hitPoints: 9 })],
    ["Ghoul: Special: Telepathy, level drain, Save 13, AL C, HD 2", ghoul({ save: 13, level: 2 }, "Telepathy")],
    ["Ghoul: Powers: Mind Lash; Empathy; AC 5; Atk bite; Move 9; HD 2", ghoul({ level: 2 }, "Mind Lash", "Empathy")],
    ["Ghoul: Psychic Powers: Empathy, Atk bite, HD 2, AL N, CL/XP 2/30", ghoul({ level: 2 }, "Empathy")],
    ["Ghoul: Dex 9, Str 12, Level 2, HP 5", ghoul({ dexterity: 9, strength: 12, level: 2, hitPoints: 5 })],
    ["Ghoul: HD 2; Atk touch, strength drain, save 12 or die; Save 16", ghoul({ level: 2, save: 16 })],
    ["Ghoul: HD 2; HP -; Save —; Wis; Con 9", ghoul({ level: 2, constitution: 9 })],
    ["Ghoul: HD 2; HP; AC 5; Save\nAL C", ghoul({ level: 2 })],
    ["Ghoul: HD 2; Special: Telepathy 3/day, Empathy at will", ghoul({ level: 2 }, "Telepathy", "Empathy")],
    ["Ghoul: HD 2; Special: immune to\nTelepathy, resists Mind Control", ghoul({ level: 2 })],
    ["Ghoul: HD 2; Special: Telepathy and Empathy; Powers: Empathy", ghoul({ level: 2 }, "Telepathy", "Empathy")],
    ["Ghoul: HD 2; Special: Telepathy\nIt hunts by night, Empathy, and smell.", ghoul({ level: 2 }, "Telepathy")],
    ["Ghoul: HD 2; Special: none.\nIt fears light, Empathy, and salt.", ghoul({ level: 2 })],
    ["Ghoul (MU3): HP 9; Spells: Sleep, Telekinesis, Level 2", ghoul({ level: 3, hitPoints: 9 })],
    ["Ghoul: HD 2\nMount: HD 3; HP 12\nGear: belt; Str 18", ghoul({ level: 2 })],
    ["Ghoul: HD 2; HP 2d8\nRat: HD 1", ["Rat", { level: 1 }], ["Ghoul", "notNumber HP 2d8"]],
    ["Ghoul: HD 2, Atk bite, Save high, AL C", ["Ghoul", "notNumber Save high"]],
    ["Ghoul: HD many; Save 3", ["Ghoul", "notNumber HD many"]],
    ["Ghoul: HD 2; Special: none; Wis high", ["Ghoul", "notNumber Wis high"]],
    [
      "Monsters\nChapter 2: Level 3\nGhoul: HD 2\n\nLevel 4\n\nSave Eater: HD 1",
      ghoul({ level: 2 }),
      ["Save Eater", { level: 1 }],
    ],
    ['Zoë O’Hara & "Kin": HD 1', ['Zoë O’Hara & "Kin"', { level: 1 }]],
    [
      "Ghoul\nHit Dice: 3\nArmor Class: 5\nAttacks: bite\nSaving Throw: 14\nSpecial: Telepathy, Mind\nControl\nMove: 9\nHit Points: 7\nMoth, Giant (3)\nArmor Class: 7\nLair: cave\nHit Dice: 1\nSpecial:\nEmpathy\nflies",
      ghoul({ level: 3, save: 14, hitPoints: 7 }, "Telepathy", "Mind Control"),
      ["Moth, Giant", { level: 1 }, "Empathy"],
    ],
    [
      "# Ghoul\n\n- **Hit Dice:** 3\n\n- **Hit Points:**\n\n- **Saving Throw:** 14\n\nRat:\n\nHD 1\n\nSave 18",
      ghoul({ level: 3, save: 14 }),
      ["Rat", { level: 1, save: 18 }],
    ],
    [
      "Ghoul\nHit Dice: 3\nSpecial: none\n\nRat\nHit Dice: special\nMove: 3",
      ghoul({ level: 3 }),
      ["Rat", "notNumber Hit Dice special"],
    ],
    [
      "Ghoul\nAlignment: Chaos\nAttacks: bite\nHit Dice: 3\nRat\nAlignment: Law\nSaving Throw: 18\nHit Dice: 1",
      ghoul({ level: 3 }),
      ["Rat", { save: 18, level: 1 }],
    ],
  ]);
});

describe("a figure", () => {
  const ana = (stats, ...powers) => ["Ana", { st: 9, ...stats }, ...powers];
  reads([
    ["Ana ST9 IQ14 DX12(10) MA10 (8) PSI13", ana({ iq: 14, dx: 12, adjDx: 10, ma: 10, psi: 13 })],
    ["Ana, elf: st: 9; adj DX 10; dx: 12; Psychic pool 7", ana({ adjDx: 10, dx: 12, pool: 7 })],
    ["Ana\nST 9 (7), DX –, IQ, MA 10", ana({ ma: 10 })],
    ["Ana\nST 9 DX IQ 8 MA -\nPool: 4", ana({ iq: 8, pool: 4 })],
    [
      "Bo, Human; XP 200\nST 8, DX 8\nNotes: once a month, in her\nwolf form ST 24, DX 9, IQ 5\n\nAna: ST 9",
      ["Bo", { st: 8, dx: 8 }],
      ana({}),
    ],
    ["Ana: ST 9, DX 9. Attack modes: Stab, Burn. Weapon: club.", ana({ dx: 9 }, "Stab", "Burn")],
    ["Ana: ST -, DX 9", ["Ana", { dx: 9 }]],
    ["Ana: ST, DX 9", ["Ana", { dx: 9 }]],
    ["St. Ana: ST 9, DX 9", ["St. Ana", { st: 9, dx: 9 }]],
    ["Ma Pool: ST 9, DX 9", ["Ma Pool", { st: 9, dx: 9 }]],
    [
      "Ana: ST 9, DX 9\nMount: ST 24, DX 12, IQ 5\nPowers: Psi Blast, Pool Drain",
      ana({ dx: 9 }, "Psi Blast", "Pool Drain"),
    ],
    ["Ana: ST 9, DX 9\nNotes: as a wolf,\nST 24, DX 12, IQ 5\nWeapon: club (ST 12, MA 2)", ana({ dx: 9 })],
    ["Ana: ST 9, DX 9\nDefense modes: Mask Mind; Psionics: none\nAttack modes: —", ana({ dx: 9 }, "Mask Mind")],
    ["Ana: ST 9, DX 9, Attack modes: Stab Talents: Knife", ana({ dx: 9 }, "Stab")],
    ["Ana: ST 9 DX high IQ 9", ["Ana", "notNumber DX high"]],
    ["Ana: ST 3d6, DX 9", ["Ana", "notNumber ST 3d6"]],
    ["Ana: ST very high, DX 9", ["Ana", "notNumber ST very high"]],
    ["ST 9, DX 9", ["", "noName"]],
  ]);
});

describe("a Torg block", () => {
  const head = "Ana: DEX 8, PER 10, MIN 11";
  const ana = (stats, ...powers) => ["Ana", { dexterity: 8, perception: 10, mind: 11, ...stats }, ...powers];
  reads([
    [
      `${head}\nSkills: willpower +2, psionic manipulation +3, psionic resistance +1`,
      ana({ willpower: 13, psionicManipulation: 13, psionicResistance: 12 }),
    ],
    [`${head}\nPossibilities: none (Ord)`, ana({ possibilities: 0 })],
    [
      `${head}\nPowers: Mind Control, Spirit Walk\nPossibilities 3`,
      ana({ possibilities: 3 }, "Mind Control", "Spirit Walk"),
    ],
    [`${head}\nSkills: mind control 12, spirit medium 9, feat of strength 7`, ana({})],
    [`${head}\nEquipment: sword, STR+5, amulet of\nwillpower +2 charms`, ana({})],
    [
      "Ana, Agent\nDexterity 8 dodge 9\nSTRENGTH\nLifting 9\nPerception 10: find 11\nMind 11 (12) Willpower +1\nSpirit -",
      ["Ana, Agent", ana({ willpower: 12 })[1]],
    ],
    [`${head}, SPI high`, ["Ana", "notNumber SPI high"]],
    ["Ana\nDEXTERITY high\nDodge 9\nMIND 9", ["Ana", "notNumber DEXTERITY high"]],
    [`${head}\nPossibilities: lots`, ["Ana", "notNumber Possibilities lots"]],
    ["Ana: DEX 8, PER 9\nSkills: willpower +2", ["Ana", "noAttribute willpower"]],
  ]);
});

describe("a NetEpic line", () => {
  reads([
    [
      "Ashen Conclave: Mastery 3; 4 stands; Powers: Purge Daemon",
      ["Ashen Conclave", { mastery: 3, stands: 4 }, "Purge Daemon"],
    ],
    [
      "A: Stands 6, Mastery Level: 2\n3rd Company (Ork): 1 stand",
      ["A", { stands: 6, mastery: 2 }],
      ["3rd Company (Ork)", { stands: 1 }],
    ],
    ["A: Powers: Doom; Guide; 4\nstands; Cost 200; Mastery\n1.", ["A", { stands: 4, mastery: 1 }, "Doom", "Guide"]],
    ["A: Mastery -; 4 stands; Notes: joins 6 stands", ["A", { stands: 4 }]],
    ["A: 2 stands\nB: Powers: Doom", ["A", { stands: 2 }], ["B", {}, "Doom"]],
    ["A: Mastery 3 4 stands", ["A", { mastery: 3, stands: 4 }]],
    [
      "A: Mastery high; 4 stands\nB: Mastery 1; D6 stands",
      ["A", "notNumber Mastery high"],
      ["B", "notNumber stands D6"],
    ],
  ]);
});

describe("a list of powers", () => {
  const powers = (list) => read(`Pell\nM WS BS Wil\n5 4 4 7\nPowers:${list}`).characters[0].powers;
  test.each([
    [" Assail; Levitate (Basic, Continuous).", "Assail", "Levitate"],
    ["\nAssail\nHome Brew\nVisions of\nTorment", "Assail", "Home Brew", "Visions of Torment"],
    [" Assail\nLevitate\nHome Brew", "Assail", "Levitate", "Home Brew"],
    ["\n\n- Home Brew\n\n- Second\n  Sight\n\nThey are feared.", "Home Brew", "Second Sight"],
    [" Home\nBrew", "Home Brew"],
    ["\nHome Brew, Second\nSight", "Home Brew", "Second Sight"],
    [" Tele-\nPage 12\nkinesis, Soul-\nBound", "Telekinesis", "Soul-Bound"],
    [
      " St. Elmo's Fire, Fire and Ice, and Assail. She hides them, mostly.",
      "St. Elmo's Fire",
      "Fire and Ice",
      "Assail",
    ],
    [" Assail\n\nLevitate", "Assail"],
    [" Assail\nSpecial Training: Levitate", "Assail"],
    [" None."],
    [" –"],
    ["\nSkills: Dodge"],
  ])("%j", (list, ...expected) => expect(powers(list)).toEqual(expected));
});

const HEADINGS = "M WS BS S T W I A Ld Cl Wil Int";
const VALUES = '5" 4+ 4+ 3 3 1 4+ 1 7+ 7+ 7+ 7+';
const pell = {
  movement: 5,
  weaponSkill: 4,
  ballisticSkill: 4,
  strength: 3,
  toughness: 3,
  wounds: 1,
  initiative: 4,
  attacks: 1,
  leadership: 7,
  cool: 7,
  willpower: 7,
  intelligence: 7,
};
const without = (stat) => Object.fromEntries(Object.entries(pell).filter(([key]) => key !== stat));

describe.each([
  ["spaces", (row) => row.replaceAll("_", " ")],
  ["tabs", (row) => row.replaceAll(" ", "\t").replaceAll("_", " ")],
  ["pipes", (row) => row.replaceAll(" ", " | ").replaceAll("_", " ")],
  ["a Markdown table", (row, at) => `| ${row.replaceAll(" ", " | ").replaceAll("_", " ")} |${at ? "" : "\n|---|:-:|"}`],
  ["commas", (row) => row.replaceAll(" ", ",").replaceAll("_", " ")],
  ["semicolons", (row) => row.replaceAll(" ", ";").replaceAll("_", " ")],
])("a profile in %s", (style, draw) => {
  const table = (...rows) => rows.map(draw).join("\n");
  const forms = [(headings, values) => table(`Fighter ${headings}`, `Pell ${values}`)];
  if (!["commas", "semicolons"].includes(style))
    forms.push((headings, values) => `Pell (Ganger) - 55 credits\n${table(headings, values)}`);

  test.each([
    [HEADINGS, VALUES, pell],
    [HEADINGS, VALUES.replace(/["+]/g, ""), pell],
    ...["”", "″", "''"].map((mark) => [HEADINGS, VALUES.replace('"', mark), pell]),
    [HEADINGS, VALUES.replace('5"', "-"), without("movement")],
    [HEADINGS, VALUES.replace("4+ 3", "— 3"), without("ballisticSkill")],
    ...(style === "spaces"
      ? []
      : [
          [HEADINGS, VALUES.replace("4+ 3", " 3"), without("ballisticSkill")],
          [HEADINGS, VALUES.slice(0, -2), without("intelligence")],
        ]),
    [`${HEADINGS} Mastery_Level XP Cost Sv`, `${VALUES} 2 6 55 5+`, { ...pell, mastery: 2 }],
    [`${HEADINGS} Sv`, `${VALUES} 5`.replace(/["+]/g, ""), pell],
    [HEADINGS.replace("WS", "Weapon_Skill").replace("Wil", "WILLPOWER"), VALUES, pell],
    [HEADINGS, VALUES.replace('5"', 'D6"'), 'notNumber M D6"'],
    [HEADINGS, VALUES.replace("7+ 7+ 7+ 7+", "7+ 7+ high 7+"), "notNumber Wil high"],
    ["M WS BS S T W I A Ld", "4 3 3 3 3 1 3 1 7", "noWillpower"],
    ["M WS BS S T W I A Sv Ld Cl Wil Int", '5" 4+ 4+ 3 3 1 4 1 6+ 7 7 7 7', "higherIsBetter"],
    [HEADINGS, VALUES.replace("3 3", "3"), "counts 11 12"],
    [HEADINGS, `${VALUES} 7+`, "counts 13 12"],
    [`${HEADINGS} XP`, `${VALUES.replace("3 3", "3")} 6`, "counts 12 13"],
    [HEADINGS, VALUES.replaceAll(" ", ""), "runTogether"],
  ])("%s over %s", (headings, values, expected) => {
    for (const form of forms)
      expect(brief(form(headings, values)), form(headings, values)).toEqual([["Pell", expected]]);
  });

  test("with a Powers line between rows", () => {
    const text = `${table(`Name ${HEADINGS}`, `Pell ${VALUES}`)}\nPowers: Assail, Psychic\nWard\nMastery 2\n${draw(`Pell ${VALUES}`, 1)}`;
    expect(brief(text)).toEqual([
      ["Pell", { ...pell, mastery: 2 }, "Assail", "Psychic Ward"],
      ["Pell", pell],
    ]);
  });

  if (forms.length === 1) return;
  test("in two halves", () => {
    const text = `Pell\n${table("M WS BS S T W I A", '5" 4+ 4+ 3 3 1 4+ 1')}\n\n${table("Ld Cl Wil Int Mastery", "7+ 7+ 7+ 7+ 1")}\nWyrd Powers: Assail`;
    expect(brief(text)).toEqual([["Pell", { ...pell, mastery: 1 }, "Assail"]]);
  });
});

describe("a statline", () => {
  reads([
    [`Pell\nMWSBSSTWIALdClWilInt\n${VALUES.replaceAll(" ", "")}`, ["Pell", "runTogether"]],
    [
      `Pell 55 cr\nM WS BS S T W\nI A Ld Cl Wil Int\n5" 4+ 4+ 3 3 1\n4+ 1 7+ 7+ 7+ 7+\nPsyker: Mastery Level 1`,
      ["Pell", { ...pell, mastery: 1 }],
    ],
    [`Pell\n${HEADINGS}\nPowers: Assail\n${HEADINGS}\n${VALUES}`, ["Pell", "counts 0 12"], ["", "noName"]],
    [`Pell\n${HEADINGS}\n${VALUES}\nMastery: high`, ["Pell", "notNumber Mastery high"]],
    [`- Unit 7\n- ${HEADINGS}\n- ${VALUES}\n- Psychic Mastery Level: 1`, ["Unit 7", { ...pell, mastery: 1 }]],
  ]);
});

describe("a roster", () => {
  const [head, row] = [HEADINGS, VALUES.replace('5"', '"5"""')].map((text) => text.replaceAll(" ", ";"));
  reads([
    [
      `sep=;\nMy gang;;;\n;;;\nPsychic Powers;Status;${head};Notes;Name\n"Assail\nHome Brew; Ware";;${row};"a;\nHD 3";"Pell; Jr"\n;;;\n;DEAD;${row};;Old`,
      ["Pell; Jr", pell, "Assail", "Home Brew", "Ware"],
      ["Old", "dead"],
    ],
    [`Name;${head};Mastery;Powers\n"Wick" Pell;${row}\n;${row};;`, ['"Wick" Pell', pell], ["", "noName"]],
    [`Name;${head};Cost\nPell;${row};55\nTotal;;;;;;;;;;;;;55`, ["Pell", pell], ["Total", "total"]],
    [`${head}\n${row}`, ["", "noName"]],
    [`Name;${head};Cost\nCrate;;;;;;;;;;;;;5`, ["Crate", "noStats"]],
    [
      `Name;${head};Powers\n\u001b[32mPell\u001b[0m;${row.replace("3", "３")};"Levitate (Basic,\nContinuous)"`,
      ["Pell", pell, "Levitate"],
    ],
    [`${head};Name\n${row};Pell\n${row};Nell`, ["Pell", pell], ["Nell", pell]],
    [
      "Name,Rule set,ST,DX\nAna,TFT,9,\nBo,gurps,9,9",
      ["Ana", { st: 9 }],
      ["Bo", "noRuleSet gurps necromunda,sw,tft,torg,netepic"],
    ],
  ]);
});

describe("a YakTribe gang", () => {
  const gang = (fighter) =>
    JSON.stringify({ extra: 1, gangers: [{ name: "Pell", wil: 7, skills: null, notes: null, ...fighter }] });
  reads([
    [gang({ ws: 0, bs: "0", intelligence: 8, m: null }), ["Pell", { willpower: 7, intelligence: 8 }]],
    [gang({ name: "Ren&eacute; &amp;amp; &#039;R&D&quot;" }), ["René &amp; 'R&D\"", { willpower: 7 }]],
    [
      gang({ skills: ["Psyker (Mastery Level 3)", "Raw Power", "Possess"], notes: "Assail" }),
      ["Pell", { willpower: 7, mastery: 3 }, "Possess"],
    ],
    [`// Saved on Friday\n${gang({})}`, ["Pell", { willpower: 7 }]],
    [gang({ m: "D6" }), ["Pell", "notNumber m D6"]],
  ]);

  test("names the dead", () => expect(brief(sample("yaktribe").text).at(-1)).toEqual(["Lank Jessop", "dead"]));
});

test.each([
  [" \n", "empty"],
  ["[Chapter 1]\nIt was a dark night: the save failed.", "nobody"],
  [sample("yaktribe").text.slice(0, 900), "badJson"],
  ['{"name": "psionics"}', "noGang"],
])("refusal %#", (text, reason) => expect(() => read(text)).toThrow(`import.refusal.${reason}`));
