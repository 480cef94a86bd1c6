import { describe, expect, test } from "vitest";
import {
  actionStart,
  asNumber,
  copyOf,
  eventsOfType,
  Forecasting,
  GM,
  mentionsIn,
  refusalOf,
} from "../../../src/rules/core";
import { torg } from "../../../src/rules/torg";
import { endings } from "../../../src/rules/torg/endings";
import { useShape } from "../../../src/rules/torg/figure";
import { unworded } from "../support/words";
import { EVEN, HIGH, lineOf, questionsIn, refusal, sandboxWith } from "./support";

const AREA = { type: "areaEffect", amount: 2.5, pay: { strain: 0 } };
const WORKS = [HIGH, HIGH];
const POINT = { x: 8, y: 0 };

/** Ada's range is 13 m. Bo and Cy stand either side of the point, and Di is as near to it but behind a wall. */
function yard(options = [AREA], { base, power } = {}) {
  const box = sandboxWith(options, { base: { difficulty: 8, ...base }, power: { resistedBy: "mind", ...power } });
  box.add("di", { rated: false });
  const places = { ada: [0, 0], bo: [7, 0], cy: [10, 0], di: [8, 2] };
  for (const [id, [x, y]] of Object.entries(places)) box.scene.put(id, { x, y });
  box.scene.addWall([1, 1, 12, 1]);
  box.sender = { confirmed: [] };
  box.zones = () => torg.zones(box.ada());
  box.settle = (card) => {
    while (card.wait) box.pass(card, card.wait.offers[0].who);
  };
  return box;
}

const asked = (card) => card.wait?.offers.map(({ who }) => who) ?? [];
const named = (card, key) => (expect(unworded(card)).toEqual([]), mentionsIn(lineOf(card, `area.${key}`)));

describe("an area", () => {
  test("catches those in its radius, but for whom a wall shelters, and each resists", () => {
    const card = yard().use({ at: POINT }, WORKS);
    expect([asked(card), named(card, "catches"), named(card, "sheltered")]).toEqual([
      ["bo", "cy"],
      ["bo", "cy"],
      ["di"],
    ]);
    expect(lineOf(card, "area.sheltered").only).toBe(GM);
  });

  test("is centred on a target, among several, or on the psychic, who is spared", () => {
    const caught = (input) => {
      const box = yard();
      box.add("ed", {});
      box.scene.put("ed", { x: 2 });
      return asked(box.use(input, WORKS));
    };
    expect([caught({ targets: ["bo"] }), caught({ targets: ["cy", "bo"] }), caught({})]).toEqual([
      ["bo"],
      ["cy", "bo"],
      ["ed"],
    ]);
  });

  test("reaches a target past the range from a centre within it, and counts height", () => {
    const box = yard();
    box.scene.put("bo", { x: 15 });
    box.scene.put("cy", { x: 13, elevation: 3 });
    expect(asked(box.use({ targets: ["bo"] }, WORKS))).toEqual(["bo"]);
    expect(box.zones()[0].area).toMatchObject({ x: 13, y: 0, length: 2.5 });
  });

  test("refuses a centre out of range or targets that don't fit, and asks about a centre behind a wall", () => {
    const box = yard();
    box.scene.put("cy", { x: -5 });
    const inputs = [{ at: { x: 14, y: 0 } }, { targets: ["bo", "cy"] }, { at: { x: 8, y: 3 } }];
    expect(inputs.map((input) => refusal(() => box.use(input)))).toEqual([
      "refusal.tooFar",
      "refusal.outside",
      "map.noSight",
    ]);
    expect(refusal(() => yard([]).use({ at: POINT }))).toBe("refusal.noCentre");
    box.sender = { overrule: true };
    expect(asked(box.use({ targets: ["bo", "cy"] }, WORKS))).toEqual(["bo", "cy"]);
  });

  test("leaves someone out with Improved Control, or for the GM", () => {
    const input = { at: POINT, spared: ["bo"] };
    const [picky, plain] = [yard([AREA, { type: "improvedControl", amount: 2 }]), yard()];
    expect(refusal(() => plain.use(input))).toBe("refusal.notSpared");
    plain.sender = { isGM: true };
    for (const card of [picky.use(input, WORKS), plain.use(input, WORKS)]) {
      expect([asked(card), named(card, "spares")]).toEqual([["cy"], ["bo"]]);
    }
  });

  test("catches a hidden figure, and reads to players as if it weren't there", () => {
    const box = yard();
    box.figure("cy").hidden = true;
    const card = box.use({ at: { x: 11, y: 0 } }, WORKS);
    expect([asked(card), lineOf(card, "area.catches").only, lineOf(card, "area.empty").only]).toEqual([
      ["cy"],
      "cy",
      undefined,
    ]);
  });

  test("takes a named target that has no token, and only the named if the psychic has none", () => {
    const box = yard();
    box.scene.bases.delete("di");
    expect(asked(box.use({ at: POINT, targets: ["di"] }, WORKS))).toEqual(["di", "bo", "cy"]);
    const other = yard();
    other.scene.bases.delete("ada");
    expect([asked(other.use({ targets: ["bo"] }, WORKS)), other.zones()]).toEqual([["bo"], []]);
  });

  test("is picked when concentration ends", () => {
    const box = yard();
    box.use({ at: POINT, rounds: 2 });
    box.scene.put("bo", { x: 2 });
    expect(asked(box.answer(box.advance(10), "ada", { choice: 0 }, WORKS))).toEqual(["cy"]);
  });

  test("with no duration is shown as the last area, if it works", () => {
    const placed = (faces) =>
      eventsOfType(yard([AREA], { base: { duration: null } }).use({ at: POINT }, faces).events, "areaPlaced");
    expect([placed(WORKS), placed([1, HIGH])]).toMatchObject([[{ name: "Probe", area: POINT }], []]);
  });

  test("has its victims in the dialog's plan and in the odds", () => {
    const box = yard();
    const input = copyOf(useShape, { power: "power", at: POINT });
    expect(torg.actions.use.aiming(box.table(), "ada", input)).toMatchObject([
      { range: 13, point: "at", caught: ["bo", "cy"] },
    ]);
    const forecast = new Forecasting(
      box.table(),
      actionStart({ action: "use", actor: "ada", input }),
      endings,
    ).finish();
    const [bo, cy, di] = ["bo", "cy", "di"].map((id) => asNumber(forecast.chanceOf((end) => end.has(id, "affected"))));
    expect([bo > 0, cy, di]).toEqual([true, bo, 0]);
  });
});

