// Bottle checks, and the flight of a side that has failed one.
import { flag, GM, isWithin, list, mention, number, text, type Rolling, type Task, type Tasks } from "../../core";
import { sidesOf } from "../activation/order";
import { rankRowOf } from "../campaign/charts";
import { isFit } from "../campaign/fitness";
import { test } from "../dice/tests";
import { leaveBattle } from "../fighters/conditions";
import { findAll, idsOf } from "../fighters/ids";
import { ownerOf } from "../fighters/pets";
import { friendsOf, sideName } from "../fighters/sides";
import { figureTask, type Fighter, type NecromundaTable } from "../game";
import { phraseOf, say } from "../lines";
import { hasSkill, isInPlay, isPet, isUp } from "../stats";

/** The inches within which one who stays keeps its friends from fleeing. */
export const steadyingRange = ({ settings }: NecromundaTable, { state }: Fighter): number =>
  rankRowOf(settings, state.rank).steadies;

/** A side that must take a Bottle check, or has failed one. */
export interface ShakenSide {
  /** Those who would test to flee, in order. A pet leaves with its owner instead. */
  fighters: Fighter[];
  /** Missing once it has bottled out. */
  check?: { crew: number; down: number; isPublic: boolean };
}

/** A lone fighter is no gang, and never checks. */
export function shakenSides(table: NecromundaTable): ShakenSide[] {
  return sidesOf(table).flatMap((side): ShakenSide[] => {
    const fighters = side.fighters
      .filter((who) => isInPlay(who.state) && !ownerOf(table, who))
      .sort((a, b) => steadyingRange(table, b) - steadyingRange(table, a));
    const bottled = fighters.filter(({ state }) => state.bottled);
    if (bottled.length) return [{ fighters: bottled }];
    const crew = side.fighters.filter(({ state }) => isFit(state) && !isPet(state));
    const steadied = crew.some((who) => isUp(who.state) && hasSkill(who, "ironWill"));
    const down = Math.max(0, crew.filter(({ state }) => !isUp(state)).length - Number(steadied));
    if (crew.length < 2 || !down || !fighters.length) return [];
    return [{ fighters, check: { crew: crew.length, down, isPublic: table.seen(crew).length === crew.length } }];
  });
}

const rest = { waiting: list(text()) };

function fleeInTurn([who, ...waiting]: readonly string[]): Task[] {
  return who ? [fleeTest({ who, waiting })] : [];
}

/** Where nothing can be measured, one who stays keeps the whole side. */
const stayOrFlee = figureTask(
  "stayOrFlee",
  { ...rest, failed: flag() },
  (table, who, { waiting, failed }) => {
    if (failed) leaveBattle(table, who, "fleesBottled");
    const range = failed ? 0 : steadyingRange(table, who);
    const kept = range ? findAll(table, waiting).filter((each) => isWithin(table, who, each, range) !== false) : [];
    if (kept.length) say(table, "keepsFriends", who, { names: kept.map(mention) }, "good");
    return fleeInTurn(waiting.filter((id) => !kept.some((each) => each.id === id)));
  },
  ({ waiting }) => fleeInTurn(waiting),
);

const fleeTest = figureTask(
  "fleeTest",
  rest,
  (_, { id: who, state }, { waiting }): Task[] =>
    isInPlay(state)
      ? [test({ who, stat: "cool", passOrFail: true, next: stayOrFlee.pending<"failed">({ who, waiting }) })]
      : fleeInTurn(waiting),
  ({ waiting }) => fleeInTurn(waiting),
);

/** `who` stands for its side. */
const bottleCheck = figureTask(
  "bottleCheck",
  { ...rest, crew: number(), down: number(), isPublic: flag() },
  function* (table, who, { waiting, crew, down, isPublic }): Rolling<Tasks> {
    const side = sideName(who);
    const fails = (face: number) => face + down > crew;
    const [face = 0] = yield { count: 1, sides: 6, label: phraseOf("roll.bottle", { side }), alike: { face: fails } };
    // The numbers would give away a hidden fighter.
    table.say("necromunda.say.bottleSum", { face, down, crew }, { tone: "quiet", ...(!isPublic && { only: GM }) });
    say(table, fails(face) ? "bottlesOut" : "holdsBottle", who, { side }, fails(face) ? "bad" : "good");
    if (!fails(face)) return;
    for (const { state } of [who, ...friendsOf(table, who)]) state.bottled = true;
    table.report({ type: "bottledOut", figure: who.id });
    return fleeInTurn(waiting);
  },
);

const stillBottled = figureTask("stillBottled", rest, (table, who, { waiting }) => {
  say(table, "stillBottled", who, { side: sideName(who) }, "warn");
  return fleeInTurn(waiting);
});

export function bottleTasks(table: NecromundaTable, { fighters, check }: ShakenSide): Task[] {
  const [who, waiting] = [(table.seen(fighters)[0] ?? fighters[0])?.id, idsOf(fighters)];
  if (!who) return [];
  return [check ? bottleCheck({ who, waiting, ...check }) : stillBottled({ who, waiting })];
}
