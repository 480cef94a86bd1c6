import { describe, expect, test } from "vitest";
import { eventsOfType, GM, HOUR, MINUTE, REMINDERS } from "../../../src/rules/core";
import { torg } from "../../../src/rules/torg";
import {
  difficultyOf,
  EVEN,
  HIGH,
  lapseOn,
  lineOf,
  questionsIn,
  refusal,
  sandboxWith,
  typeOver,
  verdictOf,
} from "./support";

const WORKS = [EVEN, HIGH];
const lucky = { ada: { possibilities: 2 } };
const resisted = { power: { resistedBy: "mind" } };
const knockOut = (state) => (state.ko = true);
const kill = (state) => (state.wounds.value = 4);

describe("with a Possibility still on offer", () => {
  test("the next use asks first, and spends nothing if the answer is no", () => {
    const box = sandboxWith([], lucky);
    box.use({}, [EVEN]);
    box.sender = { confirmed: [REMINDERS] };
    expect(refusal(() => box.use())).toBe("refusal.unfinished");
    expect([questionsIn(box), box.ada().usage]).toEqual([["possibility ada"], []]);
  });

  test("the next use doesn't escape Recharge", () => {
    const box = sandboxWith([{ type: "recharge", amount: HOUR }], { ...lucky, base: { duration: null } });
    const first = box.use({}, [EVEN]);
    expect(refusal(() => box.use({}, [HIGH]))).toBe("hindrance.recharging");
    expect([first.wait, box.ada().usage[0].today]).toEqual([null, 1]);
  });

  test("the next use doesn't escape Difficult", () => {
    const box = sandboxWith([{ type: "difficult", amount: 5 }], lucky);
    const first = box.use({}, [EVEN]);
    expect([first, box.use({}, [HIGH, EVEN])].map(difficultyOf)).toEqual([7, 9]);
  });

  test("the roll stands once the last Possibility has gone elsewhere", () => {
    const box = sandboxWith([], { ada: { possibilities: 1 } });
    const card = box.use({}, [EVEN]);
    box.answer(box.start("damage", "ada", { total: 8 }), "ada", { choice: 0 }, [HIGH]);
    expect([lapseOn(card), verdictOf(card), box.ada().possibilities]).toEqual(["lapse.noPossibility", "average", 0]);
  });

  test("a psychic who is knocked out gets no power, and still takes the strain", () => {
    const box = sandboxWith([], lucky);
    const card = box.use({}, [EVEN]);
    typeOver(box, "ada", knockOut, [EVEN]);
    expect([lapseOn(card), verdictOf(card)]).toEqual(["lapse.knockedOut", "cutShort"]);
    expect(box.pass(card, "ada").wait).toBeNull();
    expect(box.ada()).toMatchObject({ running: [], shock: { value: 1 } });
  });

  test("a psychic who dies rolls and pays nothing more", () => {
    const box = sandboxWith([], lucky);
    const card = box.use({}, [EVEN]);
    typeOver(box, "ada", kill);
    expect([card.wait, verdictOf(card)]).toEqual([null, "cutShort"]);
    expect(box.ada()).toMatchObject({ running: [], possibilities: 2 });
    expect(refusal(() => box.start("roll", "ada", { trait: "mind" }))).toBe("hindrance.dead");
  });
});

test("the GM's secret die isn't rolled for a psychic who has been knocked out", () => {
  const box = sandboxWith([{ type: "unreliable", amount: 9 }]);
  const card = box.use();
  typeOver(box, "ada", knockOut);
  expect([card.wait, verdictOf(card), box.ada().usage]).toEqual([null, "cutShort", []]);
});

describe("an unanswered buy-off is taken in full", () => {
  test.each([
    ["when it is settled", (box, card) => box.settle(card)],
    ["at a new round", (box) => box.newRound()],
    ["when the clock moves", (box) => box.advance(MINUTE)],
    ["before the figure's next action", (box) => box.start("roll", "ada", { trait: "mind", difficulty: 0 }, [EVEN])],
    ["when the Possibilities are typed away", (box) => typeOver(box, "ada", (state) => (state.possibilities = 0))],
    ["when the figure is marked Defeated", (box) => typeOver(box, "ada", (state) => (state.defeated = true))],
  ])("%s", (_, moveOn) => {
    const box = sandboxWith([], lucky);
    box.settings = { healing: { shockMinutes: 2 } };
    const card = box.start("damage", "ada", { total: 17 });
    expect(box.ada().wounds.value).toBe(0);
    moveOn(box, card);
    expect(card.wait).toBeNull();
    expect(box.ada()).toMatchObject({ wounds: { value: 1 }, k: true, shock: { value: 3 } });
    expect(eventsOfType(card.events, "possibilitySpent")).toEqual([]);
  });

  test("when a second blow has had the last Possibility", () => {
    const box = sandboxWith([], { ada: { possibilities: 1 } });
    const [first, second] = [17, 17].map((total) => box.start("damage", "ada", { total }));
    box.answer(second, "ada", { choice: 0 });
    expect([first.wait, box.ada().wounds.value, box.ada().possibilities]).toEqual([null, 1, 0]);
  });
});

