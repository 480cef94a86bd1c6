import { expect } from "vitest";
import { asStored, GM, range } from "../../../src/rules/core";
import { sw } from "../../../src/rules/sw";
import { bonusOf, consequenceOf, ROBOT_WISDOM, SCORES, TRAITS } from "../../../src/rules/sw/charts";
import { endings } from "../../../src/rules/sw/endings";
import { rowOf } from "../../../src/rules/sw/levels";
import { isDead, isHurt, pointsLost } from "../../../src/rules/sw/stats";
import { describeModel } from "../model";
import { isAct } from "../model/checks";
import { item, playerOf, power, psychic, ROUTINE, scene, score } from "./support";

const GM_ACTIONS = ["callSave", "nextTurn", "previousTurn"];

const CARRIED = { ann: ["spear", "chainMail", "shield"], bob: ["longBow", "heavyCrossbow"], cat: ["cureLightWounds"] };

function setUp(box, seed) {
  const add = (id, state, ...keys) =>
    box.add(id, psychic({ level: 6, experience: 60_000, ...state }), [
      ...keys.map((key) => power(key)),
      ...(CARRIED[id] ?? []).map((key) => item(key)),
    ]);
  const held = [{ id: "astralProjection", name: "Astral", power: "astralProjection", spell: "astral", subject: "dan" }];
  box.catalog = scene().catalog;
  add("ann", { fuel: "constitution", constitution: score(14), hitPoints: score(24) }, "mindControl", "teleportation");
  add(
    "bob",
    { rejuvenation: "sleep", consequence: "stunned", strength: score(18) },
    "psychicInvisibility",
    "telekinesis",
  );
  add("cat", { rejuvenation: "clapping", consequence: "injury", fuel: "hitPoints" }, "cellularAdjustment", "empathy");
  add("dan", { rejuvenation: "suspendedAnimation", consequence: "paralysis", side: "foes", held }, "astralProjection");
  box.add(
    "ogre",
    { calling: "monster", level: 4, morale: 8, wisdom: score(4, 11), wisdomSince: 0, hitPoints: score(30) },
    [
      ...ROUTINE,
      {
        id: "roar",
        name: "Roar",
        kind: "ability",
        state: { usesADay: 2, dice: { count: 1, sides: 4 }, does: "damage" },
      },
      {
        id: "salve",
        name: "Salve",
        kind: "kit",
        state: { quantity: 3, usedUp: true, dice: { count: 1 }, does: "heal" },
      },
    ],
  );
  box.add("toad", { calling: "monster", mind: "higherAnimal", morale: 5 }, [power("mindShield")]);
  if (seed % 3 === 0) return;
  // Dan has no token.
  ["ann", "bob", "cat", "toad", "ogre"].forEach((id, at) => box.scene.put(id, { x: 5 * at, y: 5 * (at % 2) }));
  box.scene.addWall([17.5, -10, 17.5, 10]);
}

function moves(box, { pick, oneIn, upTo }) {
  const [actor, target] = [pick(box.all()), pick(box.all())];
  const known = pick(box.figure(actor).items.filter(({ kind }) => kind === "power"));
  const use = { power: known?.id, spell: pick(known?.state.spells ?? []), target, willing: oneIn(3) };
  const point = { x: 5 * upTo(5), y: 5 * upTo(3) };
  const own = [
    ["use", { ...use, at: point }],
    ...Array(3).fill(["use", use]),
    ...Array(4).fill(["attack", { target, toEnd: oneIn(2) }]),
    ["damage", { points: upTo(4) }],
    ["heal", { points: upTo(6) }],
    ["rejuvenate", {}],
    ["strike", { target, others: [pick(box.all())], thrown: oneIn(2), longRange: oneIn(2) }],
    ["mobAttack", { attackers: box.all().filter((id) => id === actor || ["ogre", "toad"].includes(id)) }],
  ];
  return [
    ...own.map(([action, input]) => ({ action, actor, input })),
    ...(box.figures.has("ann")
      ? [{ action: "use", actor: "ann", input: { power: "mindControl", spell: "charmCrowd" } }]
      : []),
    { action: pick(GM_ACTIONS), input: { target } },
    { action: "award", input: { figures: [actor, target], points: 9000 } },
    { action: "checkMorale", input: oneIn(2) ? { figures: [target] } : { side: "foes", modifier: 3 } },
  ];
}

function checkScores(state, settings) {
  expect(SCORES.filter((name) => state[name].value > state[name].max)).toEqual([]);
  const { constitution, hitPoints, withheld, calling } = state;
  const steps = calling === "monster" ? 0 : bonusOf(constitution.max, "author") - bonusOf(constitution.value, "author");
  const owed = Math.min(steps * rowOf(state, settings).hitDice, Math.max(0, hitPoints.max + withheld.max - 1));
  expect(withheld.max, "hit points follow Constitution").toBe(owed);
  expect(state.healingSince !== null, "the hurt are healing, and nobody else").toBe(isHurt(state));
}

