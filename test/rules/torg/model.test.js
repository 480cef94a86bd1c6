import { expect } from "vitest";
import { copyOf, HOUR, range } from "../../../src/rules/core";
import { torg } from "../../../src/rules/torg";
import { endings } from "../../../src/rules/torg/endings";
import { DEPTHS, SIDES } from "../../../src/rules/torg/figure";
import { depthNeeded } from "../../../src/rules/torg/builder/options";
import { detailsShape } from "../../../src/rules/torg/items";
import { depthOf, isDead, isDeepEnough, isOut, recalculate } from "../../../src/rules/torg/stats";
import { loadPack } from "../../../tools/packs/load";
import { describeModel } from "../model";
import { entry, PISTOL, skills } from "./fight-support";
import { buildOf, powerOf } from "./support";

const BRIEF = { difficulty: 10, duration: 5 };
const RESISTED = { resistedBy: "mind" };

/** Only the last is ever rebuilt, so that the others' limitations can be checked. */
const POWERS = [
  powerOf([{ type: "recharge", amount: HOUR }], BRIEF, RESISTED, "recharging"),
  powerOf([{ type: "difficult", amount: 3 }], { ...BRIEF, radius: 2, duration: 18 }, RESISTED, "difficult"),
  powerOf([{ type: "unreliable", amount: 5 }], {}, {}, "unreliable"),
  powerOf([{ type: "uncontrollable", amount: 15 }], { ...BRIEF, radius: 2 }, {}, "wild"),
  powerOf([{ type: "trance", depth: "lightTrance" }], { duration: 18 }, {}, "trance"),
  powerOf([{ type: "trance", depth: "lightSleep" }], { duration: 18 }, {}, "dream"),
  powerOf([], { ...BRIEF, radius: 2 }, { damage: "physical" }, "blast"),
  powerOf([], { difficulty: 10, duration: null }, { ...RESISTED, damage: "ignoresArmour" }, "assault"),
  powerOf([], BRIEF, RESISTED, "rebuilt"),
];
const BOLT = { id: "bolt", name: "Bolt", kind: "ability", state: { dice: { count: 1, plus: 9 }, does: "damage" } };
const SALVE = {
  id: "salve",
  name: "Salve",
  kind: "kit",
  state: { dice: { count: 1 }, does: "heal", quantity: 9, usedUp: true },
};
const ITEMS = [...POWERS, BOLT, SALVE, PISTOL, entry("weapon", "knife"), entry("armour", "leather")];

function setUp(box, seed) {
  const psychic = {
    attributes: { perception: 10, mind: 10, toughness: 11 },
    skills: { psionicManipulation: { adds: 3 } },
    otherSkills: skills({ fireCombat: 2, meleeWeapons: 1 }),
  };
  box.add("ada", { ...psychic, possibilities: 12 }, ITEMS);
  box.add("bo", { ...psychic, possibilities: 2, side: "villains" }, ITEMS);
  const psychics = loadPack("torg", "actors").filter(({ system }) => system.skills?.psionicManipulation?.adds);
  for (const { _id, name, system, items } of psychics) {
    const kindOf = (type) => type.replace("torg", "").toLowerCase();
    const own = items.map(({ _id: id, name, type, system: state }) => ({ id, name, kind: kindOf(type), state }));
    box.add(_id, system, own, name);
  }
  box.add("cy", { rated: false, side: "villains", ...(seed % 3 > 0 && { wounds: { value: 3 }, bleedingSince: 0 }) });
  for (const id of box.all()) recalculate(box.state(id));
  box.catalog = [{ ...powerOf([{ type: "setDuration" }], BRIEF, {}, "bought"), name: "Bought" }];
  if (seed % 3 === 0) return;
  // Bo has no token.
  const placed = box.all().filter((id) => id !== "bo");
  placed.forEach((id, at) => box.scene.put(id, { x: 2 * at, y: at % 2 }));
  box.scene.addWall([3.5, -1, 3.5, 2]);
}

