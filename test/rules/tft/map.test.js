import { describe, expect, test } from "vitest";
import { actionStart, eventsOfType, Forecasting, run, seeded } from "../../../src/rules/core";
import { playTurn } from "../../../src/rules/tft/autoplay";
import { endings } from "../../../src/rules/tft/endings";
import { engagersOf } from "../../../src/rules/tft/map/engagement";
import { arcOf } from "../../../src/rules/tft/map/facing";
import { randomChoice } from "../../../src/rules/tft/plans/choice";
import { seal } from "../../../src/rules/tft/plans/plan";
import { planAiming } from "../../../src/rules/tft/plans/targets";
import { Fight, fighter, guard, hex, keysOn, psion, refusal, stab, win } from "./table";

const [EAST, WEST] = [0, 180];
const MISS = [5, 5, 5];
const bow = { damage: { dice: 1, bonus: 0, missile: true } };

/** Each figure is `[state, q, r, facing]`. A wall runs from north to south, east of hex (2, 0) and west of (3, 0). */
function scene(figures, { wall = true } = {}) {
  const fight = new Fight(Object.fromEntries(Object.entries(figures).map(([id, [state]]) => [id, state])));
  for (const [id, [, q, r, facing = null]] of Object.entries(figures)) fight.scene.put(id, { ...hex(q, r), facing });
  if (wall) fight.scene.addWall([2.6, -1, 2.6, 1]);
  return fight;
}

const asPlayer = (fight) => Object.assign(fight, { sender: { confirmed: [] } });
const publicKeys = ({ log }) => keysOn({ log: log.filter(({ only }) => !only) });
const victims = (fight, id) => fight.seat(id).victims.map((victim) => victim.id);

describe("facing", () => {
  function arcsRound(grid, facing, points) {
    const fight = scene({ a: [fighter(10), 0, 0, facing] });
    fight.scene.grid = grid;
    const table = fight.table();
    return points.map((point) => arcOf(table, table.figure("a"), point)?.[0] ?? "?").join("");
  }
  const round = (count, first = 0) =>
    Array.from({ length: count }, (_, at) => ((first + (at * 360) / count) * Math.PI) / 180).map((angle) => ({
      x: Math.cos(angle),
      y: Math.sin(angle),
    }));

  test.each([
    ["rows", EAST, round(6), "ffsrsf"],
    ["rows", 90, round(6), "sfffsr"],
    ["rows", 20, round(6), "ffsrsf"],
    ["columns", 90, round(6, 30), "fffsrs"],
    ["squares", EAST, round(8), "ffssrssf"],
    ["squares", 50, round(8), "fffssrss"],
    ["none", 20, round(6, 20), "ffsrsf"],
    ["rows", null, round(6), "??????"],
  ])("on %s, facing %s", (grid, facing, points, arcs) => expect(arcsRound(grid, facing, points)).toBe(arcs));

  /** The highest total that hits a target at (0, 0) who faces east. */
  function needed({ at, target = {}, facing = EAST, attacker, input }) {
    const hits = (faces) => {
      const fight = scene({ a: [fighter(8, attacker), ...at], b: [fighter(10, target), 0, 0, facing] });
      const dice = ({ count }) => (count === 3 ? faces : [1]);
      return eventsOfType(fight.start("strike", "a", { target: "b", ...input }, dice).events, "attacked")[0].hit;
    };
    return [8, 9, 10, 11, 12, 13].findLast((total) => hits([total - 7, 3, 4]));
  }

  test.each([
    ["the front", { at: [0, 1] }, 8],
    ["a side", { at: [-1, 1] }, 10],
    ["the rear", { at: [-1, 0] }, 12],
    ["the rear, but called the front", { at: [-1, 0], input: { from: "front" } }, 8],
    ["the rear, with a modifier", { at: [-1, 0], input: { modifier: -3 } }, 9],
    ["the front of the fallen", { at: [1, 0], target: { fallen: true } }, 12],
    ["behind a token that can't turn", { at: [-1, 0], facing: null }, 8],
    ["there, called a side", { at: [-1, 0], facing: null, input: { from: "side" } }, 10],
    ["the rear, with a bow", { at: [-3, 0], attacker: bow }, 8],
  ])("a blow from %s", (_, given, total) => expect(needed(given)).toBe(total));

  test("the odds have the bonus", () => {
    const fight = scene({ a: [fighter(8), -1, 0], b: [fighter(10), 0, 0, EAST] });
    const start = actionStart({ action: "strike", actor: "a", input: { target: "b" } });
    const forecast = new Forecasting(fight.table(), start, endings, { steps: 4000, plays: 400 }).finish();
    expect(forecast.chanceOf((end) => end.has("b", "hit")).toFraction()).toBe("20/27");
  });

  test("a blow at someone who isn't in front asks first, and the card says so", () => {
    const fight = scene({ a: [fighter(8), 1, 0, EAST], b: [fighter(10), 0, 0, EAST] });
    expect(keysOn(fight.start("strike", "a", { target: "b" }, MISS))).toContain("tft.strike.notInFront");
    expect(refusal(() => asPlayer(fight).start("strike", "a", { target: "b" }))).toBe("notInFront");
  });
});

