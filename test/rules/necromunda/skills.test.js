import { describe, expect, it } from "vitest";
import { AT_DREDGE, composed, item, scene } from "./scene";

/** What `play` gives for a fighter without the skill, and then with it. */
const withoutAndWith = (skill, who, play) => [scene(), scene().give(who, item(skill))].map(play);
const showing =
  (face) =>
  ({ count }) =>
    Array.from({ length: count }, () => face);
const rolled = ({ log }, key) => log.find(({ label }) => label?.key === `necromunda.roll.${key}`)?.faces.length;

describe("the skill", () => {
  it("Spring Up stands up for nothing", () => {
    const left = withoutAndWith("springUp", "pim", (box) => {
      box.newRound([6, 1]);
      box.set("pim", { status: "pinned" }).start("act", "pim", { deed: "standUp" });
      return box.state("pim").activation.actions;
    });
    expect(left).toEqual([1, 2]);
  });

  it("Catfall halves a fall", () => {
    const hits = withoutAndWith("catfall", "dredge", (box) => {
      box.give("orla", composed([{ kind: "move", amount: 2, ledge: true }], { target: "enemy" }));
      const card = box.answer(
        box.cast("own", [4, 4], [], AT_DREDGE),
        "orla",
        { outcome: "ledge", height: 8 },
        showing(1),
      );
      return card.log.find(({ text }) => text?.key === "necromunda.say.hits").text.data.strength;
    });
    expect(hits).toEqual([7, 3]);
  });

  it("Berserker adds a die to a Charge", () => {
    const dice = withoutAndWith("berserker", "pim", (box) =>
      rolled(box.answer(box.start("charge", "pim", { target: "dredge" }, [6]), "pim", {}, showing(1)), "fight"),
    );
    expect(dice).toEqual([2, 3]);
  });

  it.each([
    [3, [1, 1]],
    [4, [2, 1]],
  ])("True Grit takes one of several Injury dice: Damage %i", (amount, expected) => {
    const dice = withoutAndWith("trueGrit", "dredge", (box) => {
      box.give("orla", composed([{ kind: "wound", amount }], { target: "enemy" }));
      return rolled(box.start("manifest", "orla", { power: "own", count: 2, ...AT_DREDGE }, showing(4)), "injury");
    });
    expect(dice).toEqual(expected);
  });

  it("Commanding Presence brings one more friend", () => {
    const [plain, commanding] = withoutAndWith("commandingPresence", "orla", (box) => {
      box.newRound([6, 1]);
      return () => box.start("groupActivation", "orla", { members: ["pim"] });
    });
    expect(plain).toThrow("necromunda.no.leads");
    expect(commanding).not.toThrow();
  });

  it("Iron Will counts one casualty fewer in a Bottle check", () => {
    const bottled = withoutAndWith("ironWill", "orla", (box) => {
      for (const id of ["a", "b", "c"]) box.fighter(id, "Watch");
      for (const id of ["a", "b"]) box.set(id, { status: "outOfAction" });
      box.start("endPhase", "", {}, showing(4));
      return box.state("orla").bottled;
    });
    expect(bottled).toEqual([true, false]);
  });

  it("Fast Shot shoots twice", () => {
    const [plain, fast] = withoutAndWith("fastShot", "pim", (box) => {
      box.give("pim", item("lasgun")).newRound([6, 1]);
      const shoot = () => box.start("shoot", "pim", { weapon: "lasgun", ...AT_DREDGE }, showing(2));
      shoot();
      return shoot;
    });
    expect(plain).toThrow("necromunda.no.repeat");
    expect(fast).not.toThrow();
  });

  it("Gunfighter fires two pistols at no penalty", () => {
    const hits = withoutAndWith("gunfighter", "pim", (box) => {
      box.give("pim", item("laspistol")).give("pim", item("boltPistol")).place("pim", "dredge", 10);
      const card = box.start("shoot", "pim", { weapon: "laspistol", second: "boltPistol", ...AT_DREDGE }, showing(4));
      return card.events.filter(({ type, hit }) => type === "attacked" && hit).length;
    });
    expect(hits).toEqual([0, 2]);
  });
});
