import { describe, expect, test } from "vitest";
import { asFraction, asStored, knownTable, oddsOf, oddsViewer } from "../../../src/rules/core";
import { endings } from "../../../src/rules/sw/endings";
import { guess as guessing } from "../../../src/rules/sw/guess";
import { afflicted, playerOf, power, psychic, scene, score, use } from "./support";

const mapValues = (record, valueOf) => Object.fromEntries(Object.entries(record).map(([key, v]) => [key, valueOf(v)]));

/** Each side's endings and shown marks, as fractions. */
function fractions(box, call) {
  const odds = oddsOf(box, call, endings);
  expect(odds.plays).toBe(0);
  const sides = Object.entries(odds.endings);
  return Object.fromEntries(sides.map(([id, own]) => [id, mapValues({ ...own, ...odds.marks[id] }, asFraction)]));
}

const byAnn = (box, action, input) => fractions(box, { action, actor: "ann", input });
const usedOn = (box, target, input) => byAnn(box, "use", { power: box.figure("ann").items[0].id, target, ...input });

// Ann saves on 14, which is 7 times in 20. The ogre fails its save 14 times in 20.
describe("a power", () => {
  test("must get past both saves", () => {
    expect(usedOn(scene({}, ["mindControl"]), "ogre")).toEqual({
      ogre: { unhurt: "151/200", affected: "49/200" },
      ann: { worked: "49/200", stopped: "21/200", afflicted: "13/20" },
    });
  });

  test("isn't resisted by another player's figure that is said to be willing", () => {
    const box = scene({}, ["mindControl"]);
    box.sender = playerOf("ann");
    expect(usedOn(box, "ogre", { willing: true }).ogre.affected).toBe("7/20");
  });

  test("may kill its psychic by an injury, and always does by a last point", () => {
    const frail = scene({ consequence: "injury", hitPoints: score(5) });
    expect(usedOn(frail, "").ann).toEqual({ worked: "7/20", hurt: "13/30", dead: "13/60" });
    expect(usedOn(scene({ strength: score(1, 12) }), "").ann).toEqual({ dead: "1/1" });
  });

  test("with a referee's 4d6 + 1 kills 20 hit points on 19 or more, which 126 rolls of 1296 make", () => {
    const box = scene({}, [power("pyrokinesis", { resisted: false, dice: { count: 4, plus: 1, does: "damage" } })]);
    expect(usedOn(box, "ogre").ogre).toEqual({ unhurt: "13/20", hurt: "91/288", dead: "49/1440" });
  });

  test.each([
    ["teleportSeen", { worked: "7/25", astray: "7/100", afflicted: "13/20" }],
    ["teleportPictured", { worked: "7/80", dead: "21/80", afflicted: "13/20" }],
  ])("as %s may go wrong", (spell, ann) => {
    expect(usedOn(scene({}, ["teleportation"]), "", { spell })).toEqual({ ann });
  });

  test("as a fatal suggestion is obeyed once in a hundred", () => {
    const { ogre } = usedOn(scene({}, ["hypnoticSuggestion"]), "ogre", { spell: "fatalSuggestion" });
    expect(ogre.obeys).toBe("49/20000");
  });

  test("heals the hurt", () => {
    const box = scene({ hitPoints: score(3, 12) }, ["cellularAdjustment"]);
    expect(usedOn(box, "", { spell: "cureWounds" }).ann).toEqual({ healed: "7/20", afflicted: "13/20" });
  });

  test("lets a third-level spell fail 15 times in 100 in astral form", () => {
    const box = scene({}, ["astralProjection"]);
    use(box, [20]);
    expect(byAnn(box, "astralSpell", { level: 3 })).toEqual({ ann: { worked: "17/20", failed: "3/20" } });
  });
});

test("a saving throw is made or failed", () => {
  expect(byAnn(scene(), "save", { modifier: 2 })).toEqual({ ann: { saved: "9/20", failed: "11/20" } });
});

describe("a psychic attack", () => {
  test("makes a robot of Wisdom 5 on a 3 or 4, and kills on more", () => {
    const box = scene();
    box.add("ogre", { calling: "monster", wisdom: score(5) });
    expect(byAnn(box, "attack", { target: "ogre" })).toEqual({
      ogre: { hit: "17/20", unhurt: "3/20", hurt: "17/60", robot: "17/60", dead: "17/60" },
      ann: { unhurt: "1/1" },
    });
  });

  test("on a mind that isn't rolled yet counts each Wisdom that it may have", () => {
    const box = scene({ level: 5 });
    box.add("toad", { calling: "monster", mind: "lowerAnimal" });
    // It can't miss, and one d6 is at least another 21 times in 36.
    expect(byAnn(box, "attack", { target: "toad" }).toad.dead).toBe("7/12");
  });

  test("is struck back at, unless that would take a last point", () => {
    const box = scene({ strength: score(4, 12) });
    box.add("bob", psychic());
    // Either hits on 9 or more. Ann has 3 fuel left once she has paid.
    expect(byAnn(box, "attack", { target: "bob" }).ann).toEqual({
      hit: "3/5",
      unhurt: "2/5",
      hurt: "1/5",
      dead: "2/5",
    });
    box.add("bob", psychic({ strength: score(1, 12) }));
    expect(byAnn(box, "attack", { target: "bob" }).ann).toEqual({ unhurt: "1/1" });
  });

  test("to the end stops at the last points", () => {
    const box = scene({ strength: score(3, 12) });
    box.add("bob", psychic({ strength: score(3, 12) }));
    // Ann dies in round 1 (1/2); or in round 2, if missed (2/5) by a Bob who lives. He then has 2 fuel (2/5) and
    // strikes, or 1 and doesn't. Left with 1 herself (1/10), she only defends against a Bob with 2.
    expect(byAnn(box, "attack", { target: "bob", toEnd: true }).ann.dead).toBe("31/50");
  });
});

