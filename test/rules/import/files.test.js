import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { refusalOf } from "../../../src/rules/core/refusal";
import { decode, writeRoster } from "../../../src/rules/import";
import { rowAt } from "../../../src/rules/import/csv";
import { read, samples, vocabularies } from "./support.js";

const text = "Zoë’s “Kin” – 5";
test.each([
  ["UTF-8", Buffer.from(`\ufeff${text}`)],
  ["UTF-16LE", Buffer.from(`\ufeff${text}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["UTF-16 with no mark", Buffer.from(text, "utf16le")],
  ["Windows-1252", Buffer.from("Zo\xeb\x92s \x93Kin\x94 \x96 5", "latin1")],
])("a file in %s", (_, bytes) => expect(decode(bytes)).toBe(text));

describe("the limits", () => {
  test("are 5 MB", () => {
    expect(() => decode(new Uint8Array(5 * 2 ** 20 + 1))).toThrow("tooLarge");
    expect(() => read("x".repeat(5 * 2 ** 20 + 1))).toThrow("tooLarge");
  });

  test("and 5,000 characters", () => {
    expect(read("Rat: HD 1\n".repeat(5000)).characters).toHaveLength(5000);
    expect(() => read("Rat: HD 1\n".repeat(5001))).toThrow("tooMany");
  });
});

describe("any text is read or refused", () => {
  const survives = (text) => {
    let characters = [];
    const refusal = refusalOf(() => ({ characters } = read(text)));
    if (refusal) expect(refusal.reason.key).toMatch(/^import\.refusal\./);
    for (const { name, ruleset, stats, powers } of characters) {
      expect([name, ...powers]).not.toContain("");
      expect(Object.keys(vocabularies[ruleset].stats)).toEqual(expect.arrayContaining(Object.keys(stats)));
      expect(Object.values(stats).every(Number.isInteger)).toBe(true);
    }
  };

  test("damaged samples", () => {
    const scraps = fc.oneof(
      fc.string({ unit: "binary", maxLength: 4 }),
      fc.constantFrom(...'\n\t|"(),;:-', "ST 9", "__proto__", "Powers:"),
    );
    const edits = fc.array(fc.tuple(fc.nat(4000), fc.nat(30), scraps), { maxLength: 8 });
    const damaged = fc.property(fc.constantFrom(...samples), edits, ({ text }, edits) => {
      survives(
        edits.reduce(
          (all, [at, cut, put]) => all.slice(0, at % text.length) + put + all.slice((at % text.length) + cut),
          text,
        ),
      );
    });
    fc.assert(damaged, { seed: 1, numRuns: 800 });
  });

  // At this length, a pattern that starts over at each character would run into the test's time limit.
  test.each([" ", "(", '"', "1", "*a ", "a-\n", ","])("a long run of %j", (scrap) => {
    survives(`Rat: HD 1; Powers: ${scrap.repeat(100_000 / scrap.length)}x`);
    survives(`Name,M,WS,BS,Wil,Powers\nPell,1,2,3,4,${scrap.repeat(100_000 / scrap.length)}x`);
  });
});

describe("an export", () => {
  const words = fc
    .string({
      unit: fc.constantFrom(..."aZé9 =+-@'\",;:|()*.\\&<", "none", " and ", "Page 1"),
      minLength: 1,
      maxLength: 10,
    })
    .map((text) => text.replace(/ +/g, " ").trim())
    .filter(Boolean);
  const rosters = fc.constantFrom(...Object.keys(vocabularies)).chain((ruleset) => {
    const stats = Object.fromEntries(
      Object.keys(vocabularies[ruleset].stats).map((stat) => [stat, fc.integer({ min: -5, max: 2000 })]),
    );
    const character = {
      name: words,
      ruleset: fc.constant(ruleset),
      stats: fc.record(stats, { requiredKeys: [] }),
      powers: fc.array(words, { maxLength: 3 }),
    };
    return fc.array(fc.record(character), { minLength: 1, maxLength: 3 });
  });

  test("reads back the same, and has no cell that a spreadsheet would run", () => {
    const roundTrip = fc.property(rosters, (characters) => {
      const csv = writeRoster(vocabularies[characters[0].ruleset], characters);
      expect(read(csv)).toEqual({ characters, leftOut: [] });
      const plain = csv.replaceAll("\r", "");
      for (let row = { next: 0 }; row.next < plain.length;) {
        row = rowAt(plain, row.next, ",");
        expect(row.cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
      }
    });
    fc.assert(roundTrip, { seed: 1, numRuns: 400 });
  });
});
