import { describe, expect, it } from "vitest";
import { asFraction, asStored, knownTable, oddsOf } from "../../../src/rules/core";
import { meleeWeapons, weaponsOf } from "../../../src/rules/necromunda/combat/weapons";
import { endings } from "../../../src/rules/necromunda/endings";
import { guess as guessing } from "../../../src/rules/necromunda/guess";
import { AT_DREDGE, catalog, composed, item, scene } from "./scene";

const viewerOf = (box, own) => ({ knows: (id) => !box.hidden.has(id), observes: (id) => id === own });
const knownTo = (box, own, acting = own, guessAt = undefined) =>
  knownTable(box.table(), { viewer: viewerOf(box, own), guessing, acting, guessAt });
const asFractions = ({ endings, marks }) =>
  JSON.parse(JSON.stringify({ endings, marks }, (_, value) => (value?.d ? asFraction(value) : value)));

/** The odds of an action, for a player who observes only their `own` fighter. */
const oddsFor = (box, own, call, guessAt) =>
  asFractions(oddsOf({ table: () => knownTo(box, own, call.actor, guessAt) }, call, endings));

function waitFor(box, own, card) {
  const wait = asStored(card.wait);
  endings.asKnown(wait, knownTo(box, own), viewerOf(box, own));
  return wait;
}

const answerOdds = (box, who, card, input) =>
  asFractions(
    oddsOf({ table: () => knownTo(box, who) }, { card: { wait: waitFor(box, who, card) }, who, input }, endings),
  );

const borrow = (box, id, by) => box.add(id, { ...box.state(id), borrowed: { actions: 2, by } }, box.figure(id).items);

describe("whoever controls a fighter", () => {
  it.each(["burningFist", "hammerhand"])("sees the weapons that %s gives it", (power) => {
    const box = scene(power);
    const before = weaponsOf(box.table().figure("orla"));
    box.cast(power, [5, 5, 4]);
    borrow(box, "orla", "dredge");
    const seenFor = (acting) => knownTo(box, "dredge", acting).figure("orla");
    expect(weaponsOf(seenFor("orla"))).toEqual(weaponsOf(box.table().figure("orla")));
    expect(weaponsOf(seenFor("orla"))).not.toEqual(before);
    expect(meleeWeapons(seenFor("dredge"))).toEqual([before.at(-1)]);
  });

  it("counts the extra attack of its second weapon", () => {
    const box = scene().fighter("pawn", "Choir", ["shiv", "arcHammer"]);
    borrow(box, "pawn", "orla");
    const call = { action: "fight", actor: "pawn", input: { weapon: "shiv", target: "dredge" } };
    const { endings, marks } = oddsFor(box, "orla", call);
    expect([marks.dredge.hit, endings.dredge.unhurt]).toEqual(["3/4", "7/16"]);
  });

  it("has odds for its powers, though it has had its activation", () => {
    const box = scene().psyker("pawn", "Choir", ["levitate"]);
    box.newRound([6, 1]);
    borrow(box.set("pawn", { ready: false }), "pawn", "orla");
    const call = { action: "manifest", actor: "pawn", input: { power: "levitate", count: 2 } };
    expect(oddsFor(box, "orla", call).marks.pawn.works).toBe("749/1296");
  });
});

