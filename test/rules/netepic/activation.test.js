import { describe, expect, test } from "vitest";
import { refusalOf } from "../../../src/rules/core";
import { unworded } from "../support/words";
import { asked, declare, battleOf, lastFacts, lineKeys, scoreOf, teach, type, verdicts } from "./support";

describe("a declaration", () => {
  test.each([
    ["noDie", [["mindBlast", 0, "boyz"]]],
    [
      "tooManyDice",
      [
        ["mindBlast", 3, "boyz"],
        ["quickening", 2],
      ],
    ],
    [
      "twice",
      [
        ["mindBlast", 1, "boyz"],
        ["mindBlast", 1, "boyz"],
      ],
    ],
    ["noPowers", []],
    ["noTarget", [["mindBlast", 1]]],
    ["noOpponent", [["purgePsyker", 1, "point"]]],
    ["only.daemon", [["purgeDaemon", 1, "boyz"]]],
    ["only.psyker", [["purgePsyker", 1, "boyz"]]],
    ["only.living", [["mindBlast", 1, "titan"]]],
    ["wrongSide", [["quickening", 1, "boyz"]]],
    ["tooFar", [["mindBlast", 2, "boyz", 35.5]]],
  ])("is refused before any roll: %s", (code, declared) => {
    const world = battleOf("librarian", "boyz", "titan");
    world.sender = { confirmed: [] };
    const { reason } = refusalOf(() => declare(world, "librarian", declared));
    expect(reason.key).toBe(`netepic.refusal.${code}`);
    expect(unworded(reason)).toEqual([]);
    expect(world.state("librarian")).toMatchObject({ declared: false, dice: { value: 4 } });
  });

  test("locks until the next turn, keeps unused dice, and its statuses end with the turn", () => {
    const world = battleOf("librarian", "boyz");
    declare(world, "librarian", [["quickening", 2]], [3, 6]);
    expect(world.state("librarian")).toMatchObject({
      dice: { value: 2 },
      effects: [{ status: "empowered", figures: [{ value: 4 }] }],
    });
    expect(refusalOf(() => declare(world, "librarian", [["mindBlast", 1, "boyz"]])).reason.key).toBe(
      "netepic.refusal.locked",
    );
    world.newRound();
    expect(world.state("librarian")).toMatchObject({ declared: false, dice: { value: 4 }, effects: [] });
  });

  test.each([
    [[4, 2, 2], 10, "short"],
    [[4, 5, 2], 8, "losesStands"],
    [[4, 5, 6], 7, "losesStands"],
  ])("successes scale range and effect: %j at 35 cm leaves %i stands", (faces, stands, verdict) => {
    const world = battleOf("librarian", "boyz");
    world.place("librarian", "boyz", 35);
    expect(verdicts(declare(world, "librarian", [["mindBlast", 3, "boyz", 5]], faces))).toEqual(["successes", verdict]);
    expect(world.state("boyz").stands.value).toBe(stands);
  });

  test("may aim at a named point, and says when the range wasn't measured", () => {
    const card = battleOf("weirdboy").start(
      "activate",
      "weirdboy",
      { powers: [{ power: "daKrunch", dice: 2, point: "the bridge" }] },
      [5, 6],
    );
    expect(lastFacts(card)).toEqual([60, 8, 4, "−4"]);
    expect(lineKeys(card)).toContain("unmeasured");
  });

  test("a Psi-titan lowers the difficulty", () => {
    const world = battleOf("titan", "boyz");
    declare(world, "titan", [["doom", 1, "boyz"]], [3]);
    expect(world.state("boyz").effects).toMatchObject([{ status: "doomed" }]);
  });

  test("a silenced psyker can't declare", () => {
    const world = battleOf("librarian", "daemon");
    teach(world, "daemon", "psychicScream");
    world.pass(declare(world, "daemon", [["psychicScream", 1, "librarian"]], [4]), "librarian");
    expect(refusalOf(() => declare(world, "librarian", [["quickening", 1]])).reason.key).toBe(
      "netepic.refusal.silenced",
    );
  });
});