function moves(box, { pick }) {
  const actor = pick([pick(box.all()), ...["ada", "bo"].filter((id) => box.figures.has(id))]);
  const others = box.all().filter((id) => id !== actor);
  const { items } = box.figure(actor);
  const use = (input) => ({
    action: "use",
    input: { power: pick(items.filter(({ kind }) => kind === "power"))?.id, ...input },
  });
  const wild = box.all().find((id) => box.state(id).outbreaks.length) ?? actor;
  const point = { x: pick(range(0, 6)), y: pick(range(-2, 3)) };
  const { x = 0, y = 0 } = box.scene.bases.get(actor) ?? {};
  const path = [{ x, y }, point].map((each) => ({ ...each, elevation: 0 }));
  const build = buildOf([pick([{ type: "setDuration" }, { type: "notMaintainable" }, { type: "fickle", amount: 5 }])]);
  const details = copyOf(detailsShape, { ...RESISTED, axiom: pick([null, 18]) });
  return [
    ...[use({}), use({ rounds: 2 }), use({ rounds: 2 }), use({ targets: others.slice(0, 2) })],
    ...range(1, 3).map(() => use({ targets: [pick(others)] })),
    use({ power: "difficult", at: point }),
    ...range(1, 2).map(() => ({ action: "tokenMoved", input: { token: actor, path } })),
    { action: "damage", input: { total: pick(range(10, 24)), armour: pick([0, 2]) } },
    { action: "attack", input: { weapon: "pistol", target: pick(others), aim: pick([true, false]) } },
    { action: "attack", input: { weapon: pick(["knife", ""]), target: pick(others), vital: pick([0, 1]) } },
    { action: "defend", input: { against: pick(["shots", "blows"]) } },
    { action: "mobAttack", input: { attackers: [actor, pick(others)], targets: [pick(others)] } },
    { action: "useAbility", input: { ability: "bolt", targets: [pick(others)] } },
    { action: "award", actor: "", input: { figures: [actor], points: 2 } },
    { action: "firstAid", input: { target: pick(box.all()) } },
    { action: "medicine", input: { target: box.all().find((id) => box.state(id).wounds.value) ?? actor } },
    { action: "raise", input: { trait: pick(["toughness", "willpower", "dodge", "firstAid"]), taught: true } },
    { action: "specialise", input: { trait: "fireCombat", name: PISTOL.name, trademark: pick([true, false]) } },
    { action: "buyPower", input: { power: pick(["bought", "rebuilt"]) } },
    ...range(1, 3).map(() => ({ action: "finish", actor: box.all().find((id) => box.state(id).focus) ?? actor })),
    { action: "sink", input: { depth: pick(DEPTHS) } },
    { action: "propose", input: { power: "rebuilt", build, details } },
    { action: "stress", actor: "", input: { figures: [actor] } },
    { action: "stress", actor: "" },
    ...range(1, 2).map(() => ({ action: "calm", actor: "", input: { figure: wild, power: "wild" } })),
    { action: "lead", actor: "", input: { first: pick(SIDES) } },
    { action: pick(["nextTurn", "previousTurn"]), actor: "" },
  ].map((move) => ({ actor, ...move }));
}

const edits = [
  (state, { pick }) => (state.wounds.value = pick(range(0, 4))),
  (state, { pick }) => (state.shock.value = pick([0, 3, 20])),
  (state) => (state.ko = !state.ko),
  (state, { pick }) => (state.possibilities = pick([0, 1, 5])),
  (state, { pick }) => (state.attributes.toughness = pick([2, 11])),
  (state, { pick }) => (state.skills.psionicManipulation.adds = pick([0, 3, 5])),
];

function checkFigure({ id, state, items }, time) {
  const { running, outbreaks, focus } = state;
  const buildFor = ({ power }) => items.find((item) => item.id === power).state.build;
  if (isDead(state)) expect(running, `${id} is dead, and has a power running`).toEqual([]);
  if (isOut(state)) expect(outbreaks, `${id} is out, and has an outbreak`).toEqual([]);
  if (state.bleedingSince !== null) expect(state.wounds.value, `${id} bleeds`).toBe(3);
  if (isDead(state)) expect(focus, `${id} is dead, and concentrates`).toBeNull();
  const limited = running.filter(({ recharge }) => recharge).map(({ power }) => power);
  expect(limited, `${id} runs a power with Recharge twice`).toEqual([...new Set(limited)]);
  for (const each of running) {
    const needed = depthNeeded(buildFor(each));
    const isUnder = !needed || isDeepEnough(depthOf(state, time), needed);
    expect(isUnder, `${id} runs ${each.power} out of its trance`).toBe(true);
    expect(each.ends, `${id} runs ${each.power} past its time`).toBeGreaterThan(time);
  }
}

/** No figure has the same question on two cards, or two uses under way at once. */
function checkQuestions(open) {
  const questions = open.flatMap(({ wait }) => (wait.memory.questions ?? []).map((each) => [wait.stage, each]));
  const once = questions.flatMap(([stage, { who, power, attempt, then, running }]) => {
    if (stage === "regain" || stage === "approve") return `${stage} ${who} ${power}`;
    if (stage === "maintain") return `${stage} ${running.id}`;
    if (stage === "activate" && !attempt) return `${stage} ${who}`;
    return stage === "gate" || attempt || then?.do === "activated" ? `use ${who}` : [];
  });
  expect(once, "a question is open twice").toEqual([...new Set(once)]);
}

/** A move that is tried after a figure's state has been changed to suit it. */
const after = (id, changes, move) => ({
  ...move,
  ready(box) {
    const { items, name } = box.figure(id);
    box.encounter = null;
    box.add(id, { ...box.state(id), ...changes }, items, name);
  },
});

function oddsMoves(box, { pick }) {
  const [actor, target] = [pick(box.all()), pick(box.all())];
  const hurt = { k: true, wounds: { value: 1 }, care: null, bleedingSince: null };
  const focus = { use: { power: "difficult", rounds: 2 }, ends: box.time, told: true };
  return [
    ...["firstAid", "medicine"].map((action) => after(target, hurt, { action, actor, input: { target } })),
    box.figures.has("ada") && after("ada", { focus }, { action: "finish", actor: "ada" }),
  ];
}

describeModel({
  rules: torg,
  quickSeeds: 3,
  endings,
  setUp,
  moves,
  edits,
  oddsMoves,
  isAct: ({ type, result }) =>
    ["possibilitySpent", "resistanceRolled", "outbreakStarted"].includes(type) ||
    (type === "powerUsed" && result === "worked"),
  check(box, { open }) {
    for (const figure of box.figures.values()) checkFigure(figure, box.time);
    checkQuestions(open);
  },
  covers: [
    ...["use", "finish", "giveUp", "end", "propose", "damage", "heal", "rest", "sink", "wake", "stress", "calm"],
    ...["tokenMoved", "attack", "defend", "mobAttack", "raise", "specialise", "buyPower"],
    ...torg.stages.map(({ id }) => id),
  ],
});