describe("a player who observes only Ann", () => {
  function asSeen(box, { acting = "ann", hidden = [], observed = [], guess = {} } = {}) {
    const viewer = { knows: (id) => !hidden.includes(id), observes: (id) => id === "ann" || observed.includes(id) };
    const table = () => knownTable(box.table(), { viewer, guessing, guessAt: () => guess, acting });
    return { table, viewer };
  }

  function answerOdds(box, card, options) {
    const seen = asSeen(box, options);
    const wait = asStored(card.wait);
    endings.asKnown(wait, seen.table(), oddsViewer(seen));
    return fractions(seen, { card: { wait }, who: "ann" });
  }

  test("gets a robot's own attack bonus and damage", () => {
    const box = scene({ armourClass: 12, hitPoints: score(8) });
    const master = { id: "ann", name: "ann" };
    box.add("wolf", { calling: "monster", level: 3, wisdom: score(2, 7), master, weapon: { sides: 8 } });
    const call = { action: "strike", actor: "wolf", input: { target: "ann" } };
    const { ann } = fractions(asSeen(box, { acting: "wolf" }), call);
    expect(ann).toEqual({ hit: "3/5", unhurt: "2/5", hurt: "21/40", dead: "3/40" });
    expect(fractions(box, call).ann).toEqual(ann);
  });

  test("gets odds for the powers of a robot whose paralysis is over", () => {
    const box = scene();
    box.add("bob", psychic({ wisdom: score(2, 10), master: { id: "ann", name: "ann" } }), [power("levitation")]);
    const call = { action: "use", actor: "bob", input: { power: "levitation" } };
    expect(fractions(asSeen(box, { acting: "bob" }), call).bob.worked).toBe("3/10");
  });

  test("learns nothing of a target", () => {
    const shield = { id: "s", name: "Mind Shield", power: "mindShield", spell: null, subject: "bob" };
    const [plain, odd] = [{}, psychic({ level: 9, hitPoints: score(1), held: [shield] })].map((state) => {
      const box = scene({}, ["mindReading"]);
      box.add("bob", state);
      const input = { target: "bob" };
      const calls = [
        ["attack", input],
        ["strike", input],
        ["use", { ...input, power: "mindReading" }],
      ];
      return calls.map(([action, input]) => byAnn(asSeen(box), action, input));
    });
    expect(odd).toEqual(plain);
  });

  const attackedBy = (state, modifier, options) => {
    const box = scene();
    box.add("bob", psychic(state));
    box.sender = { isGM: true, overrule: Boolean(state.afflictions) };
    return answerOdds(box, box.start("attack", "bob", { target: "ann", modifier }), options);
  };

  test("learns nothing of an attacker, who attacks though guessed not to be psychic", () => {
    const plain = attackedBy({}, 0);
    expect(plain.ann.hit).toBe("7/10");
    expect(attackedBy({ level: 9, strength: score(1, 12), ...afflicted("paralysis", 3) }, 5)).toEqual(plain);
  });

  test("can't tell a hidden attacker by their own guess at it, or by its sheet", () => {
    const guess = { level: 9 };
    expect(attackedBy({}, 0, { guess }).ann.hit).toBe("1/1");
    expect(attackedBy({}, 0, { guess, hidden: ["bob"] }).ann.hit).toBe("7/10");
    expect(attackedBy({}, 4, { observed: ["bob"] }).ann.hit).toBe("4/5");
    expect(attackedBy({}, 4, { observed: ["bob"], hidden: ["bob"] }).ann.hit).toBe("7/10");
  });

  test("learns nothing of a power's dice, or of who used it unseen", () => {
    const resisting = (dice, options) => {
      const box = scene();
      box.add("bob", psychic(), [power("pyrokinesis", { dice })]);
      return answerOdds(box, box.start("use", "bob", { power: "pyrokinesis", target: "ann" }, [20]), options);
    };
    const ann = { saved: "7/20", affected: "13/20" };
    expect(resisting({ count: 9, does: "damage" })).toEqual(resisting({ count: 0 }));
    expect(resisting({ count: 9, does: "damage" }, { hidden: ["bob"] })).toEqual({ ann });
  });
});