describe("backlash", () => {
  test("a Weirdboy's power still happens, the rest fizzle, the enemy scores, and Undo takes it all back", () => {
    const world = battleOf("weirdboy", "knights");
    const card = declare(
      world,
      "weirdboy",
      [
        ["weirdboysBolt", 3, "knights", 20],
        ["waaaargh", 1],
      ],
      [1, 1, 6],
      { powerPoints: 14 },
    );
    world.pass(card, "knights");
    expect(verdicts(card)).toEqual(["successes", "overwhelmed", "takesEffect", "fizzles"]);
    expect(scoreOf(world)).toEqual({ blue: 1, red: 0 });
    world.undo(card);
    expect(scoreOf(world).blue).toBe(0);
    expect(world.state("weirdboy")).toMatchObject({
      stands: { value: 1 },
      backlash: 0,
      scored: false,
      declared: false,
      dice: { value: 2, max: 2 },
    });
  });

  test.each([
    ["battle", 4, 0],
    ["activation", 2, 1],
    ["off", 0, 1],
  ])("%s: two 1s in each of two turns leave %i points", (mode, backlash, stands) => {
    const world = battleOf("librarian");
    world.settings = { backlash: mode };
    declare(world, "librarian", [["quickening", 2]], [1, 1]);
    world.newRound();
    declare(world, "librarian", [["quickening", 2]], [1, 1]);
    expect(world.state("librarian")).toMatchObject({ backlash, stands: { value: stands } });
  });

  test("spares Eldar", () => {
    const world = battleOf("farseer");
    expect(lineKeys(declare(world, "farseer", [["guide", 4]], [1, 1, 1, 1]))).toContain("runestones");
    expect(world.state("farseer").backlash).toBe(0);
  });
});

describe("a dispel", () => {
  const blast = (world, faces = [4, 5]) =>
    declare(world, "librarian", [["mindBlast", faces.length, "boyz", 20]], faces);

  test("is offered to enemy psykers with dice within 25 cm of the target, not of the caster", () => {
    const world = battleOf("librarian", "farseer", "boyz", "weirdboy", "daemon");
    world.place("weirdboy", "boyz", 25);
    world.place("daemon", "boyz", 25.1);
    world.place("daemon", "librarian", 1);
    expect(asked(blast(world))).toEqual(["weirdboy"]);
  });

  test("may be tried by several in turn, spends dice and brings no backlash", () => {
    const world = battleOf("librarian", "boyz", "weirdboy", "daemon");
    const card = world.answer(blast(world), "weirdboy", { dice: 2 }, [1, 3]);
    expect([asked(card), lastFacts(card)]).toEqual([["daemon"], [25, 1]]);
    expect(world.state("weirdboy")).toMatchObject({ backlash: 0, dice: { value: 0 } });
    expect(refusalOf(() => world.answer(card, "daemon", { dice: 5 })).reason.key).toBe("netepic.refusal.tooManyDice");
    world.answer(card, "daemon", { dice: 1 }, [3]);
    expect([verdicts(card).at(-1), card.wait, world.state("boyz").stands.value]).toEqual(["dispelled", null, 10]);
  });

  test("isn't offered where it could change nothing", () => {
    const world = battleOf("librarian", "boyz", "daemon");
    expect(asked(declare(world, "librarian", [["mindBlast", 2, "boyz", 30]], [2, 6]))).toEqual([]);
    world.newRound();
    world.state("daemon").dice.value = 1;
    expect(asked(declare(world, "librarian", [["purgeDaemon", 2, "daemon", 10]], [6, 6, 4, 2, 2, 3, 2, 2, 2]))).toEqual(
      [],
    );
  });

  test("resolves from the card after the power, or its caster, is deleted", () => {
    const world = battleOf("librarian", "boyz", "daemon");
    const card = declare(
      world,
      "librarian",
      [
        ["mindBlast", 2, "boyz", 20],
        ["quickening", 1],
      ],
      [4, 5],
    );
    world.figures.delete("librarian");
    world.answer(card, "daemon", { dice: 1 }, [3]);
    expect([world.state("boyz").stands.value, verdicts(card).at(-1)]).toEqual([9, "fizzles"]);
  });
});

