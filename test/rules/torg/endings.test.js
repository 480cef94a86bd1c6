import { describe, expect, test } from "vitest";
import { actionStart, answerStart, asNumber, asStored, Forecasting, knownTable } from "../../../src/rules/core";
import { oddsOf, sidesIn } from "../../../src/rules/core";
import { endings } from "../../../src/rules/torg/endings";
import { guess as guessing } from "../../../src/rules/torg/guess";
import { chanceToActivate, chanceWithPossibility } from "../../../src/rules/torg/odds";
import { profileOf } from "../../../src/rules/torg/powers/profile";
import { wholeUse } from "../../../src/rules/torg/powers/whole-use";
import { EVEN, HIGH, sandboxWith } from "./support";

const fractions = (chances) =>
  Object.fromEntries(Object.entries(chances).map(([key, odds]) => [key, odds.toFraction()]));
const oddsFor = (box, action, input, given = endings) => oddsOf(box, { action, actor: "ada", input }, given);
const useOdds = (box, input, given) => oddsFor(box, "use", { power: "power", ...input }, given);

function shown(table, start) {
  const forecast = new Forecasting(table, start, endings).finish();
  const byName = ({ endings, marks }) =>
    Object.fromEntries([...endings, ...marks].map((each) => [each.name, each.chance]));
  return Object.fromEntries(sidesIn(forecast, endings, start).map((side) => [side.figure, fractions(byName(side))]));
}

describe("a use", () => {
  const RESISTED = { resistedBy: "mind", bonusTo: "none" };

  test("ends as its three rolls have it", () => {
    // Activation needs a die of 9 or more. Bo's 8 needs a bonus of 3 to beat 10: a 16 or more, or a 10 and then a 6 or more.
    const odds = useOdds(sandboxWith([], { power: RESISTED }), { targets: ["bo"] });
    expect(fractions(odds.marks.ada)).toEqual({ activates: "3/5" });
    expect(fractions(odds.endings.bo)).toEqual({ unaffected: "229/400", affected: "171/400" });
    // Strain 10 against 10 harms on a bonus of 0 or less: 1 to 9, 11, 12, or a 10 and then 1 or 2. It wounds on a 1 or a 2.
    expect(fractions(odds.endings.ada)).toEqual({ unhurt: "89/200", shock: "91/200", wounded: "1/10" });
    expect(odds.cut.toFraction()).toBe("0");
  });

  test("has a wound bought off, but no mere shock", () => {
    const { endings, marks } = useOdds(sandboxWith([], { power: RESISTED, ada: { possibilities: 2 } }));
    expect(marks.ada.buysOff.toFraction()).toBe("1/10");
    expect(endings.ada.wounded).toBeUndefined();
  });

  test("is death to a psychic whose strain no roll can bear, and then affects nobody", () => {
    const box = sandboxWith([], { base: { strain: 99 }, power: RESISTED, ada: { rated: false } });
    expect(shown(box.table(), wholeUse({ power: "power", targets: ["bo"] }, "ada"))).toMatchObject({
      bo: { unaffected: "1" },
      ada: { dead: "1" },
    });
  });

  test.each([
    ["effect", true],
    ["duration", true],
    ["range", false],
  ])("with its bonus to %s leaves a tail out: %s", (bonusTo, isCut) => {
    const { cut, endings, marks } = useOdds(sandboxWith([], { power: { bonusTo } }), { targets: ["bo"] });
    expect(cut.n > 0n).toBe(isCut);
    expect(asNumber(cut)).toBeLessThan(1e-4);
    expect(marks.ada.activates.add(cut).toFraction()).toBe("3/5");
    expect(endings.bo.affected.equals(marks.ada.activates)).toBe(true);
  });

  test("that is all but hopeless still has a chance", () => {
    const { marks } = useOdds(sandboxWith([], { base: { difficulty: 60 } }));
    expect(marks.ada.activates.gt(0)).toBe(true);
  });

  test("is followed through its concentration and its secret roll", () => {
    const box = sandboxWith(
      [
        { type: "fickle", amount: 5 },
        { type: "extraConcentration", amount: 2 },
      ],
      { base: { difficulty: 16 }, power: RESISTED },
    );
    // The limitations bring the difficulty down to 10, which takes a die of 7 or more, and Fickle lets 16 tries in 20 through.
    expect(profileOf(box.ada(), box.figure("ada").items[0]).difficulty).toBe(10);
    expect(shown(box.table(), wholeUse({ power: "power" }, "ada")).ada.activates).toBe("14/25");
  });

  const spending = { ...endings, answer: (_, { stage }) => (stage === "possibility" ? { choice: 0 } : undefined) };

  test.each([
    ["awake", [], {}],
    ["knocked out", [{ type: "trance", depth: "deepSleep" }], { ko: true }],
  ])("%s, has the chances that the sheet and the dialog's chart give", (_, options, ada) => {
    const box = sandboxWith(options, {
      base: { difficulty: 28, strain: 0 },
      power: RESISTED,
      ada: { ...ada, possibilities: 1 },
    });
    const profile = profileOf(box.ada(), box.figure("ada").items[0]);
    expect(useOdds(box).marks.ada.activates.equals(chanceToActivate(box.ada(), profile))).toBe(true);
    const answer = (table, wait) =>
      wait.memory.questions?.[0].then?.do === "activated" ? spending.answer(table, wait) : undefined;
    const { marks, plays } = useOdds(box, {}, { ...endings, answer });
    expect(plays).toBe(0);
    expect(marks.ada.activates.toFraction()).toBe(chanceWithPossibility(box.ada(), profile, 0).toFraction());
  });
});

