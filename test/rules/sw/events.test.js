import { describe, expect, test } from "vitest";
import { HOUR } from "../../../src/rules/core";
import { power, psychic, scene, score, use } from "./support";

/** The events that the rule set reports, without those that the core adds. */
const reported = ({ events }) => events.filter(({ type }) => !["statusGained", "statusLost", "passed"].includes(type));

const saved = (figure, purpose, success) => ({ type: "saveRolled", figure, purpose, success });
const used = (power, result) => ({ type: "powerUsed", figure: "ann", power, result });
const attacked = (figure, target, hit) => ({ type: "attacked", figure, target, hit });
const damaged = (figure, amount) => ({ type: "damaged", figure, amount });
const ended = (target, rounds) => ({ type: "duelEnded", figure: "ann", target, rounds });

describe("a power", () => {
  test("works or fails by its own roll, and its cost is no damage", () => {
    expect(reported(use(scene(), [14]))).toEqual([saved("ann", "use", true), used("Telepathy", "worked")]);
    expect(reported(use(scene({ consequence: "injury" }), [13, 4]))).toEqual([
      saved("ann", "use", false),
      damaged("ann", 4),
      used("Telepathy", "failed"),
    ]);
  });

  test.each([
    ["saves", (box, card) => box.answer(card, "ogre", {}, [15]), [saved("ogre", "resist", true)], "stopped"],
    ["fails to save", (box, card) => box.answer(card, "ogre", {}, [14]), [saved("ogre", "resist", false)], "worked"],
    ["passes", (box, card) => box.pass(card, "ogre"), [], "worked"],
  ])("is reported only once its target %s", (_, reply, saves, result) => {
    const box = scene({}, ["mindControl"]);
    const card = use(box, [14], { target: "ogre" });
    expect(reported(card)).toEqual([saved("ann", "use", true)]);
    const landed = result === "worked" ? [{ type: "affected", figure: "ogre", power: "Mind Control" }] : [];
    expect(reported(reply(box, card)).slice(1)).toEqual([...saves, used("Mind Control", result), ...landed]);
  });

  test.each([
    [5, false],
    [6, true],
  ])("that teleports reports its d100 of %i", (face, success) => {
    const card = use(scene({}, ["teleportation"]), [14, face, ...(success ? [] : [1, 1])], {
      spell: "teleportStudied",
    });
    expect(reported(card).at(-1)).toEqual({ type: "percentileRolled", figure: "ann", purpose: "teleport", success });
  });

  test("is stopped by a Mind Shield", () => {
    const box = scene({}, ["mindReading"]);
    box.add("bob", psychic(), [power("mindShield")]);
    box.start("use", "bob", { power: "mindShield" }, [14]);
    expect(reported(use(box, [14], { target: "bob" })).slice(1)).toEqual([used("Mind Reading", "stopped")]);
  });

  test("that is kept up isn't used again", () => {
    const box = scene();
    use(box, [14]);
    const card = box.answer(box.start("damage", "ann", { points: 3 }), "ann", {}, [14]);
    expect(reported(card)).toEqual([damaged("ann", 3), saved("ann", "hold", true)]);
  });
});

test("a plain attack reports its hit or miss, and its damage", () => {
  const strike = (faces) => reported(scene().start("strike", "ann", { target: "ogre" }, faces));
  expect(strike([9])).toEqual([attacked("ann", "ogre", false)]);
  expect(strike([10, 5])).toEqual([attacked("ann", "ogre", true), damaged("ogre", 5)]);
});

describe("psychic combat", () => {
  test("reports each attack, the Wisdom that it costs and the end", () => {
    const card = scene().start("attack", "ann", { target: "ogre" }, [10, 4]);
    expect(reported(card)).toEqual([attacked("ann", "ogre", true), damaged("ogre", 4), ended("ogre", 1)]);
  });

  test("ends once, though it pauses before a last point", () => {
    const box = scene({ strength: score(3) });
    box.add("bob", psychic());
    const card = box.start("attack", "ann", { target: "bob", toEnd: true });
    box.answer(card, "bob", { toEnd: true }, [20, 2, 1, ...[1, 1]]);
    box.pass(card, "ann", [1]);
    expect(reported(card)).toEqual([
      ...[attacked("ann", "bob", true), attacked("bob", "ann", false), damaged("bob", 2)],
      ...[attacked("ann", "bob", false), attacked("bob", "ann", false)],
      attacked("bob", "ann", false),
      ended("bob", 3),
    ]);
  });
});

test("healing and rest report the points really regained", () => {
  const box = scene({ hitPoints: score(10, 12), strength: score(9, 12) });
  const restored = (score, amount) => [{ type: "restored", figure: "ann", score, amount }];
  expect(reported(box.start("heal", "ann", { points: 6 }))).toEqual(restored("hitPoints", 2));
  box.start("rejuvenate", "ann");
  expect(reported(box.advance(HOUR))).toEqual(restored("strength", 1));
});

test("a plain saving throw is reported", () => {
  expect(reported(scene().start("save", "ogre", {}, [15]))).toEqual([saved("ogre", "save", true)]);
});