describe("Maintain", () => {
  function expired(options = []) {
    const box = sandboxWith(options);
    box.use({}, WORKS);
    return { box, card: box.advance(MINUTE) };
  }

  test("lapses once the power is used again, so that it doesn't run twice", () => {
    const { box, card } = expired();
    box.use({}, WORKS);
    expect([lapseOn(card), card.wait, box.ada().running.length]).toEqual(["lapse.afresh", null, 1]);
  });

  test("lapses once the psychic concentrates on the power again", () => {
    const { box, card } = expired();
    box.use({ rounds: 3 });
    expect(lapseOn(card)).toBe("lapse.afresh");
  });

  test.each([
    ["lapse.knockedOut", (box) => typeOver(box, "ada", knockOut)],
    ["lapse.out", (box) => typeOver(box, "ada", kill)],
    ["lapse.noPower", (box) => [box.add("ada", box.ada(), []), box.advance(0)]],
  ])("lapses for %s", (reason, change) => {
    const { box, card } = expired();
    change(box);
    expect([lapseOn(card), card.wait, box.ada().running]).toEqual([reason, null, []]);
  });

  test("is passed by a new round, and Recharge runs from the power's end", () => {
    const { box, card } = expired([{ type: "recharge", amount: HOUR }]);
    box.newRound();
    expect([card.wait, box.ada().running, box.ada().usage[0].rechargedAt]).toEqual([null, [], MINUTE + HOUR]);
  });
});

describe("the roll to regain control", () => {
  const wild = [{ type: "uncontrollable", amount: 12 }];

  function outbreak() {
    const box = sandboxWith(wild, { base: { duration: null } });
    box.start("stress", "", {}, [1, HIGH]);
    return box;
  }

  test("is on offer once, however many rounds pass", () => {
    const box = outbreak();
    const cards = [10, 10, 10].map((seconds) => box.advance(seconds));
    expect(cards.map(lapseOn)).toEqual(["lapse.replaced", "lapse.replaced", undefined]);
    expect(questionsIn(box)).toEqual(["regain ada"]);
  });

  test("is made, not given up, when a new round settles it", () => {
    const box = outbreak();
    box.advance(10);
    box.newRound([HIGH]);
    expect(box.ada().outbreaks).toEqual([]);
  });

  test("is never needed by someone marked Defeated, whose power doesn't break out", () => {
    const box = sandboxWith(wild, { ada: { possibilities: 1 } });
    const card = box.start("stress", "", { figures: ["ada"] }, [1]);
    typeOver(box, "ada", (state) => (state.defeated = true));
    expect([card.wait, box.ada().outbreaks]).toEqual([null, []]);
    expect(refusal(() => box.start("stress", "", { figures: ["ada"] }))).toBe("refusal.noThreat");
  });

  test("lapses when the outbreak ends", () => {
    const box = outbreak();
    const card = box.advance(10);
    box.start("calm", "", { figure: "ada", power: "power" });
    expect([lapseOn(card), card.wait]).toEqual(["lapse.calm", null]);
  });

  test("waits for nobody else's Maintain, concentration or outbreak", () => {
    const box = sandboxWith(wild, { base: { duration: 5 } });
    for (const id of ["bo", "cy", "di"]) box.add(id, box.ada(), box.figure("ada").items);
    box.use({}, WORKS);
    box.start("stress", "", { figures: ["bo", "cy"] }, [1, HIGH, 1, HIGH]);
    box.start("use", "di", { power: "power", rounds: 2 });
    box.advance(10, [HIGH, HIGH]);
    expect(questionsIn(box)).toEqual(["maintain ada", "regain bo", "regain cy", "activate di"]);
    box.answer(box.openCards()[2], "cy", {}, [HIGH]);
    expect(["bo", "cy"].map((id) => box.state(id).outbreaks.length)).toEqual([1, 0]);
  });
});