describe("walls", () => {
  const across = (attacker) => asPlayer(scene({ a: [attacker, 2, 0, EAST], b: [psion(10), 3, 0, WEST] }));

  test("stop a blow, a touch and engagement between neighbours", () => {
    const fight = across(psion(14));
    expect(refusal(() => fight.start("strike", "a", { target: "b" }))).toBe("wallBetween");
    expect(refusal(() => fight.start("wills", "a", { target: "b", preset: "infernate" }))).toBe("wallBetween");
    const table = fight.deal({}).table();
    expect(engagersOf(table, table.figure("a"))).toEqual([]);
  });

  test("make a shot ask first", () => {
    expect(refusal(() => across(fighter(10, bow)).start("strike", "a", { target: "b" }))).toBe("noSight");
  });

  test("and range are checked when a card is shown, not when it is laid", () => {
    const fight = scene({ a: [psion(16), 0, 0], b: [fighter(10), 9, 0] }).deal({ a: stab("b") });
    const card = fight.next();
    asPlayer(fight);
    expect(refusal(() => fight.show(card, "a"))).toBe("outOfRange");
    fight.scene.put("b", hex(4, 0));
    expect(refusal(() => fight.show(card, "a"))).toBe("noSight");
    expect([fight.pool("a"), fight.seat("a").attackCard]).toEqual([20, null]);
    fight.scene.put("b", hex(2, 4));
    expect(keysOn(fight.show(card, "a"))).toContain("tft.slot.attacks");
  });

  test("hide no mind from a psion's sense, which reaches figures outside the encounter", () => {
    const fight = scene({ a: [psion(16), 0, 0], b: [fighter(10), 6, 0], far: [fighter(10), 4, 3] });
    fight.inPlay = () => ["a", "far"];
    const { log, events } = fight.start("sense", "a");
    expect(log[0].text.data.count).toBe(1);
    expect(eventsOfType(events, "areaPlaced")[0].area).toMatchObject({ x: 0, y: 0, length: 6 });
  });

  test("keep the NPC planner and autoplay off those behind them", () => {
    const fight = scene({
      a: [psion(16), 0, 0],
      walled: [psion(9), 4, 0],
      open: [psion(9), 0, 4],
      far: [psion(9), 0, 12],
    });
    fight.add("sword", fighter(12));
    fight.scene.put("sword", hex(-20, 0));
    fight.newRound();
    const table = fight.table();
    const dice = seeded(1);
    const picked = Array.from({ length: 30 }, () => run(randomChoice(table, table.figure("a")), dice).target);
    expect(new Set(picked)).toEqual(new Set(["open"]));
    run(playTurn(table, { plans: [fight.draft("a", stab("walled"))], strikes: { sword: "a" } }), dice);
    expect(table.events.map(({ type }) => type)).toEqual(["plansLocked", "passed", "aborted"]);
  });
});

