import { describe, expect, test } from "vitest";
import { GM, HOUR, initialOf, MINUTE, NIGHT, range, seeded, refusalOf } from "../../../src/rules/core";
import { torg } from "../../../src/rules/torg";
import { imports } from "../../../src/rules/torg/import";
import { blowOf, buyOffs } from "../../../src/rules/torg/condition/blows";
import { DEPTHS } from "../../../src/rules/torg/figure";
import { loadPack } from "../../../tools/packs/load";
import { unworded } from "../support/words";
import { buildOf, difficultyOf, EVEN, factsOf, HIGH, lineOf, refusal, sandboxWith, verdictOf } from "./support";

const lucky = { ada: { possibilities: 2 } };

describe("activation", () => {
  test("a Possibility comes after the roll and before anything applies", () => {
    const box = sandboxWith([], lucky);
    const card = box.use({}, [3]);
    expect(box.ada()).toMatchObject({ possibilities: 2, usage: [] });
    box.answer(card, "ada", {}, [2, HIGH]);
    expect([verdictOf(card), factsOf(card).effect, box.ada().possibilities]).toEqual(["average", 11, 1]);
  });

  test("a target may counter the Possibility, and both are lost", () => {
    const box = sandboxWith([], { ...lucky, power: { resistedBy: "mind" } });
    box.state("bo").possibilities = 1;
    const card = box.answer(box.answer(box.use({ targets: ["bo"] }, [3]), "ada"), "bo", {}, [HIGH]);
    expect([verdictOf(card), box.ada().possibilities, box.state("bo").possibilities]).toEqual(["failure", 1, 0]);
  });

  test("a Social 18 power is 3 easier at Social 21, and doesn't move without both axioms", () => {
    const at = (social) =>
      sandboxWith([], { base: { difficulty: 16 }, power: { axiom: 18 }, ada: { axioms: { social } } });
    expect([21, null].map((social) => difficultyOf(at(social).use({}, [EVEN, HIGH])))).toEqual([13, 16]);
  });

  test("targets resist in any order, with the named skill if they have it, after the power is deleted", () => {
    const box = sandboxWith([], { base: { radius: 2 }, power: { resistedBy: "mind", resistSkill: "Dodge" } });
    box.state("cy").otherSkills.push({ id: "a", name: "dodge", attribute: "dexterity", adds: 3 });
    const card = box.use({ targets: ["bo", "cy"] }, [EVEN, HIGH]);
    box.add("ada", box.ada(), []);
    box.answer(box.answer(card, "cy", {}, [EVEN]), "bo", {}, [15]);
    expect(["resists", "overcome"].map((key) => lineOf(card, `resist.${key}`).text.data.who.who)).toEqual(["cy", "bo"]);
  });

  test("a figure has one question at a time, and another's is asked beside it", () => {
    const box = sandboxWith([]);
    box.add("bo", box.ada(), box.figure("ada").items);
    for (const who of ["ada", "ada", "bo"]) box.start("use", who, { power: "power" }, [EVEN, HIGH]);
    const card = box.advance(MINUTE);
    const [, forBo] = card.wait.offers;
    expect(card.wait.offers.map(({ who }) => who)).toEqual(["ada", "bo"]);
    box.answer(card, "ada", {}, [HIGH]);
    expect(card.wait.offers).toEqual([expect.objectContaining({ who: "ada" }), forBo]);
    expect(box.pass(box.pass(card, "bo"), "ada").wait).toBeNull();
    expect(["ada", "bo"].map((who) => box.state(who).running.length)).toEqual([1, 0]);
  });

  test("a variable effect stops at the skill value, and the unskilled can't try", () => {
    expect(refusal(() => sandboxWith([], { base: { effect: null } }).use({ effect: 14 }))).toBe("refusal.effect");
    expect(refusal(() => sandboxWith([], { ada: { skills: {} } }).use())).toBe("hindrance.unskilled");
  });

  test("a build that has become illegal is refused with what to fix", () => {
    const { reason } = refusalOf(() => sandboxWith([{ type: "areaEffect", amount: 7 }]).use());
    expect(reason.data.problem.data.reason.key).toBe("torg.problem.diameter");
  });

  test("maintaining costs the strain for each duration, and a jump asks once", () => {
    const box = sandboxWith([{ type: "recharge", amount: HOUR }]);
    box.use({}, [EVEN, HIGH]);
    box.answer(box.advance(3 * MINUTE), "ada", {}, [EVEN, EVEN, EVEN]);
    expect(box.ada()).toMatchObject({ shock: { value: 3 }, running: [{ ends: 240 }], usage: [{ rechargedAt: null }] });
    expect(box.advance(HOUR).wait).toBeNull();
    expect(box.ada().usage[0].rechargedAt).toBe(240 + HOUR);
  });

  test("Undo gives back the Possibility, the shock and the day's count", () => {
    const box = sandboxWith([{ type: "difficult", amount: 2 }], lucky);
    const before = structuredClone(box.ada());
    box.undo(box.pass(box.answer(box.use({}, [3]), "ada", {}, [2, 5]), "ada"));
    expect(box.ada()).toEqual(before);
  });
});