describe("a running area", () => {
  function running(...given) {
    const box = yard(...given);
    const card = box.use(given.length ? {} : { at: POINT }, WORKS);
    box.settle(card);
    return { box, card };
  }

  test("stays put, outlasts a lone victim's resistance, and goes with its power", () => {
    const box = yard();
    const card = box.use({ targets: ["bo"] }, WORKS);
    box.answer(card, "bo", { choice: 0 }, [HIGH]);
    const step = box.drag("ada", [{ x: -3 }]);
    expect(box.zones()).toMatchObject([{ name: "Probe", area: { x: 7, y: 0 } }]);
    const ending = box.start("end", "ada", { running: box.zones()[0].id });
    expect(box.zones()).toEqual([]);
    box.undo(ending);
    expect(box.zones()).toHaveLength(1);
    for (const each of [step, card]) box.undo(each);
    expect(box.zones()).toEqual([]);
  });

  test("has whoever enters resist once, frees whoever leaves, and is silent otherwise", () => {
    const { box } = running();
    expect(box.drag("di", [{ x: 3 }]).log).toEqual([]);
    const entry = box.drag("di", [{ x: 8, y: -1 }]);
    expect([named(entry, "enters"), questionsIn(box)]).toEqual([["di", "ada"], ["resist di"]]);
    box.answer(entry, "di", { choice: 0 }, [EVEN]);
    expect(eventsOfType(entry.events, "powerTookHold")).toMatchObject([{ figure: "di" }]);
    expect(named(box.drag("di", [{ y: -5 }]), "leaves")).toEqual(["di", "ada"]);
    expect([named(box.drag("di", [{ y: -1 }]), "returns"), questionsIn(box)]).toEqual([["di", "ada"], []]);
  });

  test("forgets an entry that is undone", () => {
    const { box } = running();
    box.undo(box.drag("di", [{ y: -1 }]));
    expect(box.scene.bases.get("di").y).toBe(2);
    expect(asked(box.drag("di", [{ y: -1 }]))).toEqual(["di"]);
  });

  test("round the psychic is carried to others", () => {
    const { box } = running([], { base: { aura: true, rank: "adds" } });
    expect(box.zones()).toEqual([{ id: expect.any(String), name: "Probe", radius: 3 }]);
    expect(asked(box.drag("ada", [{ x: 5 }]))).toEqual(["bo"]);
  });

  test("round the psychic grows with a bonus to range, and catches nobody if nothing resists it", () => {
    const base = { aura: true, rank: "adds" };
    const grown = yard([], { base, power: { bonusTo: "range" } });
    expect([asked(grown.use({}, WORKS)), grown.zones()[0].radius]).toEqual([["bo"], 9]);
    const { box, card } = running([], { base: { aura: true }, power: { resistedBy: "none" } });
    expect([eventsOfType(card.events, "powerTookHold"), box.zones()[0].radius]).toEqual([[], 13]);
  });
});

test("an outbreak's area is round its psychic, and the GM is told who is in it", () => {
  const box = yard([AREA, { type: "uncontrollable", amount: 15 }]);
  box.scene.put("bo", { x: 2 });
  const card = box.start("stress", "", { figures: ["ada"] }, [1, HIGH]);
  expect([named(card, "outbreak"), box.zones()]).toMatchObject([["bo"], [{ radius: 2.5 }]]);
});

test("only Eye Contact and touch mind a wall, and they ask", () => {
  const at = (options, base, place = { x: 8, y: 0 }) => {
    const box = yard(options, { base });
    box.scene.put("ada", place);
    return refusalOf(() => box.use({ targets: ["di"] }, WORKS))?.code;
  };
  expect([at([]), at([{ type: "eyeContact" }]), at([], { rank: "touch" })]).toEqual([
    undefined,
    "map.noSight",
    "map.wallBetween",
  ]);
  // A wide base is in contact from further than an arm's reach between middles.
  expect(at([], { rank: "touch" }, { x: 8, y: 4.5, width: 4 })).toBeUndefined();
});

test("a power whose bonus doesn't bring its target into range falls short", () => {
  const [short, long] = [EVEN, HIGH].map((face) => {
    const box = yard([], { power: { bonusTo: "range" } });
    box.scene.put("bo", { x: 16 });
    box.sender = {};
    return box.use({ targets: ["bo"] }, [face, HIGH]);
  });
  expect([!!lineOf(short, "use.fallsShort"), asked(short), asked(long)]).toEqual([true, [], ["bo"]]);
});