describe("an area", () => {
  const crowd = () =>
    scene({
      a: [psion(16), 0, 0],
      b: [psion(10), 2, 0],
      walled: [fighter(8), 3, 0],
      south: [fighter(8), 1, 2],
      far: [fighter(8), 4, 0],
    });
  const blast = (aim) => ({ a: { attack: "Area Blast", ...aim }, b: guard });
  const atHex = (q, r) => blast({ point: hex(q, r), decoys: ["far"] });

  test("catches the seven hexes round its target, through a wall, and is placed only once shown", () => {
    const fight = crowd().deal(blast({ target: "b" }));
    const card = fight.next();
    expect(
      eventsOfType(
        fight.cards.flatMap(({ events }) => events),
        "areaPlaced",
      ),
    ).toEqual([]);
    fight.show(card, "a");
    expect([card.wait.stage, victims(fight, "a")]).toEqual(["defend", ["b", "walled"]]);
    expect(eventsOfType(card.events, "areaPlaced")).toMatchObject([{ name: "Area Blast", area: hex(2, 0) }]);
  });

  test("may be aimed at an empty hex, and catches who is there when it is shown", () => {
    const fight = crowd().deal(atHex(1, 1));
    const table = fight.table();
    const { card: attack, point } = fight.plans.a.attack;
    expect(planAiming(table, table.figure("a"), { attack, point, target: "" }).caught).toEqual(["b", "south"]);
    fight.drag("south", [hex(1, 3)]);
    const card = fight.showAll(fight.next());
    expect(victims(fight, "a")).toEqual(["b"]);
    fight.answer(card, "a", { x: 3 }, win(5));
    expect(fight.state("b").conditions).toMatchObject([{ kind: "dizzy" }]);
  });

  test("at a hex looks like any other plan, and can't be moved once sealed", () => {
    const [aimed, bluffed] = [crowd().deal(atHex(1, 1)), crowd().deal({ a: { target: "far" }, b: guard })];
    const seen = ({ cards, encounter }) => JSON.stringify([cards, encounter]).replace(/[0-9a-f]{64}/g, "#");
    expect(seen(aimed)).toBe(seen(bluffed));
    expect(seal(aimed.draft("a", atHex(1, 2).a)).attackSeal).not.toBe(aimed.seat("a").attackSeal);
    const secret = { ...aimed.plans.a.attack, point: hex(1, 2) };
    expect(refusal(() => aimed.answer(aimed.next(), "a", { secret }))).toBe("wrongCard");
    expect(refusal(() => aimed.draft("a", { attack: "Area Blast", point: hex(1, 1) }))).toBe("needsDecoy");
  });

  test("is the only card that may be sealed with a hex", () => {
    const fight = crowd();
    fight.newRound();
    const plan = (fight.plans.a = fight.draft("a", stab("b")));
    plan.attack.point = hex(1, 1);
    fight.start("plan", "a", seal(plan));
    fight.plan("b", guard);
    expect(refusal(() => fight.show(fight.next(), "a"))).toBe("wrongCard");
  });

  test.each([
    ["outOfRange", 0, 7],
    ["noSight", 5, 0],
  ])("meets %s at its centre", (code, q, r) => {
    const fight = crowd().deal(atHex(q, r));
    const card = fight.next();
    expect(refusal(() => asPlayer(fight).show(card, "a"))).toBe(code);
  });

  test("reads the same to players whether its hex is empty or holds a hidden figure", () => {
    const play = (q) => {
      const fight = crowd();
      fight.hidden.add("south");
      fight.scene.put("south", hex(q, 4));
      const card = fight.deal(atHex(0, 4)).showAll(fight.next());
      fight.answer(card, "a", { x: 3 }, ({ count }) => Array(count).fill(count === 3 ? 1 : 6));
      return [card.log.filter(({ only }) => !only), fight.state("south").conditions.length];
    };
    const [[empty, spared], [held, caught]] = [play(9), play(0)];
    expect(held).toEqual(empty);
    expect([spared, caught]).toEqual([0, 1]);
  });

  test("is overruled by the GM until it is rolled, and whoever is added shows a defence", () => {
    const fight = crowd().deal(blast({ target: "south" }));
    const card = fight.show(fight.next(), "a");
    expect([card.wait.stage, victims(fight, "a")]).toEqual(["battle", ["south"]]);
    fight.start("overruleArea", "", { figure: "a", caught: ["b"] });
    expect([card.wait.stage, victims(fight, "a")]).toEqual(["defend", ["b"]]);
    fight.answer(fight.showAll(card), "a", { x: 3 }, win(5));
    expect(refusal(() => fight.start("overruleArea", "", { figure: "a" }))).toBe("noArea");
  });
});

