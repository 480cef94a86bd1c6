import { expect } from "vitest";
import { liveSteps, run } from "../../../src/rules/core";
import { tft } from "../../../src/rules/tft";
import { needsRetreats } from "../../../src/rules/tft/actions/retreat";
import { endings } from "../../../src/rules/tft/endings";
import { planOf, randomChoice } from "../../../src/rules/tft/plans/choice";
import { handOf } from "../../../src/rules/tft/plans/hand";
import { seal } from "../../../src/rules/tft/plans/plan";
import { planners, unplanned } from "../../../src/rules/tft/plans/planning";
import { matchesSeal } from "../../../src/rules/tft/plans/seal";
import { awaited } from "../../../src/rules/tft/slot/awaited";
import { needsCall } from "../../../src/rules/tft/slot/calling";
import { isDead } from "../../../src/rules/tft/stats";
import { actingNow, phaseOf, turnOf } from "../../../src/rules/tft/turn/participants";
import { hasLiveAttack } from "../../../src/rules/tft/turn/seats";
import { describeModel } from "../model";
import { gear } from "./gear";
import { fighter, full, hex, modes, psion } from "./table";

const drug = { id: "drug", name: "Drug", kind: "boost", state: { iq: 1, pool: 4, minutes: 10 } };
const fist = { id: "fist", name: "Magic Fist", kind: "ability", state: { dice: { count: 1 }, does: "damage" } };
const potion = { id: "potion", name: "Potion", kind: "kit", state: { dice: { plus: 1 }, does: "heal", usedUp: true } };
const physicker = { id: "physicker", name: "Physicker", kind: "ability", state: { aid: 2 } };

/** By sandbox, every plan that has been made, as the browsers would hold them. */
const plans = new WeakMap();

/** A huddle with a wall through it. */
function placeAll(box) {
  box.all().forEach((id, at) => box.scene.put(id, { ...hex(at % 3, Math.floor(at / 3)), facing: at * 120 }));
  box.scene.addWall([1.7, -0.4, 1.7, 0.4]);
}

const randomHex = (random) => hex(random.upTo(4) - 1, random.upTo(3) - 1);

function drag(box, random) {
  const actor = random.pick(box.all());
  const { x, y } = box.scene.bases.get(actor) ?? {};
  const path = [{ x, y }, randomHex(random), randomHex(random)];
  return x !== undefined && { action: "tokenMoved", actor, input: { token: actor, path } };
}

const overrule = (box, random, figure) => ({
  action: "overruleArea",
  input: { figure, caught: box.all().filter(() => random.oneIn(2)) },
});

function setUp(box, seed) {
  box.catalog = modes;
  const stout = { experience: 5000, st: full(14), pool: full(30), poolSize: 30 };
  box.add("a", psion(14, stout), [...modes, drug, physicker]);
  box.add("b", psion(14, stout), modes);
  box.add("c", psion(12, { ...stout, adjDx: 15 }), modes);
  box.add("archer", fighter(15, { damage: { dice: 3, bonus: 1, missile: true } }), [
    fist,
    potion,
    gear("Heavy Crossbow"),
    gear("Javelin", { dropped: 1, quantity: 2 }),
  ]);
  box.add("guard", fighter(14, { st: full(8), fallen: true, worn: { front: 1 } }), [
    gear("Spear", { st: 0 }),
    gear("Small Shield"),
  ]);
  box.sender = { isGM: true };
  plans.set(box, []);
  if (seed % 2) placeAll(box);
}

function sealedPlan(box, { figure }, random) {
  const table = box.table();
  const choice = run(randomChoice(table, figure), random.dice);
  const bluff = random.oneIn(6) && { attack: null };
  const area = box.map && choice.target && random.oneIn(3) && handOf(figure).attacks.find((card) => card.area);
  const atHex = area && { attack: area, target: "", point: randomHex(random), decoys: [choice.target] };
  const plan = planOf(figure.id, turnOf(table), { ...choice, ...atHex, ...bluff }, () => `${plans.get(box).length}`);
  plans.get(box).push(plan);
  return { figure: figure.id, sealed: seal(plan) };
}