describe("the roll at the end of concentration", () => {
  function ready() {
    const box = sandboxWith([]);
    box.use({ rounds: 2 });
    return { box, card: box.advance(10) };
  }

  test("leaves no offer behind when it is made from the sheet, and needs no question", () => {
    const { box, card } = ready();
    box.sender = { confirmed: [] };
    box.start("finish", "ada", {}, WORKS);
    expect([card.wait, box.ada().running.length]).toEqual([null, 1]);
  });

  test("lapses when the psychic gives up, and doesn't serve the next concentration", () => {
    const { box, card } = ready();
    box.start("giveUp", "ada");
    box.use({ rounds: 2 });
    expect([lapseOn(card), questionsIn(box)]).toEqual(["lapse.notReady", []]);
  });

  test("can still be made after a new round has passed the offer", () => {
    const { box } = ready();
    box.newRound();
    expect(verdictOf(box.start("finish", "ada", {}, WORKS))).toBe("good");
  });
});

describe("resistance", () => {
  test("names who rolls", () => {
    const box = sandboxWith([], resisted);
    const card = box.answer(box.use({ targets: ["bo"] }, WORKS), "bo", {}, [EVEN]);
    expect(lineOf(card, "check.against").text.data.sum.data.label.data.who.who).toBe("bo");
  });

  test("is rolled, not given up, when the card is settled", () => {
    const box = sandboxWith([], resisted);
    const card = box.settle(box.use({ targets: ["bo"] }, WORKS), [HIGH]);
    expect(eventsOfType(card.events, "resistanceRolled")).toMatchObject([{ figure: "bo", resisted: true }]);
  });

  test("a knocked-out target gets a result, whether it fell before or after the question", () => {
    const box = sandboxWith([], resisted);
    const asked = box.use({ targets: ["bo"] }, WORKS);
    typeOver(box, "bo", knockOut);
    for (const card of [asked, box.use({ targets: ["bo"] }, WORKS)]) {
      expect([card.wait, lineOf(card, "resist.helpless").text.data.who.who]).toEqual([null, "bo"]);
    }
  });

  test.each([
    ["the target dies", (box) => typeOver(box, "bo", kill)],
    ["the psychic dies", (box) => typeOver(box, "ada", kill)],
    ["the psychic is deleted", (box) => [box.figures.delete("ada"), box.advance(0)]],
    ["the power is ended", (box) => box.start("end", "ada", { running: box.ada().running[0].id })],
  ])("nothing takes hold if %s first", (_, change) => {
    const box = sandboxWith([], resisted);
    const card = box.use({ targets: ["bo"] }, WORKS);
    change(box);
    expect([card.wait, lineOf(card, "resist.nothing").text.data.who.who]).toEqual([null, "bo"]);
  });

  test("a power whose only target resists doesn't run on, and recharges from then", () => {
    const box = sandboxWith([{ type: "recharge", amount: HOUR }], resisted);
    box.answer(box.use({ targets: ["bo"] }, WORKS), "bo", {}, [HIGH]);
    expect(box.ada()).toMatchObject({ running: [], usage: [{ rechargedAt: HOUR }] });
  });

  test("a power runs on while it holds another target", () => {
    const box = sandboxWith([], { ...resisted, base: { radius: 2 } });
    box.pass(box.answer(box.use({ targets: ["bo", "cy"] }, WORKS), "bo", {}, [HIGH]), "cy");
    expect(box.ada().running).toHaveLength(1);
  });

  test("a target who is knocked out counters no Possibility", () => {
    const box = sandboxWith([], { ...resisted, ...lucky });
    box.state("bo").possibilities = 1;
    const card = box.answer(box.use({ targets: ["bo"] }, [3]), "ada");
    typeOver(box, "bo", knockOut, [2, HIGH]);
    expect([verdictOf(card), box.state("bo").possibilities]).toEqual(["average", 1]);
  });
});

describe("the order of the sides", () => {
  test("can't be changed from the round's card once someone has had a turn", () => {
    const box = sandboxWith([]);
    const card = box.newRound();
    box.start("endTurn", "ada");
    expect([lapseOn(card), box.encounter.state.first]).toEqual(["lapse.turnTaken", "heroes"]);
  });

  test("a new round asks first while a side has yet to act", () => {
    const box = sandboxWith([]);
    box.add("di");
    box.answer(box.newRound(), GM, { first: "heroes" });
    const reminder = () => torg.rounds.reminder(box.table());
    expect(reminder()).toBeNull();
    box.start("endTurn", "ada");
    expect(reminder().data.side.key).toBe("torg.sides.villains");
    for (const id of ["bo", "cy"]) typeOver(box, id, knockOut);
    expect(reminder()).toBeNull();
  });
});