function checkConditions(box, state) {
  const { held, afflictions, master, resting, unclaimed } = state;
  const missing = pointsLost(state, state.fuel);
  if (isDead(state)) expect([held, afflictions, resting], "the dead keep something up").toEqual([[], [], false]);
  const subjects = held.map(({ subject }) => subject).filter(Boolean);
  expect(box.all(), "a power has no subject").toEqual(expect.arrayContaining(subjects));
  expect(new Set(held.map(({ id }) => id)).size, "a power is held twice").toBe(held.length);
  expect(afflictions.filter(({ until }) => until <= box.time)).toEqual([]);
  if (afflictions.some(({ name }) => consequenceOf(name).bars)) expect(held).toEqual([]);
  if (resting) expect(missing, "a rest with nothing to gain").toBeGreaterThan(0);
  for (const { most } of unclaimed) expect(most, "time pays for more than is missing").toBeLessThanOrEqual(missing);
  if (!master) return;
  expect(box.figures.has(master.id) && !isDead(box.state(master.id)), "a robot has no master").toBe(true);
  expect(state.wisdom.value).toBeLessThanOrEqual(ROBOT_WISDOM);
}

/** One who knows only their own figure gets odds from no task that the card has still to play. */
function checkKnown(box, wait) {
  const isOwn = (id) => id === wait.offers[0].who;
  const known = asStored(wait);
  endings.asKnown(known, box.table(), { knows: isOwn, observes: isOwn });
  expect(known.tasks, "odds would read tasks that a viewer may not").toEqual([]);
}

function check(box, { random }) {
  for (const id of box.all()) {
    checkScores(box.state(id), box.table().settings);
    checkConditions(box, box.state(id));
  }
  const asked = box
    .openCards()
    .flatMap(({ wait }) => (wait.stage === "rested" ? wait.offers.map(({ who }) => who) : []));
  expect(new Set(asked).size, "two cards ask about the same time").toBe(asked.length);
  for (const { wait } of box.openCards()) checkKnown(box, wait);
  // Half of the steps are the players', who must ask the GM for what is the referee's.
  box.sender = random.oneIn(2) ? playerOf(...box.all()) : {};
}

/** An action that is tried for its odds on a figure that has first been given this state. */
const inState = (action, actor, state) => ({
  action,
  actor,
  ready: (box) => box.add(actor, { ...box.state(actor), ...state }, box.figure(actor).items),
});

const typeOver =
  (name) =>
  (state, { pick }) =>
    (state[name].value = pick([0, 1, 2, state[name].max, ...range(5, 13)]));

describeModel({
  rules: sw,
  endings,
  setUp,
  moves,
  oddsMoves: (box) =>
    box
      .all()
      .flatMap((actor) => [
        { action: "astralSpell", actor },
        inState("advance", actor, { calling: "fighter", level: 1, experience: 2000 }),
        inState("freeRobot", actor, { wisdom: score(1, 10), master: { id: box.all().find((id) => id !== actor) } }),
        inState("stopResting", actor, psychic({ strength: score(5, 12), fuelSince: box.time, resting: true })),
      ]),
  answer: (_box, _card, who, { oneIn, pick }) => (who === GM ? {} : { toEnd: oneIn(2), modifier: pick([0, 5, -5]) }),
  edits: [
    ...["strength", "constitution", "wisdom", "hitPoints"].map(typeOver),
    (state) => state.beforeEdit && (state[state.beforeEdit.score].value = state.beforeEdit.value),
    (state, { pick }) => (state.standingAnswers = [pick(sw.standingAnswers), pick(sw.standingAnswers)]),
    (state) => (state.brokenAt = null),
    (state, { upTo }) => (state.level = upTo(9)),
    (state, { pick }) => (state.fuel = pick(TRAITS.fuel)),
    (state, { pick }) => (state.rejuvenation = pick(TRAITS.rejuvenation)),
  ],
  // A power that a last point of fuel paid for works after its psychic's death.
  isAct: (event, { log }) =>
    event.type === "powerUsed"
      ? isAct(event) && !log.some(({ text }) => text?.key === "sw.card.dies" && text.data.who.who === event.figure)
      : isAct(event) || event.type === "saveRolled",
  check,
  covers: [
    ...["use", "attack", "strike", "rejuvenate", "release", "endAffliction", "generate", "furtherPower"],
    ...["mobAttack", "checkMorale", "advance", "award", "useAbility", "useKit"],
    ...["resist", "resistCrowd", "hold", "strikeBack", "endure", "rested", "sizeUp", "allowTalent", "allowPower"],
  ],
});