describe("moving a token", () => {
  const open = (a, plans = {}) => scene({ a: [a, 0, 0], b: [fighter(8), 0, -9] }).deal(plans);
  const south = (fight, r) => keysOn(fight.drag("a", [hex(0, r)]));

  test("costs and says nothing outside a turn", () => {
    const fight = scene({ a: [fighter(12), 0, 0] });
    expect(fight.drag("a", [hex(0, 30)])).toMatchObject({ log: [], history: [{ figures: [] }] });
  });

  test("adds up along its path, says only what is news, and starts afresh each turn", () => {
    const fight = open(fighter(12));
    expect(keysOn(fight.drag("a", [hex(0, 3), hex(0, 1)]))).toEqual([]);
    expect([south(fight, 2), south(fight, 6)]).toEqual([["tft.turn.runs"], []]);
    expect([south(fight, 7), south(fight, 8)]).toEqual([["tft.move.overMa"], []]);
    fight.next();
    expect(refusal(() => fight.start("strike", "a", { target: "b" }))).toBe("ran");
    expect(fight.deal({}).seat("a")).toMatchObject({ moved: 0, ran: false });
  });

  test("counts a square's corner as a hex", () => {
    const fight = open(fighter(12));
    fight.scene.grid = "squares";
    fight.drag("a", [{ x: -4, y: 4 }]);
    expect(fight.seat("a").moved).toBe(4);
  });

  test("is held against MA with its boosts, and the fallen have none", () => {
    const fight = open(fighter(12));
    fight.add("a", fighter(12, { ma: 6 }), [{ id: "drug", name: "Drug", kind: "boost", state: { ma: 2 } }]);
    fight.start("boost", "a", { item: "drug" });
    expect([4, 8, 9].map((r) => south(fight, r))).toEqual([[], ["tft.turn.runs"], ["tft.move.overMa"]]);
    expect(south(open(fighter(12, { fallen: true })), 1)).toEqual(["tft.move.fallen"]);
    expect(south(open(fighter(12, { st: { value: 1, max: 9 } })), 20)).toEqual([]);
  });

  test("over half MA forfeits a bluff and an attack alike, as Run does, and Undo takes back both", () => {
    const [real, bluff] = [stab("b"), { target: "b" }].map((a) => open(psion(16), { a }));
    const [card, other] = [real, bluff].map((fight) => fight.drag("a", [hex(0, 6)]));
    expect(card.log).toEqual(other.log);
    expect(card.log).toEqual(open(psion(16), { a: stab("b") }).start("giveUp", "a", { why: "ran" }).log);
    expect(real.seat("a").attack).toBe("forfeited");
    real.undo(card);
    expect(real.seat("a")).toMatchObject({ attack: "faceDown", ran: false, moved: 0 });
    expect(real.scene.bases.get("a")).toMatchObject(hex(0, 0));
  });

  test("forfeits too before the plans lock, and while the card is called for", () => {
    const early = open(psion(16));
    south(early, 6);
    expect(keysOn(early.plan("a", stab("b")))).toContain("tft.turn.forfeits");
    const late = open(psion(16), { a: stab("b") });
    const slot = late.next();
    south(late, 6);
    expect([slot.wait, late.seat("a").attack, late.order.initiatives.a]).toEqual([null, "forfeited", 10]);
  });

  test("over half MA ends a dodge, and is noted after an attack", () => {
    const dodger = open(fighter(12));
    dodger.start("dodge", "a");
    expect([south(dodger, 6).at(-1), dodger.seat("a").dodging]).toEqual(["tft.move.stopsDodging", false]);
    const archer = open(fighter(12, bow));
    south(archer, 5);
    archer.next();
    expect(refusal(() => asPlayer(archer).start("strike", "a", { target: "b" }))).toBe("movedAndShoots");
    Object.assign(archer, { sender: {} }).start("strike", "a", { target: "b" }, MISS);
    expect([south(archer, 6), south(archer, 7)]).toEqual([[], ["tft.move.ranAfterActing"]]);
  });

  test("is cleared by the GM, which leaves the token and gives back an attack that no wound has fizzled", () => {
    const [whole, hurt] = [0, 1].map(() => open(psion(16), { a: stab("b") }));
    for (const fight of [whole, hurt]) south(fight, 6);
    hurt.type("a", { st: { value: 19 } });
    for (const fight of [whole, hurt]) fight.start("clearMovement", "", { figure: "a" });
    expect([whole, hurt].map((fight) => fight.seat("a").attack)).toEqual(["faceDown", "forfeited"]);
    expect([whole.seat("a").moved, whole.scene.bases.get("a").y]).toEqual([0, hex(0, 6).y]);
  });
});

