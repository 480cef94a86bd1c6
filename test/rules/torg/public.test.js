import { expect, test } from "vitest";
import { torgRules } from "../../../src/rules";
import { buildOf, powerOf, psychic, sandboxWith } from "./support";

test("the library's ledgers give and take a power's stats as `figures`", () => {
  const options = [{ type: "share" }];
  const ledgers = ["ledgerOf", "assess", "legalLedger"].map((name) => torgRules[name](buildOf(options), psychic));
  const power = powerOf(options, {}, { axiom: null });
  for (const ledger of [...ledgers, torgRules.planOf(sandboxWith([]).ada(), power)]) {
    expect(ledger.figures).toMatchObject({ difficulty: 19, rangeMetres: 13 });
    expect(torgRules.cautionsOf(ledger)).toEqual([{ key: "torg.caution.share" }]);
  }
});
