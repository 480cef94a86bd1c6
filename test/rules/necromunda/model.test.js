import { expect } from "vitest";
import { GM, play, refusalOf, run, seeded, switchStatus } from "../../../src/rules/core";
import { necromunda } from "../../../src/rules/necromunda";
import { endings } from "../../../src/rules/necromunda/endings";
import { isDown, isEngaged, isInAction, isInPlay, statOf, turnOf } from "../../../src/rules/necromunda/stats";
import { describeModel } from "../model";
import { isAct } from "../model/checks";
import { catalog, item } from "./scene";

const POWERS = catalog.filter(({ kind }) => kind === "power").map(({ id }) => id);
const STATUSES = ["active", "engaged", "pinned", "seriouslyInjured", "outOfAction"];
const WEAPONS = ["shiv", "arcHammer", "scrapRifle", "flamer", "stormWelder"];
const GUNS = ["shotgun", "stubGun", "autopistol", "fragGrenade", "krakGrenade", "combiBolterMelta"];

const powersOf = (box, id) => box.figure(id).items.flatMap((each) => (each.kind === "power" ? each.id : []));

/** Half of the seeds are played here. */
function layYard({ scene }) {
  const places = { orla: [2, 2], tallow: [2, 6], pim: [5, 3], silt: [8, 3], thing: [4, 5] };
  for (const [id, [x, y]] of Object.entries(places)) scene.put(id, { x, y, facing: 0 });
  for (const wall of [
    [0, 0, 12, 0],
    [12, 0, 12, 9],
    [12, 9, 0, 9],
    [0, 9, 0, 0],
    [7, 5, 7, 9],
  ])
    scene.addWall(wall);
}

function setUp(box, seed) {
  box.catalog = catalog;
  const [first, second, third] = [0, 1, 2].map((share) => POWERS.filter((_, at) => at % 3 === share));
  const add = (id, state, keys) => box.add(id, { wounds: { value: 3, max: 3 }, ...state }, keys.map(item));
  const psyker = (id, side, keys, state) =>
    add(id, { side, mastery: 4, pool: { value: 6, max: 6 }, stats: { willpower: 5 }, ...state }, keys);
  psyker("orla", "Watch", [...first, "soulBound", "channelling"], {
    rank: "leader",
    experience: 30,
    leads: 1,
    rerolls: 2,
  });
  psyker("tallow", "Watch", [...second, "channelling", "psychicLink", "shiv"]);
  psyker("silt", "Choir", [...third, "masterOfTheDarkArts", "scrapRifle", "flamer"], { rerolls: 2 });
  add("pim", { side: "Watch", save: 5, rank: "leader" }, [...WEAPONS, ...GUNS, "powerSword", "heavyCarapace"]);
  box.figure("pim").items.find(({ id }) => id === "fragGrenade").state.quantity = 2;
  add("thing", { side: "Choir", experience: 12, daemonic: true, wounds: { value: 2, max: 3 }, fleshWounds: 1 }, [
    "chainsword",
    "axe",
    ...WEAPONS,
    "flakArmour",
  ]);
  const spit = { id: "spit", name: "Spit", kind: "ability", state: { does: "damage", dice: { count: 1, sides: 2 } } };
  box.add("thing", box.state("thing"), [...box.figure("thing").items, spit, item("stimmInjector")]);
  box.figure("thing").items.find(({ id }) => id === "scrapRifle").state.outOfAmmo = true;
  box.figure("thing").items.find(({ id }) => id === "axe").state.profile.traits.knockback = true;
  if (seed % 4 >= 2) return layYard(box);
  // A Coup de Grace needs a victim, whom play seldom leaves lying for long.
  box.state("thing").status = seed % 4 ? "seriouslyInjured" : "active";
  box.place("orla", "silt", 10);
  box.place("tallow", "silt", 19);
  box.place("pim", "silt", 2);
}

const pointIn = ({ upTo }) => ({ x: upTo(11), y: upTo(8) });

function dragOf(box, actor, to) {
  const { x, y } = box.scene.bases.get(actor);
  const path = [{ x, y }, to].map((point) => ({ ...point, elevation: 0 }));
  return { action: "tokenMoved", actor, input: { token: actor, path } };
}

const placedIn = (box) => box.all().filter((id) => box.scene.bases.has(id));
const beside = (box, id) => ({ x: box.scene.bases.get(id).x + 1, y: box.scene.bases.get(id).y });

function drags(box, random) {
  const { pick } = random;
  const placed = placedIn(box);
  const drag = (_, at) => dragOf(box, pick(placed), at % 2 ? pointIn(random) : beside(box, pick(placed)));
  return placed.length ? Array.from({ length: 10 }, drag) : [];
}

/** Pushes are tried more often than the other powers. */
const pushes = (box, { pick }) =>
  box.all().flatMap((actor) =>
    powersOf(box, actor)
      .filter((power) => ["assail", "forceBlast", "telekinesis"].includes(power))
      .map((power) => ({ action: "manifest", actor, input: { power, count: 3, targets: [pick(box.all())] } })),
  );

