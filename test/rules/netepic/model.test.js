import { expect } from "vitest";
import { changesAnything, liveSteps, locationOf, range, sum } from "../../../src/rules/core";
import { netepic } from "../../../src/rules/netepic";
import { endings } from "../../../src/rules/netepic/endings";
import { dicePerTurn, isDestroyed, unusedDice } from "../../../src/rules/netepic/stats";
import { addSamples, everyone, powers, scoreOf, teach } from "./support";
import { describeModel } from "../model";

const unitsOf = (box) => box.table().members();
const eventsOf = (cards, type) => cards.flatMap(({ events }) => events.filter((event) => event.type === type));

const pointIn = ({ upTo }) => ({ x: upTo(40), y: upTo(20) });

/** Close enough for areas to catch several, with a wall between the two rows. */
function placeUnits(box) {
  for (const [at, id] of everyone.entries()) box.scene.put(id, { x: 4 + 5 * at, y: at % 2 ? 8 : 12 });
  box.scene.addWall([10, 10, 24, 10]);
}

function drag(box, random) {
  const base = random.pick([...box.scene.bases.values()].filter(({ figure }) => box.figures.has(figure)));
  const path = base && [locationOf(base), { ...pointIn(random), elevation: 0 }];
  return base && { action: "tokenMoved", actor: base.figure, input: { token: base.token, path } };
}

function declaration(box, { pick, upTo }) {
  const actor = pick(box.all());
  const known = box.figure(actor).items.filter(({ kind }) => kind === "power");
  const declared = range(1, upTo(2)).map(() => ({
    power: pick(known)?.id ?? "",
    dice: upTo(2),
    target: pick(["", "point", ...box.all()]),
    at: pick([null, pointIn({ upTo })]),
    distance: pick([null, 10, 40]),
  }));
  return { action: "activate", actor, input: { powers: declared, powerPoints: pick([null, upTo(25)]) } };
}

/** The cards that stand since the last one of these actions. */
function cardsSince(box, ...actions) {
  const standing = box.cards.filter((card) => liveSteps(card).some(changesAnything));
  return standing.slice(standing.findLastIndex(({ action }) => actions.includes(action)) + 1);
}

/** What the cards have told the players adds up to the score, and every unit that fell in this battle is in it. */
function checkScore(box) {
  const cards = cardsSince(box, "endBattle");
  const gains = eventsOf(cards, "lossScored");
  const returns = eventsOf(cards, "lossTakenBack").map((event) => ({ ...event, points: -event.points }));
  const pointsOf = (wanted) => sum([...gains, ...returns].filter(wanted).map(({ points }) => points));
  for (const [side, score] of Object.entries(scoreOf(box))) {
    const typed = box.encounter.state.adjustments?.[side] ?? 0;
    expect(score, `${side}'s score`).toBe(Math.max(0, typed + pointsOf((event) => event.side === side)));
  }
  for (const { id, state } of unitsOf(box)) {
    const counts = isDestroyed(state) && gains.some(({ figure }) => figure === id);
    const given = pointsOf(({ figure, side }) => figure === id && side !== state.side);
    expect([given, state.scored], `points for ${id}`).toEqual([counts ? state.victoryPoints : 0, isDestroyed(state)]);
  }
}

/** No unit has more dice than its pool, less those that this turn's cards show it spending. */
function checkDice(box, { byHand }) {
  const cards = cardsSince(box, "newRound", "endBattle");
  for (const unit of unitsOf(box)) {
    const rolls = cards.flatMap(({ log }) =>
      log.flatMap(({ text, label, faces }) => {
        if (text?.key === "netepic.card.declares" && text.data.who.who === unit.id)
          return text.data.powers.map(({ data }) => data.count);
        return label?.key === "netepic.card.dispelRoll" && label.data.who.who === unit.id ? faces.length : [];
      }),
    );
    const left = Math.max(0, dicePerTurn(unit.state, unit.allItems) - sum(rolls));
    // A copy has spent what its original had.
    if (byHand) expect(unusedDice(unit), `${unit.id}'s dice`).toBeLessThanOrEqual(left);
    else expect(unusedDice(unit), `${unit.id}'s dice`).toBe(left);
  }
}

/** A unit declares once a turn, and nothing of an earlier turn is open or in effect. */
function checkTurn(box) {
  const cards = cardsSince(box, "newRound", "endBattle");
  const declarers = cards.filter(({ action }) => action === "activate").map(({ actor }) => actor);
  expect(declarers).toEqual([...new Set(declarers)]);
  expect(box.openCards().filter((card) => card.action === "activate" && !cards.includes(card))).toEqual([]);
  const worked = eventsOf(cards, "powerUsed").filter(({ result }) => result === "worked");
  for (const { power } of unitsOf(box).flatMap(({ state }) => state.effects)) {
    expect(worked.map((event) => event.power)).toContain(power);
  }
}

describeModel({
  rules: netepic,
  endings,
  setUp(box, seed) {
    addSamples(box, everyone);
    if (seed % 3) placeUnits(box);
    const psykers = everyone.filter((id) => box.state(id).mastery);
    for (const [at, { id }] of powers.entries()) {
      const who = psykers[at % psykers.length];
      if (!box.figure(who).items.some((item) => item.id === id)) teach(box, who, id);
    }
  },
  moves: (box, random) => [
    ...range(1, 10).map(() => declaration(box, random)),
    drag(box, random),
    { action: "setScore", input: { [random.pick(["blue", "red"])]: random.upTo(6) } },
    { action: "endBattle", input: { restore: random.oneIn(2) } },
  ],
  // Only a unit outside any battle starts its own turn.
  oddsMoves: (box, { pick }) => [
    { action: "refresh", actor: pick(box.all()), ready: (copy) => (copy.encounter = null) },
  ],
  answer: (_box, _card, _who, { upTo }) => ({ dice: upTo(2), powerPoints: upTo(25) }),
  mayRefuse: { dispel: ["netepic.refusal.tooManyDice"] },
  // A power that has been rolled happens even if its psyker falls.
  isAct: ({ type }) => type === "powerRolled" || type === "dispelRolled",
  edits: [
    (state) => (state.stands.value = state.stands.value ? 0 : 1),
    (state) => (state.stands.value = state.stands.value ? 0 : state.stands.max),
    (state, { upTo }) => (state.victoryPoints = upTo(5)),
    (state) => (state.side = state.side === "red" ? "blue" : "red"),
    (state, { upTo }) => (state.mastery = upTo(5) - 1),
    (state, { upTo }) => (state.powerPoints = upTo(25) - 1),
    (state, { pick }) => (state.race = pick(["ordinary", "eldar", "ork"])),
  ],
  check(box, table) {
    checkScore(box);
    checkDice(box, table);
    checkTurn(box);
  },
  covers: ["activate", "dispel", "pass dispel", "gather", "setScore", "endBattle", "newRound", "tokenMoved"],
});