describe("a guess", () => {
  const cast = (power) => ({ action: "manifest", actor: "orla", input: { power, count: 2, ...AT_DREDGE } });
  const shot = { action: "shoot", actor: "orla", input: { weapon: "scrapPistol", longRange: true, ...AT_DREDGE } };

  it("gives away nothing of the fighter, or of a hidden psyker", () => {
    const [plain, secret] = [scene("gazeOfDeath"), scene("gazeOfDeath").psyker("spy", "Choir")];
    secret.add("dredge", { side: "Choir", stats: { toughness: 6 }, save: 2, fleshWounds: 1, rerolls: 1 }, [
      item("flamer"),
    ]);
    secret.hidden.add("spy");
    const [first, second] = [plain, secret].map((box) => oddsFor(box, "orla", cast("gazeOfDeath")));
    expect(second).toEqual(first);
    expect(oddsFor(plain, "orla", cast("gazeOfDeath"), () => ({ wounds: 3 }))).not.toEqual(first);
  });

  it("gives odds to a power that needs a daemon or a gun", () => {
    const box = scene("banishment", "machineCurse");
    expect(oddsFor(box, "orla", cast("banishment")).marks.orla.works).toBe("209/1296");
    expect(oddsFor(box, "orla", cast("machineCurse")).endings.dredge.affected).toBe("749/2592");
  });

  it("takes in what the player's own psyker has done to the fighter, and a ward on its token", () => {
    const box = scene("enfeeble", "scrapPistol");
    expect(oddsFor(box, "orla", shot).endings.dredge.unhurt).toBe("3/4");
    box.cast("enfeeble", [5, 5, 4], [], AT_DREDGE);
    expect(oddsFor(box, "orla", shot).endings.dredge.unhurt).toBe("7/12");
    box.state("dredge").effects.push({ kind: "ward", amount: 2, caster: "pim" });
    expect(oddsFor(box, "orla", shot).endings.dredge.unhurt).toBe("13/18");
  });

  it("keeps a maintained power open to Disrupt", () => {
    const box = scene("levitate").psyker("silt", "Choir");
    box.pass(box.cast("levitate", [4, 5]), "silt");
    const input = { caster: "orla", held: box.state("orla").maintained[0].id, count: 2 };
    expect(oddsFor(box, "silt", { action: "disrupt", actor: "silt", input }).marks.silt.disrupts).toBe("1/6");
  });
});

describe("a card, as a player knows it", () => {
  function disruptOf(power, change = () => {}, input = {}) {
    const box = scene().give("orla", power).psyker("silt", "Choir");
    box.catalog = catalog;
    change(box);
    const card = box.cast(power.id, [4, 5], [], { ...AT_DREDGE, ...input });
    const { offers, ...wait } = waitFor(box, "silt", card);
    return { wait, asked: offers.map(({ who }) => who), odds: answerOdds(box, "silt", card, { count: 2 }) };
  }

  it("has the compendium's power in place of an unobserved psyker's, and nobody who is hidden", () => {
    const altered = {
      ...composed([{ kind: "wound", amount: 9, plus: "margin" }], { target: "enemy" }),
      name: "Blood Boil",
    };
    const secret = disruptOf(
      altered,
      (box) => {
        box.state("orla").stats.willpower = 3;
        box.psyker("spy", "Choir").hidden.add("spy");
      },
      { modifier: 1, hitModifier: 2 },
    );
    expect(secret).toEqual(disruptOf(item("bloodBoil")));
    expect(secret.odds.endings.dredge).toMatchObject({ unhurt: "1/6", affected: "5/12" });
  });

  it("takes a power that isn't in the compendium to affect its target", () => {
    const aimed = { target: "enemy", nature: "harmful" };
    const wounding = disruptOf(composed([{ kind: "wound", amount: 2 }], aimed));
    expect(wounding).toEqual(disruptOf(composed([{ kind: "test" }], aimed)));
    expect(wounding.odds.endings.dredge).toEqual({ unhurt: "1/6", affected: "5/6" });
  });

  it("doesn't say by how much an unobserved fighter failed a test", () => {
    const steps = [{ kind: "test" }, { kind: "move", amount: 2, ledge: true }, { kind: "wound", plus: "shortfall" }];
    const [first, second] = [4, 9].map((willpower) => {
      const box = scene().give("orla", composed(steps, { target: "enemy" }));
      box.state("dredge").stats.willpower = willpower;
      return waitFor(box, "orla", box.cast("own", [4, 5], [1, 2], AT_DREDGE));
    });
    expect(second).toEqual(first);
    expect(first.stage).toBe("collision");
  });
});
