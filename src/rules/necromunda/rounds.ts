import {
  GM,
  group,
  initialOf,
  list,
  mention,
  nothing,
  refill,
  roll,
  text,
  whole,
  type Localizable,
  type Play,
  type Rolling,
  type Value,
} from "../core";
import { endTurn } from "./activation/start";
import { proceed, task, type Subject, type Task } from "./agenda";
import { endPower, fleshWound, pin, reckon, takeOut } from "./fighters/conditions";
import { inGame } from "./figure";
import { about, found, gmAction, idsOf, tell, word, type Fighter, type Table } from "./game";
import { poolSize } from "./dice/power-dice";
import { rolled } from "./dice/rerolls";
import { friendsWithin, sideName } from "./fighters/sides";
import { boonOf, giftsOf, isDown, onTable, statOf, turnOf } from "./stats";
import { test, type Tested } from "./dice/tests";
import { cutLoose } from "./catch-up";
import { sidesOf, type Side } from "./activation/order";
import { recoveries, recoveryOf } from "./charts";

const recover = rolled("recover", (table, who, { assisted }: Subject & { assisted: boolean }) => {
  const toughness = statOf(who.state, "toughness");
  return {
    count: assisted ? 2 : 1,
    label: about(assisted ? "roll.assisted" : "roll.recovery", who),
    worth: (faces) => recoveries(toughness).indexOf(recoveryOf(faces, toughness)),
    apply(faces) {
      const result = recoveryOf(faces, toughness);
      if (result === "out") return takeOut(table, who);
      if (result === "serious") return tell(table, "staysDown", who);
      who.state.status = "active";
      fleshWound(table, who);
      pin(table, who);
    },
  };
});

const rallied = task("rallied", (table, who, { failed }: Subject & Tested) => {
  who.state.broken = !!failed;
  tell(table, failed ? "staysBroken" : "rallies", who, {}, failed ? "bad" : "good");
});

export const assistants = (table: Table, who: Fighter): number =>
  friendsWithin(table, who, 1).filter(({ state }) => state.status === "active" && !boonOf(state, "pet")).length;
export const steadyFriends = (table: Table, who: Fighter): number =>
  friendsWithin(table, who, 3).filter(({ state }) => !state.broken && !isDown(state)).length;

/** The GM's count of the friends close to each fighter, in place of the tape measure's. */
const help = list(group({ id: text(), friends: whole(0, 20) }));
const friendsOf = (given: Value<typeof help>, who: Fighter) => given.find(({ id }) => id === who.id)?.friends;

const rally = task("rally", (table, who, { friends }: Subject & { friends?: number | undefined }) => {
  const bonus = friends ?? steadyFriends(table, who);
  return onTable(who.state) ? [test({ who: who.id, stat: "cool", bonus, next: rallied({ who: who.id }) })] : [];
});

function endPhaseOf(table: Table, assisting: Value<typeof help> = [], steadying = assisting): Task[] {
  const injured = table.inPlay(({ status }) => status === "seriouslyInjured");
  const broken = table.inPlay((state) => state.broken && onTable(state));
  return [
    ...injured.map((who) =>
      recover({ who: who.id, assisted: (friendsOf(assisting, who) ?? assistants(table, who)) > 0 }),
    ),
    ...broken.map((who) => rally({ who: who.id, friends: friendsOf(steadying, who) })),
  ];
}

const closeTurns = (table: Table): Task[] =>
  table
    .inPlay((state) => !!turnOf(state))
    .flatMap(({ id, state }) =>
      [state.borrowed, state.activation].flatMap((turn) => (turn ? [endTurn({ who: id })] : [])),
    );

const isSeen = (table: Table, tasks: readonly Task[]) => tasks.some((each) => !table.isUnseen({ id: each.with.who }));

export const endPhase = gmAction(group({ assisting: help, steadying: help }), (table, { assisting, steadying }) => {
  const { encounter } = table;
  if (encounter?.round && encounter.state.ended >= encounter.round) table.forbid("necromunda.no.endPhase");
  if (encounter) encounter.state.ended = encounter.round;
  const tasks = endPhaseOf(table, assisting, steadying);
  table.say(`necromunda.say.${isSeen(table, tasks) ? "endPhase" : "quietEndPhase"}`, {}, { tone: "quiet" });
  return proceed(table, [...closeTurns(table), ...tasks]);
});

/** The sides that players see are rolled for apart from the others, and in public if there are two or more. */
function* rollForSides(table: Table, sides: Side[]): Rolling<Map<Side, number>> {
  const seen = sides.filter(({ fighters }) => table.seen(fighters).length);
  const open = seen.length > 1 ? seen : [];
  const rolled = new Map<Side, number>();
  for (const some of [open, sides.filter((side) => !open.includes(side))]) {
    const from = table.log.length;
    const names = some.map((side) => nameOf(table, side));
    const faces = yield* roll(some.length, 6, word("roll.priority", { names }));
    if (some !== open) table.restrict(from);
    some.forEach((side, at) => rolled.set(side, faces[at] ?? 0));
  }
  return rolled;
}