/** The choices that no variant of Shoot makes. */
function shots(box, { pick }) {
  if (!box.figures.has("pim")) return [];
  const aim = { targets: [pick(box.all())], inLine: [pick(box.all())] };
  return [
    { weapon: "stubGun", second: "autopistol", ...aim },
    { weapon: "shotgun", cornered: true, ...aim },
    { weapon: "krakGrenade", plant: true },
  ].map((input) => ({ action: "shoot", actor: "pim", input }));
}

/** A handful of dice often brings Perils, which these two can resist. */
const risks = (box, { pick }) =>
  ["orla", "silt"].flatMap((actor) =>
    box.figures.has(actor)
      ? {
          action: "manifest",
          actor,
          input: { power: pick(powersOf(box, actor)), count: 6, targets: [pick(box.all())] },
        }
      : [],
  );

/** What a gang does between games, and a side's attack as one mob. */
function gangMoves(box, { pick }, actor) {
  const { side, injuries } = box.state(actor);
  const attackers = box.all().filter((id) => box.state(id).side === side);
  return [
    { action: "mobAttack", actor, input: { attackers } },
    { action: "advance", actor: "orla", input: { characteristic: pick(["cool", "willpower"]) } },
    { action: "rollAdvance", actor: "thing" },
    { action: "endGame" },
    { action: "award", input: { figures: box.all(), points: 12, money: 40 } },
    { action: pick(["raiseMastery", "learnPower"]), actor, input: { power: pick(POWERS) } },
    ...injuries.map(({ id }) => ({ action: "removeInjury", input: { fighter: actor, injury: id } })),
  ].filter((move) => !move.actor || box.figures.has(move.actor));
}

function moves(box, random) {
  const { pick, upTo, oneIn } = random;
  const anyPoint = () => (box.map && oneIn(2) ? pointIn(random) : null);
  const actor = pick(box.all());
  const psyker = pick(box.all().filter((id) => box.state(id).mastery)) ?? actor;
  const manifest = () => ({
    action: "manifest",
    actor: psyker,
    input: { power: pick(powersOf(box, psyker)), count: 1 + upTo(2), targets: [pick(box.all())], towards: anyPoint() },
  });
  return [
    ...Array.from({ length: 12 }, manifest),
    ...drags(box, random),
    ...pushes(box, random),
    ...pushes(box, random),
    ...risks(box, random),
    ...risks(box, random),
    ...(oneIn(2) ? gangMoves(box, random, actor) : []),
    ...shots(box, random),
    { action: "fight", actor, input: { weapon: pick(["", "arcHammer"]), target: pick(box.all()), atReach: oneIn(2) } },
    {
      action: "fight",
      actor,
      input: {
        weapon: pick(["powerSword", "chainsword"]),
        second: pick(["", "autopistol"]),
        target: pick(box.all()),
        fromBehind: oneIn(2),
      },
    },
    ...box.all().flatMap((target) =>
      box.state(target).status === "seriouslyInjured"
        ? box
            .all()
            .filter((id) => box.state(id).side !== box.state(target).side)
            .map((actor) => ({ action: "coupDeGrace", actor, input: { target } }))
        : [],
    ),
    { action: pick(["endPhase", "nextTurn", "previousTurn"]) },
    { action: pick(["endPhase", "startGame", "endGame"]) },
  ];
}

function reloading(box) {
  const empty = (id) => box.figure(id).items.filter(({ state }) => state.outOfAmmo);
  return box
    .all()
    .flatMap((actor) => empty(actor).map(({ id }) => ({ action: "reload", actor, input: { weapon: id } })));
}

/** Play seldom leaves a maintained power for an enemy who has dice. */
const disrupting = {
  action: "disrupt",
  actor: "orla",
  input: { caster: "silt", held: "held", count: 1 },
  ready(box) {
    const maintained = [{ id: "held", name: "Held", total: 4, disruptable: true }];
    if (box.figures.has("silt")) box.add("silt", { ...box.state("silt"), maintained }, box.figure("silt").items);
  },
};

const releasing = { ...disrupting, action: "release", actor: "silt", input: { held: "held" } };

/** Play seldom leaves an injury, or room for another power. */
const betweenGames = [
  { action: "removeInjury", input: { fighter: "patient", injury: "limp" } },
  { action: "learnPower", actor: "patient", input: { power: "fly" } },
].map((move) => ({
  ...move,
  ready(box) {
    box.catalog = catalog;
    box.add("patient", { mastery: 1, injuries: [{ id: "limp", injury: "hobbled", worsened: ["movement"] }] });
  },
}));

function answer(box, { wait: { stage, memory } }, who, { pick, upTo }) {
  const someone = pick(box.all());
  return {
    disrupt: () => ({ count: upTo(box.state(who).pool.value) }),
    area: () => ({ targets: memory.candidates.filter((id) => box.figures.has(id) && upTo(2) === 1) }),
    collision: () => ({ outcome: pick(["collision", "ledge"]), others: [someone], height: upTo(10) }),
    terrain: () => ({ moved: pick(memory.pushed).id, outcome: "ledge", height: upTo(10) }),
    nerve: () => ({
      near: box.all().filter((id) => id !== memory.who && box.state(id).side === box.state(memory.who).side),
    }),
    postBattle: () => ({ forTakingPart: upTo(3), winners: [someone], points: 6, credits: 60 }),
    surge: () => ({ power: pick(powersOf(box, who)), targets: [someone] }),
  }[stage]();
}