/** What moves the turn on, so that most turns reach their slots. */
function moves(box, random) {
  const table = box.table();
  if (box.map && random.oneIn(5)) return [drag(box, random)];
  if (box.map && random.oneIn(12)) return [{ action: "clearMovement", input: { figure: random.pick(box.all()) } }];
  const [attacker] = awaited.battle(table);
  if (attacker?.seat.attackCard.area && random.oneIn(2)) return [overrule(box, random, attacker.figure.id)];
  const [planner, ...others] = phaseOf(table) === "planning" ? unplanned(table) : [];
  if (planner) {
    const made = [planner, ...others].map((each) => sealedPlan(box, each, random));
    const one = { action: "plan", actor: made[0].figure, input: made[0].sealed };
    return [random.oneIn(4) ? one : { action: "planMany", input: { plans: made } }];
  }
  if (needsRetreats(table)) return [{ action: "callRetreats" }];
  if (random.oneIn(10)) return [{ action: "previousTurn" }];
  if (needsCall(table)) return [{ action: "callSlot" }];
  // A target is often struck down before the attack on it.
  const laidOn = box.encounter.state.seats?.flatMap(({ laid }) => laid).filter((id) => box.figures.has(id)) ?? [];
  const input = { target: random.pick(laidOn) ?? random.pick(box.all()), dodging: random.oneIn(6) };
  const fighters = actingNow(table).filter(({ by }) => by === "adjDx");
  return [{ action: "nextTurn" }, ...fighters.map(({ figure }) => ({ action: "strike", actor: figure.id, input }))];
}

function showArea(box) {
  const seat = { id: "a", attack: "shown", attackCard: { area: true }, centre: hex(0, 0), owesRoll: true };
  box.add("a", psion(14), modes);
  box.encounter = { ...box.encounter, state: { turn: 1, phase: "acting", seats: [seat] } };
}

function endFight(box) {
  box.encounter = null;
  box.add("a", psion(16, { st: { value: 9, max: 14 }, experience: 5000 }), [...modes, physicker]);
}

/** A turn in which the archer has the only action left, or has just hurt the guard with it. */
const lastToAct = (own) => (box) => {
  const seats = ["a", "b", "c", "guard"].map((id) => ({ id, done: true }));
  box.add("archer", fighter(15), [gear("Javelin", { dropped: 1, quantity: 2 })]);
  box.add("guard", fighter(14));
  if (box.map) ["archer", "guard"].forEach((id, at) => box.scene.put(id, hex(at, 9)));
  box.encounter = {
    ...box.encounter,
    state: { turn: 1, phase: "acting", seats: [...seats, { id: "archer", ...own }] },
  };
};

const fightMoves = () => [
  ...[
    { action: "defend" },
    { action: "disengage" },
    { action: "pickUp", input: { weapon: "Javelin" } },
    { action: "mobAttack", input: { targets: ["guard"] } },
    { action: "strike", input: { target: "guard", weapon: "Javelin", thrown: true } },
    { action: "strike", input: { target: "guard", weapon: "Javelin", charge: "against" } },
  ].map((move) => ({ ...move, actor: "archer", ready: lastToAct({}) })),
  ...[{ action: "forceRetreat", actor: "archer", input: { follow: true } }, { action: "callRetreats" }].map((move) => ({
    ...move,
    ready: lastToAct({ done: true, wounded: "guard" }),
  })),
];

/** What the other moves seldom or never reach. */
function oddsMoves(box, random) {
  const table = box.table();
  const planner = random.pick(planners(table));
  const made = planner && sealedPlan(box, planner, random);
  const [actor, target] = [random.pick(box.all()), random.pick(box.all())];
  return [
    made && { action: "replan", input: made },
    made && { action: "plan", actor: made.figure, input: made.sealed },
    drag(box, random),
    { action: "clearMovement", input: { figure: actor } },
    ...awaited.battle(table).map(({ figure }) => overrule(box, random, figure.id)),
    { action: "overruleArea", input: { figure: "a", caught: [] }, ready: showArea },
    { action: "standUp", actor: "guard" },
    ...fightMoves(),
    { action: "useAbility", actor: "archer", input: { ability: "fist", targets: [target] } },
    { action: "useKit", actor: "archer", input: { kit: "potion", targets: [target] } },
    { action: "award", input: { figures: [actor], points: 500 } },
    { action: "duelAward", input: { winners: [actor] } },
    ...[{ action: "aid" }, { action: "raise" }, { action: "learnPsionics" }].map((move) => ({
      ...move,
      actor: "a",
      ready: endFight,
    })),
    { action: "distress", input: { figure: actor } },
    { action: "wills", actor, input: { target, x: random.pick([3, 4]), preset: random.pick(["even", "demon"]) } },
  ];
}

const seatOf = (box, who) => box.encounter.state.seats?.find(({ id }) => id === who);

function answer(box, { wait: { stage } }, who, random) {
  if (stage === "battle") return { x: random.pick([3, 3, 4]) };
  if (stage === "retreat") return { follow: random.oneIn(2) };
  if (stage === "aim") return { caught: box.all().filter(() => random.oneIn(2)) };
  const suit = stage === "defend" ? "defence" : "attack";
  return { secret: plans.get(box).find((plan) => matchesSeal(seatOf(box, who), plan.turn, plan[suit]))[suit] };
}