test.each([
  [{ shock: { value: 8 } }, { affected: "3/5", unaffected: "2/5" }],
  [{ wounds: { value: 4 } }, { unaffected: "1" }],
])("a player's odds know what a token's status shows: %j", (state, ending) => {
  const box = sandboxWith([], { power: { resistedBy: "mind", bonusTo: "none" } });
  box.add("bo", state);
  const known = knownTable(box.table(), { viewer: { knows: () => true, observes: (id) => id === "ada" }, guessing });
  expect(shown(known, wholeUse({ power: "power", targets: ["bo"] }, "ada")).bo).toEqual(ending);
});

test("a roll succeeds or fails, a stress check holds or breaks out, and healing is a recovery", () => {
  const box = sandboxWith([{ type: "uncontrollable", amount: 12 }], { base: { strain: 0 } });
  // A bonus of 2 takes 15 or more, or a 10 and then 5 or more.
  expect(fractions(oddsFor(box, "roll", { trait: "mind", difficulty: 12 }).endings.ada)).toEqual({
    succeeded: "17/50",
    failed: "33/50",
  });
  const stress = oddsOf(box, { action: "stress", input: { figures: ["ada"] } }, endings);
  expect(fractions(stress.endings.ada)).toEqual({ succeeded: "17/50", outbreak: "33/50" });
  box.start("damage", "ada", { total: 20 });
  expect(fractions(oddsFor(box, "heal", {}).endings.ada)).toEqual({ recovered: "1" });
});

describe("odds give away no secret", () => {
  /** The wait as the viewer knows it, and the odds of their answer. */
  function seenBy(who, box, card, hidden) {
    const viewer = { knows: (id) => id !== hidden, observes: (id) => id === who };
    const known = knownTable(box.table(), { viewer, guessing });
    const wait = asStored(card.wait);
    endings.asKnown(wait, known, viewer);
    return { memory: wait.memory, tasks: wait.tasks, odds: shown(known, answerStart(wait, who, { choice: 0 })) };
  }

  const SECRETS = [
    { base: { effect: 6, strain: 3, difficulty: 9 }, mind: 7, perception: 9 },
    { base: { effect: 14, strain: 5, difficulty: 11 }, mind: 12, perception: 13 },
  ];

  function worldOf({ base, mind, perception }, ada = {}) {
    const box = sandboxWith([], {
      base: { ...base, radius: 2 },
      power: { resistedBy: "mind" },
      ada: { attributes: { mind, perception }, ...ada },
    });
    box.add("bo", { possibilities: 1 });
    box.add("cy", { attributes: { mind } });
    return box;
  }

  function expectAlike(work) {
    const [one, other] = SECRETS.map(work);
    expect(one).toEqual(other);
    return one;
  }

  test("to a target who resists, or adds to that roll", () => {
    const asked = (secrets) => {
      const box = worldOf(secrets);
      return [box, box.use({ targets: ["bo", "cy"] }, [EVEN, HIGH])];
    };
    // Against a guessed effect of 8, Bo's 8 needs a bonus of 1.
    const { odds } = expectAlike((secrets) => seenBy("bo", ...asked(secrets)));
    expect(odds).toEqual({ bo: { unhurt: "89/200", affected: "111/200" } });
    expectAlike((secrets) => {
      const [box, card] = asked(secrets);
      return seenBy("bo", box, box.answer(card, "bo", {}, [1]));
    });
  });

  test("to a target who may counter a Possibility", () => {
    expectAlike((secrets) => {
      const box = worldOf(secrets, { possibilities: 1 });
      return seenBy("bo", box, box.answer(box.use({ targets: ["bo", "cy"] }, [EVEN]), "ada", { choice: 0 }));
    });
  });

  test("to a psychic, about a target who is hidden", () => {
    const [one, other] = [["bo"], ["bo", "cy"]].map((targets) => {
      const box = worldOf(SECRETS[0], { possibilities: 1 });
      return seenBy("ada", box, box.use({ targets }, [3]), "cy");
    });
    expect(one).toEqual(other);
  });

  test("to a psychic who buys off strain, about the targets who are yet to resist", () => {
    expectAlike(({ mind }) => {
      const box = worldOf({ ...SECRETS[0], base: { strain: 15 } }, { possibilities: 1 });
      box.add("cy", { attributes: { mind } });
      return seenBy("ada", box, box.pass(box.use({ targets: ["cy"] }, [HIGH]), "ada", [EVEN]));
    });
  });

  test("to a psychic who aims at a figure that they can't observe", () => {
    expectAlike(({ mind }) => {
      const box = sandboxWith([], { base: { duration: null }, power: { resistedBy: "mind", bonusTo: "none" } });
      box.add("bo", { attributes: { mind }, possibilities: mind, shock: { value: mind - 7 } });
      const known = knownTable(box.table(), {
        viewer: { knows: () => true, observes: (id) => id === "ada" },
        guessing,
      });
      return shown(known, actionStart({ action: "use", actor: "ada", input: { power: "power", targets: ["bo"] } }));
    });
  });
});