function nameOf(table: Table, { fighters }: Side): Localizable {
  const first = table.seen(fighters)[0] ?? fighters[0];
  return first ? sideName(first) : "";
}

/** A tie goes to whoever lacked Priority last round, and is rolled again if that doesn't settle it. */
function* rollPriority(table: Table, sides: Side[], held: string | undefined): Rolling<Side[]> {
  if (sides.length < 2) return sides;
  const faces = yield* rollForSides(table, sides);
  const ranked = sides
    .map((side) => ({ side, score: 2 * (faces.get(side) ?? 0) - Number(side.key === held) }))
    .sort((a, b) => b.score - a.score);
  const tied = ranked.filter(({ score }) => score === ranked[0]?.score).map(({ side }) => side);
  return [...(yield* rollPriority(table, tied, held)), ...ranked.slice(tied.length).map(({ side }) => side)];
}

const fill = (who: Fighter) => refill(who.state.pool, poolSize(giftsOf(who.state, who.stored.items)));

const priority = task("priority", function* (table) {
  const standing = sidesOf(table).filter(({ fighters }) =>
    fighters.some(({ state }) => onTable(state) && !state.defeated),
  );
  const sides = yield* rollPriority(table, standing, table.encounter?.state.sides[0]);
  if (table.encounter) table.encounter.state.sides = sides.map(({ key }) => key);
  const first = sides.find(({ fighters }) => table.seen(fighters).length);
  if (first) table.verdict("necromunda.say.priority", { side: nameOf(table, first) });
  if (sides[0] && sides[0] !== first) {
    table.verdict("necromunda.say.hiddenPriority", { side: nameOf(table, sides[0]) }, { only: GM });
  }
});

export const newRound = gmAction(nothing, (table): Play => {
  const { round = 1, state } = table.encounter ?? {};
  const fighters = table.members();
  const overdue = state && state.ended < round - 1 ? endPhaseOf(table) : [];
  table.title = word("title.round", { round });
  for (const who of fighters) {
    // A psyker who is out of play has missed its upkeep.
    if (who.state.defeated) for (const held of who.state.maintained) endPower(table, who, held);
    if (who.state.borrowed?.pinAfter) pin(table, who);
    for (const linked of found(table, [who.state.link])) pin(table, linked);
    if (who.state.mastery || who.state.pool.max) fill(who);
    Object.assign(who.state, {
      ready: onTable(who.state),
      activated: 0,
      grouped: false,
      activation: null,
      borrowed: null,
      ended: null,
      gifted: [],
      link: "",
    });
    who.state.game.begun = true;
    for (const held of who.state.maintained) held.tried = [];
    cutLoose(table, who);
  }
  table.say("necromunda.say.newRound");
  if (isSeen(table, overdue)) table.say("necromunda.say.overdue", {}, { tone: "quiet" });
  const anyone = [...table.seen(fighters), ...fighters].slice(0, 1);
  return proceed(table, [...overdue, ...anyone.map(({ id }) => priority({ who: id }))]);
});

export const catchUp = gmAction(group({ figures: list(text()) }), (table, { figures }) => {
  for (const who of found(table, figures)) {
    cutLoose(table, who);
    reckon(table, who);
  }
});

function clearGame(who: Fighter): void {
  Object.assign(who.state, initialOf(group(inGame)), { defeated: false });
  who.state.wounds.value = who.state.wounds.max;
  fill(who);
  for (const { state } of who.items("weapon")) Object.assign(state, { outOfAmmo: false, jammed: false });
}

/** Everyone starts afresh, except that a power already manifested for this game stays, with all that it did. */
export const startGame = gmAction(nothing, (table) => {
  if (table.members(({ game }) => game.begun).length) table.warn("necromunda.no.endGame");
  table.say("necromunda.say.startGame");
  const fighters = table.members();
  const prepared = fighters.some(
    (who) => !who.state.game.begun && idsOf(who.items("power")).some((id) => who.state.game.spent.includes(id)),
  );
  for (const who of fighters) {
    if (who.state.game.begun || !prepared) clearGame(who);
    else fill(who);
    for (const { id, name, state } of who.items("power")) {
      if (state.action === "pregame" && !who.state.game.spent.includes(id))
        tell(table, "pregame", who, { power: name }, "warn");
    }
  }
  if (table.encounter) table.encounter.state.sides = [];
});

export const endGame = gmAction(nothing, (table) => {
  table.warn("necromunda.no.endGame");
  const fighters = table.members();
  const fallen = fighters.filter(({ state }) => !onTable(state) || state.defeated || state.possessed);
  if (fallen.length) table.say("necromunda.say.fallen", { names: fallen.map(mention) });
  fighters.forEach(clearGame);
  for (const who of table.all(({ effects }) => effects.length > 0)) cutLoose(table, who);
  if (table.encounter) table.encounter.state.sides = [];
  table.say("necromunda.say.endGame");
});