/** What the steps of this turn that stand have written to the seats. */
function seatChanges(box) {
  const steps = box.cards.flatMap(liveSteps).toSorted((a, b) => a.order - b.order);
  return steps
    .slice(steps.findLastIndex(({ encounter }) => encounter?.rounds) + 1)
    .flatMap(({ encounter }) => encounter?.after.seats ?? []);
}

function checkSeat(seat, changes) {
  const times = (isIt) => changes.filter((change) => change.id === seat.id && isIt(change)).length;
  expect(
    times(({ defence }) => defence === "paid"),
    `${seat.id} pays for a defence twice`,
  ).toBeLessThan(2);
  expect(
    times(({ attackCard }) => attackCard),
    `${seat.id} pays for an attack twice`,
  ).toBeLessThan(2);
  if (seat.ran) expect(seat.dodging || hasLiveAttack(seat), `${seat.id} has run, and may dodge or attack`).toBe(false);
  if (seat.dodging) expect(["none", "bluffed", "forfeited"], `${seat.id} dodges and attacks`).toContain(seat.attack);
  if (["made", "aborted", "fizzled"].includes(seat.attack)) expect(seat.done, `${seat.id} may act again`).toBe(true);
}

/** Dead, and with nothing left to do in a slot that it shared with its killer. */
function isGone(box, id) {
  const seat = seatOf(box, id);
  return box.figures.has(id) && isDead(box.state(id)) && !(seat?.held && !seat.done);
}

/** By sandbox, who was gone at the last check, and the events until then. */
const lastChecked = new WeakMap();

function checkTheDead(box) {
  const { gone = [], known = new Set() } = lastChecked.get(box) ?? {};
  const events = box.cards.flatMap((card) => card.events);
  const acts = events.filter((event) => !known.has(event) && ["attacked", "defended"].includes(event.type));
  expect(
    acts.filter(({ figure }) => gone.includes(figure) && isGone(box, figure)),
    "the dead act",
  ).toEqual([]);
  lastChecked.set(box, { gone: box.all().filter((id) => isGone(box, id)), known: new Set(events) });
}

function check(box) {
  for (const id of box.all()) {
    const { pool, conditions, st, countedSt } = box.state(id);
    expect(pool.value).toBeLessThanOrEqual(pool.max);
    expect(countedSt ?? st.value, `damage to ${id} goes uncounted`).toBe(st.value);
    expect(conditions.filter(({ until }) => until !== null && until <= box.time)).toEqual([]);
  }
  const { seats = [] } = box.encounter.state;
  expect(new Set(seats.map(({ id }) => id)).size).toBe(seats.length);
  const changes = seatChanges(box);
  for (const seat of seats) checkSeat(seat, changes);
  const asked = box.openCards().flatMap(({ wait }) => wait.offers.map(({ who }) => `${wait.stage} ${who}`));
  const inSlots = asked.filter((each) => each.split(" ")[0] in awaited);
  expect(new Set(inSlots).size, `asked twice: ${inSlots}`).toBe(inSlots.length);
  expect(
    inSlots.filter((each) => isGone(box, each.split(" ")[1])),
    "the dead are asked",
  ).toEqual([]);
  checkTheDead(box);
}

describeModel({
  rules: tft,
  setUp,
  moves,
  answer,
  endings,
  oddsMoves,
  // Attacks are checked above, since one who is killed in a shared slot still makes theirs.
  isAct: ({ type }) => type === "attributeRolled",
  check,
  mayRefuse: { allowRest: ["tft.refusal.slotOpen"], declare: ["tft.refusal.outOfRange", "tft.refusal.wallBetween"] },
  edits: [
    ({ st }, random) => (st.value = random.pick([st.value - 1, st.value - 8, st.value + 1, 1, 0, st.max])),
    ({ st }) => (st.value = st.value > 0 ? 0 : st.max),
    ({ pool }, random) => (pool.value = random.pick([0, 1, pool.max])),
    (state, random) => (state.iq = random.pick([12, 14, 15])),
    (state, random) => (state.adjDx = random.pick([9, 14, 15])),
    (state, random) => (state.talent = random.pick([0, 1, 1])),
    (state) => (state.fallen = !state.fallen),
  ],
  covers: [
    "plan",
    "planMany",
    "callSlot",
    "strike",
    "dodge",
    "mobAttack",
    "wills",
    "declare",
    "defend",
    "battle",
    "fizzle",
    "tokenMoved",
  ],
});
