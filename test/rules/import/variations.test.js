// Changes that leave a text's meaning alone, singly and together, on every sample.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { pasted, read, samples } from "./support.js";

const eachLine = (change) => (text) =>
  text
    .split("\n")
    .map((line, at) => line && change(line, at))
    .join("\n");

const LABELS =
  /\b(?:M|WS|BS|Ld|Wil|Int|HD|HP|Save|Str|Wis|ST|DX|adjDX|IQ|MA|PSI|Pool|DEX\w*|MIND|Mastery|Level|Special|Powers|modes|Possibilities|willpower|Talents|Name|Status|name|skills|ws|gangers)\b/g;

const anywhere = {
  "lower-case labels": (text) => text.replace(LABELS, (label) => label.toLowerCase()),
  "upper-case labels": (text) => text.replace(LABELS, (label) => label.toUpperCase()),
  "blank lines": (text) => `\n\n${text.replaceAll("\n", "\n\n")}`,
  "indents and trailing spaces": eachLine((line) => `   ${line}  `),
  "indents by tab": eachLine((line) => `\t${line}`),
  "several spaces": (text) => text.replaceAll(" ", "   "),
  "non-breaking spaces": (text) => text.replaceAll(" ", "\u00a0"),
  "no final newline": (text) => text.trimEnd(),
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "a byte-order mark": (text) => `\ufeff${text}`,
};

const PROSE = "Strength in numbers is their way, and all have ST 12, DX 10 at level 3.\nSave the rest: they flee.";

const inText = {
  "colons after labels": (text) =>
    text.replace(/\b(HD|HP|Save|Wis|ST|DX|IQ|Pool|DEX|DEXTERITY|MIND|willpower) (?=\d)/g, "$1: "),
  "no colons after labels": (text) => text.replace(/\b(Level|Possibilities|Dice|Throw|Points):/g, "$1"),
  "notes after powers": (text) =>
    text.replace(/(Assail|Telepathy|Empathy|Infernate|Precognition)/g, "$1 (Basic, 2; IQ 3)"),
  "semicolons between powers": eachLine((line) => line.replace(/(?<=(?:Powers|modes):.*),(?![^(]*\))/g, ";")),
  "full stops after powers": eachLine((line) => (/(?:Powers|modes):.*[^.]$/.test(line) ? `${line}.` : line)),
  "notes with numbers": (text) =>
    text.replace(/(\n\n|\n$)/g, "\nNotes: was IQ 3, Pool 4, HP 2; Mastery 4, Strength 1, Telepathy$1"),
  "prose between": (text) => text.replaceAll("\n\n", `\n\n${PROSE}\n\nThe Others\n\n`),
  "a title": (text) => `Friends and Foes\n${text}`,
  "prose before": (text) => `${PROSE}\n\n${text}`,
  hyphenation: (text) => text.replace(/\b(Tele|Precog|Psy|Infer|Har|Mur|Ilsa|manipu|Possi)(?=\p{Ll}{3})/gu, "$1-\n"),
  "page numbers": eachLine((line, at) => (at % 2 ? `Page ${at}\n${line}` : line)),
  bold: (text) => text.replace(/^([\w ,.()]+:)/gm, "**$1**").replace(/\b(ST|HD|MIND|WS)\b/g, "**$1**"),
  headings: (text) => text.replace(/^(Mother|Dob|Ysolde|Dockside|Dr\.)/gm, "## $1"),
  bullets: (text) => text.replace(/^(?=[\w *]+:|ST |[A-Z]{4})(?!Save|\p{Ll})/gmu, "- "),
};

const same = ({ expected }, text) => expect(read(text).characters, text).toEqual(expected);

describe.each(samples)("$name", (sample) => {
  const changes = Object.entries(pasted.includes(sample) ? { ...inText, ...anywhere } : anywhere);

  test("as it is", () => same(sample, sample.text));
  test.each(changes)("with %s", (_, change) => same(sample, change(sample.text)));

  test("with any of those together", () => {
    const together = fc.property(fc.subarray(changes, { maxLength: 6 }), (chosen) => {
      // A blank line ends a word, so it can't go inside a hyphenated one.
      fc.pre(chosen.filter(([name]) => ["hyphenation", "blank lines"].includes(name)).length < 2);
      same(
        sample,
        chosen.reduce((text, [, change]) => change(text), sample.text),
      );
    });
    fc.assert(together, { seed: 1, numRuns: 40 });
  });
});

describe.each(pasted)("$name", (sample) => {
  test("wrapped to a page", () => {
    for (let width = 24; width <= 90; width += 3) {
      const wrap = eachLine((line) => line.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, "g"), "$1\n"));
      same(sample, wrap(sample.text));
    }
  });

  test("wrapped at any one space after the first name", () => {
    const afterName = sample.expected[0].name.length;
    for (const { index } of [...sample.text.matchAll(/[ ]/g)].filter(({ index }) => index >= afterName)) {
      same(sample, `${sample.text.slice(0, index)}\n${sample.text.slice(index + 1)}`);
    }
  });

  test("with no blank lines between characters", () => same(sample, sample.text.replaceAll("\n\n", "\n")));
});

test.each(["\n", ""])("every form in one text, in either order, with %j between", (gap) => {
  const forms = samples.filter(({ name }) => !name.endsWith(".json"));
  for (const order of [forms, forms.toReversed()]) {
    same({ expected: order.flatMap(({ expected }) => expected) }, order.map(({ text }) => text).join(gap));
  }
});