describe("damage", () => {
  test("the chart's ends", () => {
    expect(blowOf(-1, true)).toEqual({ wounds: 0, knockdown: false, mark: "", shock: 0 });
    expect(blowOf(6, false)).toEqual({ wounds: 0, knockdown: true, mark: "K/O", shock: 4 });
    expect(blowOf(18, true)).toEqual({ wounds: 4, knockdown: false, mark: "KO", shock: 5 });
  });

  test("the reference prints the chart that is played", () => {
    const { pages } = loadPack("torg", "reference")[0];
    const page = JSON.stringify(pages.find(({ name }) => name === "Strain and damage")).replaceAll("</td> <td>", "|");
    const cell = ({ wounds, knockdown, mark, shock }) =>
      [wounds && `${wounds}W`, knockdown && "KD", mark, shock].filter(Boolean).join(" ");
    for (const points of range(0, 15)) {
      expect(page).toContain(`<td>${points}|${cell(blowOf(points, false))}|${cell(blowOf(points, true))}</td>`);
    }
  });

  test("an O on a K knocks out, a night's sleep clears it, and four wounds kill", () => {
    const box = sandboxWith([]);
    for (const total of [11, 10]) box.start("damage", "ada", { total });
    expect(torg.statusesOf(box.ada())).toEqual(["knockedOut"]);
    box.advance(NIGHT);
    expect(box.ada()).toMatchObject({ k: false, o: false, ko: false, shock: { value: 0 } });
    box.start("damage", "bo", { total: 23 });
    expect(torg.statusesOf(box.state("bo"))).toEqual(["dead"]);
  });

  test("an outbreak strains again as its duration runs out, and a knockout leaves nothing to ask", () => {
    const box = sandboxWith([{ type: "uncontrollable", amount: 25 }], { ada: { shock: { value: 7 } } });
    box.start("stress", "", {}, [1, HIGH]);
    expect(box.advance(MINUTE, [EVEN]).wait).toBeNull();
    expect(torg.statusesOf(box.ada())).toEqual(["knockedOut"]);
  });

  test("a Possibility buys off any three packets", () => {
    expect(buyOffs(blowOf(15, true))).toHaveLength(6);
    const box = sandboxWith([], lucky);
    box.answer(box.start("damage", "ada", { total: 23 }), "ada", { choice: 0 });
    expect(box.ada()).toMatchObject({ possibilities: 1, wounds: { value: 0 }, ko: true, shock: { value: 5 } });
  });

  test("it breaks concentration unless willpower reaches 10", () => {
    const box = sandboxWith([]);
    box.use({ rounds: 4 });
    box.start("damage", "ada", { total: 8 }, [EVEN]);
    expect(box.ada().focus).not.toBeNull();
    box.start("damage", "ada", { total: 8 }, [9]);
    expect(box.ada().focus).toBeNull();
  });
});

describe("sleep", () => {
  function asleep() {
    const box = sandboxWith([{ type: "trance", depth: "deepSleep" }], lucky);
    box.start("sink", "ada", { depth: "deepSleep" });
    expect(refusal(() => box.use())).toBe("hindrance.dozing");
    box.advance(HOUR);
    return box;
  }

  test("a failed willpower check costs nothing, but is the only try", () => {
    const box = asleep();
    expect(verdictOf(box.pass(box.use({}, [9]), "ada"))).toBe("neglects");
    expect(refusal(() => box.use())).toBe("hindrance.tried");
    expect(refusal(() => box.start("wake", "ada"))).toBe("refusal.sleepsOn");
  });

  test("only a Superior result lets a Possibility help the power", () => {
    const dim = asleep();
    expect(dim.pass(dim.use({}, [HIGH]), "ada", [EVEN, HIGH]).wait).toBeNull();
    expect(asleep().use({}, [20, EVEN]).wait.stage).toBe("possibility");
  });

  test.each([
    [EVEN, 3, true],
    [EVEN, -3, false],
    [21, 3, false],
  ])("with a willpower die of %i, a modifier of %i is queried as cards: %s", (die, modifier, queried) => {
    const box = sandboxWith([{ type: "trance", depth: "lightSleep" }]);
    box.start("sink", "ada", { depth: "lightSleep" });
    box.advance(HOUR);
    const card = box.use({ modifier }, [...(die > 20 ? [10, die - 10] : [die]), EVEN, HIGH]);
    expect(Boolean(lineOf(card, "trance.cards"))).toBe(queried);
  });

  test("a roused sleeper takes two rounds to wake, and is at −2 for six", () => {
    const box = asleep();
    box.ada().possibilities = 0;
    const total = () =>
      lineOf(box.start("roll", "ada", { trait: "mind" }, [EVEN]), "check.total").text.data.total.value;
    box.start("wake", "ada", { roused: true });
    expect(box.advance(10)).toBeNull();
    box.advance(10);
    box.advance(50);
    expect([box.ada().under, total()]).toEqual([null, 8]);
    box.advance(10);
    expect(total()).toBe(10);
  });
});