/** As the token's status menu does it, where that is an edit. */
function switchPosture(state, { pick, oneIn }) {
  const figure = { id: "", name: "", state, items: [] };
  refusalOf(() => Object.assign(state, switchStatus(necromunda, figure, pick(STATUSES.slice(1)), oneIn(2), 0).edit));
}

const edits = [
  (state, { pick }) => (state.status = pick(STATUSES)),
  switchPosture,
  (state, { upTo }) => (state.fleshWounds = upTo(4) - 1),
  (state, { upTo }) => (state.wounds.value = upTo(4) - 1),
  (state, { upTo }) => (state.pool.value = Math.min(state.pool.max, upTo(7) - 1)),
  (state, { upTo }) => (state.mastery = upTo(5) - 1),
  (state, { upTo }) => (state.rerolls = upTo(3) - 1),
  (state, { pick }) => (state.side = pick(["Watch", "Choir", ""])),
  (state, { pick, oneIn }) => (state[pick(["broken", "insane", "blaze"])] = oneIn(2)),
  (state, { pick }) => (state.fitness = pick(["fit", "fit", "fit", "inRecovery", "dead"])),
  (state, { pick }) => Object.assign(state, { rank: "pet", owner: pick(["orla", "silt"]) }),
  (state) => state.effects.pop(),
];

function checkFighter(box, id) {
  const state = box.state(id);
  const other = (each) => box.figure(each)?.state;
  for (const foe of isEngaged(state) ? state.foes : []) {
    expect(other(foe) && isEngaged(other(foe)) && other(foe).foes, `${id} is Engaged with ${foe} alone`).toContain(id);
  }
  for (const { name, caster, cast } of state.effects) {
    expect(other(caster), `${name} on ${id} has no caster`).toBeDefined();
    const held = other(caster).maintained.map((power) => power.id);
    if (cast) expect(held, `${name} on ${id} isn't maintained`).toContain(cast);
  }
  if (isDown(state) || state.broken) expect(state.maintained, `${id} is down and maintains`).toEqual([]);
  if (state.fitness !== "fit") expect(state.status, `${id} is unfit, and in the game`).toBe("outOfAction");
  if (isInAction(state)) expect(statOf(state, "toughness"), `${id} has no Toughness`).toBeGreaterThan(0);
  const { by, outlasts } = turnOf(state) ?? {};
  if (!by || by === GM) return;
  expect(other(by), `${id} is controlled by nobody`).toBeDefined();
  expect(outlasts || isInPlay(other(by)), `${id} is controlled by the dead`).toBe(true);
}

/** However things stand, and with no warning accepted. */
function checkDragsAreTaken(box) {
  const placed = placedIn(box).filter((id) => !box.state(id).defeated);
  for (const [at, id] of placed.entries()) {
    const to = box.cards.length % 2 ? { x: -5, y: -5 } : beside(box, placed.at(at - 1));
    const rolling = play(box.table({ confirmed: [] }), null, { kind: "start", ...dragOf(box, id, to) });
    expect(refusalOf(() => run(rolling, seeded(at)))?.code, `a drag of ${id} is refused`).toBeUndefined();
  }
}

/** A psyker whom its own Tear in Reality has removed still has its power resolved. */
const wasTorn = ({ figure }, { events }) => events.some((each) => each.figure === figure && each.peril === "tear");

describeModel({
  rules: necromunda,
  endings,
  setUp,
  // The second has a map. Between them they must reach all that it `covers`.
  quickSeeds: [1, 6],
  moves,
  oddsMoves: (box) => [...reloading(box), disrupting, releasing, ...betweenGames],
  answer,
  edits,
  mayRefuse: {
    nerve: ["necromunda.no.notShaken"],
    doc: ["necromunda.no.fee"],
    surge: [
      ...["notSelf", "notEnemy", "notFriend", "notDaemonic", "notPet", "targetOut", "targetEngaged"],
      ...["oncePerTarget", "daemonic", "range"],
    ].map((code) => `necromunda.no.${code}`),
  },
  isAct: (event, card) =>
    (isAct(event) && !wasTorn(event, card)) ||
    ["manifestRolled", "disruptRolled", "perilSuffered"].includes(event.type),
  check(box) {
    box.all().forEach((id) => checkFighter(box, id));
    checkDragsAreTaken(box);
  },
  covers: [
    ...["mobAttack", "postBattle", "advance", "rollAdvance"],
    ...["manifest", "release", "activate", "shoot", "fight", "charge", "endPhase", "endGame", "newRound", "tokenMoved"],
    ...["disrupt", "reroll", "area", "collision", "contact", "reaction", "resist", "nerve", "nerveTest", "coupDeGrace"],
  ],
});
