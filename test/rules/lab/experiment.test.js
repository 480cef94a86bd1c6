import { describe, expect, test } from "vitest";
import {
  asNumber,
  chance,
  estimate,
  itemType,
  OUTCOMES,
  refusalOf,
  refuse,
  rollOne,
  valueAt,
} from "../../../src/rules/core";
import { Experiment, lengthsOf, statsOf } from "../../../src/rules/lab";
import { variantsOf } from "../../../src/rules/lab/matchup";
import { Tally } from "../../../src/rules/lab/findings";
import { ruleSets } from "../../../src/rules/rule-sets";
import { loadPack } from "../../../tools/packs/load";
import { unworded, wording } from "../support/words";

function frozen(value) {
  if (typeof value === "object" && value) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** A rule set's sample actors, frozen so that any change to one throws. */
async function labOf(rules) {
  const kindOf = (type) => Object.keys(rules.items).find((kind) => itemType(rules.id, kind) === type);
  const asItem = ({ _id, name, type, system }) => ({ id: _id, name, kind: kindOf(type), state: system });
  const asFigure = ({ _id, name, system, items }) => ({ id: _id, name, state: system, items: items.map(asItem) });
  const figures = frozen(loadPack(rules.id, "actors").map(asFigure));
  const catalog = frozen(rules.id === "tft" ? [] : loadPack(rules.id, "powers").map(asItem));
  const { studies } = await import(`../../../src/rules/${rules.id}/lab.ts`);
  const named = (name) => figures.find((figure) => figure.name === name);
  const matchup = (id, first, second, power) => ({
    rules,
    study: studies.find((study) => study.id === id),
    first: named(first),
    second: named(second),
    power: named(first).items.find(({ name }) => name === power)?.id ?? "",
    settings: {},
    time: 0,
    catalog,
  });
  return { id: rules.id, studies, figures, matchup };
}

const labs = await Promise.all(ruleSets.map(labOf));
const matchupOf = (rules, ...picks) => labs.find(({ id }) => id === rules).matchup(...picks);

function finished(matchup, options) {
  const experiment = new Experiment(matchup, { stat: "", trials: 400, seed: 1, ...options });
  while (experiment.advance());
  return experiment;
}

describe.each(labs)("$id", ({ id, studies, figures, matchup }) => {
  const boutsOf = (study) =>
    figures.flatMap((first) => {
      const powers = study.power ? first.items.filter(({ kind }) => kind === study.power) : [{}];
      return figures.flatMap((second) => powers.map(({ name }) => matchup(study.id, first.name, second.name, name)));
    });

  test.each(studies)("$id answers or refuses in words for every pair of samples, and changes neither", (study) => {
    const points = boutsOf(study).map((each, seed) => finished(each, { trials: 2, seed }).own);
    for (const { refused, finding } of points) {
      if (refused) expect(unworded(refused)).toEqual([]);
      else expect(OUTCOMES.reduce((all, each) => all + finding.outcomes[each].share, 0)).toBeCloseTo(1);
    }
    expect(points.filter(({ finding }) => finding).length).toBeGreaterThan(points.length / 3);
  });

  test.each(studies)("$id has its words, and can vary each of its stats", (study) => {
    expect(wording(`${id}.lab.${study.id}`)).toMatchObject({ name: expect.any(String), hint: expect.any(String) });
    for (const stat of study.stats) {
      expect(wording(`${id}.fields.${stat}`), stat).toBeDefined();
      const able = boutsOf(study).filter(({ first }) => statsOf(study, first).includes(stat));
      expect(
        able.slice(0, 200).some((each) => variantsOf(each, stat).length >= 5),
        stat,
      ).toBe(true);
    }
  });
});

describe("an experiment", () => {
  const duel = matchupOf("netepic", "duel", "Librarian", "Weirdboy");
  const findings = (options) => finished(duel, { stat: "mastery", trials: 60, ...options }).curve.map((p) => p.finding);

  test("repeats with its seed, and differs with another", () => {
    expect(findings()).toEqual(findings());
    expect(findings({ seed: 2 })).not.toEqual(findings());
  });

  test("is exact where the study is, and its trials then agree within their error", () => {
    const matchup = matchupOf("sw", "combat", "Ysolde Marrow", "Brother Odo");
    const { finding, tally } = finished(matchup).own;
    const played = tally.finding();
    expect([finding.trials, played.trials]).toEqual([0, 400]);
    expect(asNumber(finding.outcomes.first.exact)).toBeGreaterThan(played.outcomes.first.low);
    expect(asNumber(finding.outcomes.first.exact)).toBeLessThan(played.outcomes.first.high);
    expect(Math.abs(finding.rounds.mean - played.rounds.mean)).toBeLessThan(played.rounds.error);
  });

  test("plays no trial when an exact answer says it all", () => {
    const { curve } = finished(matchupOf("netepic", "contest", "Librarian", "Weirdboy"), { stat: "mastery" });
    expect(curve.map(({ tally }) => tally.trials)).toEqual(curve.map(() => 0));
    const wins = curve.map(({ finding }) => finding.outcomes.first.share);
    expect(wins.at(-1)).toBeGreaterThan(wins[0]);
  });

  test("gives twins even chances", () => {
    const { outcomes } = finished(matchupOf("sw", "combat", "Brother Odo", "Brother Odo"), { trials: 2 }).own.finding;
    expect(outcomes.first.exact).toEqual(outcomes.second.exact);
    expect(outcomes.first.share).toBeGreaterThan(0.2);
  });

  test("has a whole curve when cut short, and progress that ends at 1", () => {
    const experiment = new Experiment(duel, { stat: "mastery", trials: 200, seed: 1 });
    while (experiment.progress < 0.2) experiment.advance();
    expect(experiment.done).toBe(false);
    expect(experiment.curve.every(({ finding }) => finding?.trials > 1)).toBe(true);
    while (experiment.advance());
    expect([experiment.progress, experiment.own.finding.trials]).toEqual([1, 200]);
  });

  test("keeps a refusal instead of a finding, even one that few trials meet", () => {
    const study = {
      stats: [],
      *trial() {
        if ((yield* rollOne(20)) === 1) refuse("refusal.noItem");
        return { outcome: "first", rounds: 1, harmed: false };
      },
    };
    expect(finished({ ...duel, study }).own).toMatchObject({ refused: { key: "refusal.noItem" }, finding: null });
  });

  test.each([0, 1.5, 100_001])("refuses %s trials", (trials) => {
    expect(refusalOf(() => finished(duel, { trials })).reason.data.field).toBe("trials");
  });
});

describe("a stat", () => {
  const varied = (matchup, stat, path) =>
    variantsOf(matchup, stat).map(({ matchup }) => valueAt(matchup.first.state, path));

  test("keeps to its limits, and takes along what follows from it", () => {
    const matchup = matchupOf("necromunda", "duel", "Dredge", "Orla Vane");
    expect(varied(matchup, "mastery", "mastery")).toEqual([0, 1, 2, 3, 4, 5, 6]);
    expect(varied(matchup, "mastery", "pool.value")).toEqual([0, 3, 4, 5, 6, 7, 8]);
  });

  test("that is a full gauge stays full", () => {
    const matchup = matchupOf("tft", "duel", "Ilvane Marsh", "Wren Tallow");
    expect(varied(matchup, "st.value", "st.max")).toEqual(varied(matchup, "st.value", "st.value"));
    expect(varied(matchup, "st.value", "st.max")).toHaveLength(7);
  });
});

describe("an error", () => {
  test("is Wilson's", () => {
    expect(estimate(50, 100)).toMatchObject({ low: expect.closeTo(0.4038, 4), high: expect.closeTo(0.5962, 4) });
    expect(estimate(0, 100)).toMatchObject({ low: 0, high: expect.closeTo(0.037, 3) });
  });

  test("covers a true chance of 1 in 6 about 19 times in 20", () => {
    const study = {
      stats: [],
      *trial() {
        return { outcome: (yield* rollOne(6)) === 6 ? "first" : "second", rounds: 1, harmed: false };
      },
    };
    const truth = asNumber(chance(1, 6));
    const matchup = { ...matchupOf("netepic", "duel", "Ork Boyz", "Weirdboy"), study };
    const runs = Array.from({ length: 300 }, (_, seed) => finished(matchup, { trials: 100, seed }).own.finding);
    const covered = runs.filter(({ outcomes: { first } }) => first.low < truth && truth < first.high).length;
    expect(covered).toBeGreaterThan(270);
    expect(covered).toBeLessThan(298);
  });
});

test("lengths fall into equal bands that leave none out", () => {
  const tally = new Tally();
  for (const rounds of [2, 3, 3, 12]) tally.add({ outcome: "first", rounds, harmed: false });
  expect(lengthsOf(tally, 4)).toEqual([
    { from: 2, to: 4, share: 0.75 },
    { from: 5, to: 7, share: 0 },
    { from: 8, to: 10, share: 0 },
    { from: 11, to: 12, share: 0.25 },
  ]);
});