describe("a contest", () => {
  const purge = (world, who, faces) =>
    world.pass(declare(world, who, [["purgeDaemon", 1, "daemon", 10]], [6]), "daemon", faces);

  test("costs Grey Knights a stand for each success that they are beaten by", () => {
    const world = battleOf("knights", "daemon");
    purge(world, "knights", [4, 6, 3, 2, 1, 1, 1, 1, 1]);
    expect(world.state("knights")).toMatchObject({ stands: { value: 2 }, backlash: 0, scored: false });
    world.newRound();
    purge(world, "knights", [3, 3, 3, 1, 1, 1, 1]);
    expect([world.state("knights").stands.value, scoreOf(world).red]).toEqual([0, 4]);
  });

  test.each([
    ["the daemon", [4, 4, 1, 3, 2, 2, 2], { blue: 3, red: 0 }],
    ["the caster", [4, 1, 1, 3, 3, 2, 2], { blue: 0, red: 1 }],
    ["nobody on a tie", [4, 1, 1, 3, 2, 2, 2], { blue: 0, red: 0 }],
  ])("destroys %s, and spends no dice", (_, faces, score) => {
    const world = battleOf("librarian", "daemon");
    purge(world, "librarian", faces);
    expect(scoreOf(world)).toEqual(score);
    expect([world.state("librarian").dice.value, world.state("daemon").dice.value]).toEqual([3, 4]);
  });

  const rolled = ({ log }) => log.filter(({ kind }) => kind === "dice").map(({ faces }) => faces.length);

  test("gives an Ork his extra dice, and doesn't raise the face needed against him", () => {
    const world = battleOf("librarian", "weirdboy");
    type(world, "weirdboy", "powerPoints", 10);
    const card = declare(world, "librarian", [["purgePsyker", 1, "weirdboy", 10]], [6]);
    world.pass(card, "weirdboy", [2, 2, 1, 3, 3, 3, 1]);
    expect([rolled(card), scoreOf(world)]).toEqual([[1, 3, 4], { blue: 0, red: 1 }]);
    expect(card.log.find(({ text }) => text?.key === "netepic.card.wins").text.data).toMatchObject({
      most: 3,
      least: 2,
    });
  });

  test("gives an Ork who starts it his extra dice, even those that he has spent", () => {
    const world = battleOf("librarian", "weirdboy");
    teach(world, "weirdboy", "purgePsyker");
    const card = declare(world, "weirdboy", [["purgePsyker", 3, "librarian", 10]], [6, 2, 2], { powerPoints: 5 });
    world.pass(card, "librarian", [3, 3, 3, 2, 2, 1]);
    expect([rolled(card), scoreOf(world)]).toEqual([[3, 3, 3], { blue: 0, red: 1 }]);
  });

  test("hides a mastery only where the number of dice doesn't show it", () => {
    const card = purge(battleOf("knights", "daemon"), "knights", [4, 6, 3, 2, 1, 1, 1, 1, 1]);
    const { ownLevel, foeLevel } = card.log.find(({ text }) => text?.key === "netepic.card.knightsContest").text.data;
    expect([ownLevel, foeLevel]).toEqual([{ value: 1, observersOf: "knights" }, 4]);
  });

  test("gives Grey Knights no dice for stands outside Purge Daemon", () => {
    const world = battleOf("knights", "daemon");
    teach(world, "knights", "purgePsyker", { lethal: false });
    const card = world.pass(declare(world, "knights", [["purgePsyker", 1, "daemon"]], [3]), "daemon", [4, 1, 1, 1, 1]);
    expect([verdicts(card).at(-1), world.state("knights").stands.value]).toEqual(["wins", 4]);
  });
});