describe("engagement", () => {
  /** The enemy at (0, 0) faces west, so its front hexes are (-1, 0), (0, -1) and (-1, 1). */
  const facing = (at, enemy) =>
    scene({ a: [fighter(12, { side: "ours" }), ...at], b: [fighter(8, enemy), 0, 0, WEST] }).deal({});
  const moves = (fight, ...hexes) => hexes.map((to) => publicKeys(fight.drag("a", [hex(...to)])).join());

  test("begins in an enemy's front hex, where the figure must stop", () => {
    const fight = facing([-3, 0, EAST]);
    const said = moves(fight, [-2, 0], [-1, 0], [-1, 1], [-1, 2]);
    expect(said).toEqual(["", "tft.move.engaged,tft.move.engages", "tft.move.overruns", "tft.move.disengages"]);
  });

  test("is met by passing through, but not along a line that could have gone round", () => {
    expect(moves(facing([-1, -2]), [-1, 3])).toEqual(["tft.move.overruns"]);
    expect(moves(facing([-2, 1]), [-1, 2])).toEqual([""]);
  });

  test.each([
    ["a friend", { side: "ours" }],
    ["the fallen", { fallen: true }],
    ["the defeated", { defeated: true }],
  ])("doesn't come from %s", (_, enemy) => expect(moves(facing([-3, 0], enemy), [-1, 0])).toEqual([""]));

  test("doesn't come from a side or the rear", () => expect(moves(facing([3, -2]), [1, -1], [1, 0])).toEqual(["", ""]));

  test("allows a shift of one hex, and calls a step away a disengage", () => {
    expect(moves(facing([-1, 0]), [-1, 1], [0, 1])).toEqual(["", "tft.move.overruns"]);
    expect(moves(facing([-1, 0]), [-2, 0], [-3, 0])).toEqual(["tft.move.disengages", "tft.move.overruns"]);
  });

  test("allows one more hex at the figure's moment, as its action", () => {
    const fight = facing([-6, 0]);
    moves(fight, [-1, 0]);
    fight.next();
    expect(moves(fight, [-2, 0])).toEqual(["tft.turn.disengages"]);
    expect(fight.seat("a")).toMatchObject({ done: true, disengaged: true, moved: 5 });
    expect(moves(fight, [-3, 0])).toEqual(["tft.move.overruns,tft.move.ranAfterActing"]);
  });

  test("with a hidden figure is told only to the GM", () => {
    const fight = facing([-3, 0, EAST]);
    fight.hidden.add("b");
    expect(moves(fight, [-1, 0], [-1, 1])).toEqual(["", ""]);
    expect(keysOn(fight.cards.at(-1))).toEqual(["tft.move.overruns"]);
  });
});