describe("approval", () => {
  const build = buildOf([{ type: "setDuration" }]);
  const powerIn = (box) => box.figure("ada").items[0].state;

  test("a player's build is a draft until the GM approves, and never resets Difficult", () => {
    const box = sandboxWith([{ type: "difficult", amount: 1 }]);
    const card = box.start("propose", "ada", { power: "power", build });
    expect(difficultyOf(box.use({}, [EVEN, HIGH]))).toBe(11);
    box.answer(card, GM);
    expect(powerIn(box)).toMatchObject({ build, draft: null });
    expect(box.ada().usage[0].today).toBe(1);
  });

  test("uses from before a night's sleep don't count once Difficult is added", () => {
    const box = sandboxWith([], { base: { duration: null } });
    box.settings = { approval: false };
    box.use({}, [EVEN, HIGH]);
    box.advance(NIGHT);
    box.start("propose", "ada", { power: "power", build: buildOf([{ type: "difficult", amount: 5 }]) });
    expect(difficultyOf(box.use({}, [EVEN, HIGH]))).toBe(7);
  });

  test("the GM's card shows every stat that the options moved", () => {
    const traded = buildOf([{ type: "increasedStrain", amount: 2, pay: { effect: 3, range: 1 } }]);
    const { log } = sandboxWith([]).start("propose", "ada", { power: "power", build: traded });
    const { facts } = log.find(({ kind }) => kind === "facts");
    expect(facts.map(({ label, value }) => [label.key, value.data.to.data?.count ?? value.data.to])).toEqual([
      ["torg.stats.difficulty", 12],
      ["torg.stats.strain", 12],
      ["torg.stats.effect", 13],
      ["torg.stats.range", 14],
    ]);
  });

  test("the setting lets it in at once, but never an illegal one", () => {
    const box = sandboxWith([]);
    box.settings = { approval: false };
    const illegal = buildOf([{ type: "fickle", amount: 3 }]);
    expect(refusal(() => box.start("propose", "ada", { power: "power", build: illegal }))).toBe("problem.in");
    box.start("propose", "ada", { power: "power", build });
    expect(powerIn(box).build).toEqual(build);
  });
});

test("sides act one at a time, in the GM's order", () => {
  const box = sandboxWith([]);
  box.answer(box.newRound(), GM, { first: "villains" });
  expect(torg.turns.order(box.table())).toMatchObject({ current: "bo", over: false });
  expect([...torg.turns.order(box.table()).initiatives.values()]).toEqual([1, 2, 2]);
  box.start("nextTurn", "");
  expect(torg.turns.order(box.table())).toMatchObject({ current: "ada", over: true });
});

test("an imported skill value becomes adds", () => {
  const state = initialOf(torg.figure);
  imports.finish(state, { willpower: 11, possibilities: 0 });
  expect(state).toMatchObject({ rated: false, skills: { willpower: { adds: 3, value: 11 } } });
});

test("random play with the sample characters never sticks, and words everything", () => {
  const dice = seeded(5);
  const pick = (list) => list[dice({ count: 1, sides: list.length })[0] - 1];
  const actors = loadPack("torg", "actors");
  const ids = actors.map(({ _id }) => _id);
  const seen = new Set();
  for (let game = 0; game < 25; game++) {
    const box = sandboxWith([]);
    for (const { _id, system, items } of actors) {
      box.add(
        _id,
        system,
        items.map(({ _id: id, name, system: state }) => ({ id, name, kind: "power", state })),
      );
    }
    const cards = [];
    const use = (who) => {
      const power = pick([...box.figure(who).items, { id: "" }]).id;
      return box.start("use", who, { power, targets: pick([[], [pick(ids)], ids]), rounds: pick([1, 1, 1, 2]) }, dice);
    };
    const answer = () => {
      const card = cards.findLast(({ wait }) => wait);
      const offer = card && pick(card.wait.offers);
      return offer && box.answer(card, offer.who, pick(offer.choices).input, dice);
    };
    const moves = [
      ...[use, use, use, answer, answer, answer, answer, answer],
      (who) => box.start("damage", who, { total: pick(range(5, 18)) }, dice),
      (who) => box.start(pick(["rest", "heal", "wake", "finish", "giveUp", "stress", "nextTurn"]), who, {}, dice),
      (who) => box.start("sink", who, { depth: pick(DEPTHS) }),
      () => box.advance(pick([10, 10, 30, HOUR, NIGHT]), dice),
      () => box.newRound(dice),
    ];
    for (let move = 0; move < 60; move++) {
      const refused = refusalOf(() => {
        const card = pick(moves)(pick(ids));
        seen.add(card?.wait?.stage);
        if (card) expect(unworded(cards[cards.push(card) - 1])).toEqual([]);
      });
      expect(unworded(refused?.reason)).toEqual([]);
    }
    box.figures.delete(pick(ids));
    for (const card of cards) while (card.wait) box.pass(card, card.wait.offers[0].who, dice);
    expect(unworded(cards)).toEqual([]);
  }
  expect([...seen]).toEqual(expect.arrayContaining(["possibility", "buyOff", "resist", "gate", "maintain"]));
});
