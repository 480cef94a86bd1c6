import type { Ground, Localizable, Offer, Task, TaskData, Tasks } from "../../core";
import {
  entryId,
  figureId,
  figureInPlay,
  GM,
  ground,
  group,
  isWithin,
  list,
  mention,
  number,
  optional,
  phrase,
  refuse,
  sum,
  taskDataShape,
  text,
} from "../../core";
import { doubleIn, judgeDisrupt, powerTally } from "../dice/power-dice";
import { rollTask, type DiceRoll } from "../dice/rerolls";
import { endPower } from "../fighters/conditions";
import { findAll, idsOf } from "../fighters/ids";
import { afterCasualties } from "../fighters/nerve";
import { areFriends } from "../fighters/sides";
import type { FighterState, Maintained } from "../figure";
import { action, figureStage, type Fighter, type NecromundaTable } from "../game";
import { forbid, groundAbout, phraseAbout, phraseOf, say, verdict } from "../lines";
import { diceToDisrupt, standing } from "../standing";
import { isInPlay, isUp } from "../stats";
import { isArea, requireRange } from "../targets";
import { castShape, reportCast, type Cast, type PowerCopy } from "./cast";
import { perils, perilsFields } from "./perils";
import { diceCount, spendDice } from "./pool";
import { loseCast, takeEffect } from "./take-effect";

const DISRUPT_RANGE = 18;

/** A power that is open to Disrupt: one being `cast`, or else the maintained power whose id is `held`. */
const duelFields = {
  name: text(),
  total: number(),
  cast: optional(castShape),
  held: optional(text()),
  /** Who may still try. */
  waiting: list(text()),
  /** Those measured to be out of range, whom the GM may let in. */
  far: list(text()),
  tried: list(text()),
  /** Perils wait until the duel is decided. */
  perils: list(taskDataShape(perilsFields)),
};
export const duelShape = taskDataShape(duelFields);
type Duel = TaskData<typeof duelFields>;

export const canDisrupt = ({ pool, status, defeated }: Readonly<FighterState>): boolean =>
  pool.value > 0 && !defeated && (status === "active" || status === "pinned");

/** Two dice can always roll a double 6, but a lone die beats nothing above 5. */
const couldBeat = ({ state }: Fighter, total: number) => state.pool.value > 1 || total < 6;

export const enemyPsykers = (table: NecromundaTable, who: Fighter): Fighter[] =>
  table.inPlay(canDisrupt).filter((other) => other !== who && !areFriends(table, who, other));

/** The enemy psykers who aren't measured to be too far away. */
export const disruptersInRange = (table: NecromundaTable, who: Fighter): Fighter[] =>
  enemyPsykers(table, who).filter((enemy) => isWithin(table, who, enemy, DISRUPT_RANGE) !== false);

/** Whether anyone may be asked to Disrupt, of the enemies in range or of those whom the GM has `named`. */
export const hasDisrupters = (table: NecromundaTable, who: Fighter, named?: readonly string[] | null): boolean =>
  (named ?? disruptersInRange(table, who)).length > 0;

/** The one with the most dice, whom the odds expect to Disrupt with them all. */
export const strongestOf = (psykers: readonly Fighter[]): Fighter | undefined =>
  psykers.reduce(
    (best, who) => (best && diceToDisrupt(best.state) >= diceToDisrupt(who.state) ? best : who),
    psykers[0],
  );

/** Whom a casting is expected to meet: the strongest in range, or of those whom the GM has `named`. */
export function expectedDisrupter(
  table: NecromundaTable,
  who: Fighter,
  { action }: Pick<PowerCopy, "action">,
  named?: readonly string[] | null,
): Fighter | undefined {
  if (action === "pregame") return undefined;
  return strongestOf(
    named ? findAll(table, named).filter(({ state }) => canDisrupt(state)) : disruptersInRange(table, who),
  );
}

export const findMaintained = ({ state }: Fighter, id: string | undefined): Maintained | undefined =>
  state.maintained.find((power) => power.id === id);

/** Each of the four results has its own worth. */
function disruptWorth(total: number, faces: readonly number[]): number {
  const { disrupted, perils } = judgeDisrupt(total, faces);
  return 2 * Number(disrupted) - Number(perils);
}

const isAnyoneLeft = ({ waiting }: Duel) => waiting.length > 0;

/** With nobody left to ask, the total no longer matters, and odds can merge the duels that differ only in it. */
const goOn = (duel: Duel): Task => disrupt(isAnyoneLeft(duel) ? duel : { ...duel, total: 0 });

const disruptDice = (table: NecromundaTable, who: Fighter, duel: Duel, count: number): DiceRoll => ({
  count,
  label: phraseAbout("roll.disrupt", who),
  rival: duel.who,
  alike: { tally: powerTally, result: (faces) => disruptWorth(duel.total, faces) },
  worth: (faces) => disruptWorth(duel.total, faces),
  apply(faces): Tasks {
    const { disrupted, perils: hasPerils } = judgeDisrupt(duel.total, faces);
    const perilsDue = [...duel.perils, ...(hasPerils ? [{ who: who.id, count }] : [])];
    const line = `disrupt${doubleIn(faces) || (disrupted ? "Wins" : "Loses")}`;
    verdict(table, line, who, { total: sum(faces), against: duel.total, power: duel.name }, disrupted ? "good" : "bad");
    table.report({ type: "disruptRolled", figure: who.id, target: duel.who, disrupted });
    if (!disrupted) return [goOn({ ...duel, perils: perilsDue })];
    if (duel.cast) reportCast(table, duel.cast, "stopped");
    const caster = table.find(duel.who);
    const maintained = caster && findMaintained(caster, duel.held);
    if (maintained) endPower(table, caster, maintained);
    return perilsDue.map(perils);
  },
});

/** If the disrupter is lost while a re-roll is on offer, the duel goes on without them. */
const disruptRoll = rollTask(
  "disruptRoll",
  { duel: duelShape, count: number() },
  (table, who, { duel, count }): DiceRoll | Tasks =>
    isInPlay(who.state) ? disruptDice(table, who, duel, count) : [disrupt(duel)],
  ({ duel }): Tasks => [disrupt(duel)],
);

const without = (ids: string[], id: string) => ids.filter((each) => each !== id);

function tryToDisrupt(table: NecromundaTable, caster: Fighter, who: Fighter, duel: Duel, count: number): Task[] {
  const maintained = findMaintained(caster, duel.held);
  if (duel.held && !maintained) refuse("necromunda.no.powerGone");
  if (maintained?.tried.includes(who.id)) forbid(table, "triedAlready", who);
  if (who.state.pool.value && !canDisrupt(who.state)) forbid(table, "disrupt", who);
  spendDice(table, who, count);
  table.expose(who);
  maintained?.tried.push(who.id);
  const rest = { ...duel, waiting: without(duel.waiting, who.id), tried: [...duel.tried, who.id] };
  return [disruptRoll({ who: who.id, count, duel: rest })];
}

/** Whether the one whom a power is aimed at is still there. An area finds its targets later. */
function hasTargetLeft(table: NecromundaTable, { power, aim }: Cast): boolean {
  if (isArea(power) || power.target === "pets" || aim.targets.length === 0) return true;
  return findAll(table, aim.targets).some(({ state }) => isInPlay(state));
}

/** What must hold for anyone to be asked. */
const duelGrounds = (table: NecromundaTable, caster: Fighter, { name, held, cast }: Duel): Ground[] => [
  figureInPlay(table, caster.id),
  groundAbout(isUp(caster.state), "down", caster),
  groundAbout(!held || !!findMaintained(caster, held), "powerGone", caster, { power: name }),
  groundAbout(!cast || hasTargetLeft(table, cast), "noTarget", caster, { power: name }),
];

/** Those of `ids` who could still stop the power. */
function ableToDisrupt(table: NecromundaTable, caster: Fighter, { total, held }: Duel, ids: string[]): Fighter[] {
  const { tried = [] } = findMaintained(caster, held) ?? {};
  return findAll(table, ids).filter((who) => canDisrupt(who.state) && couldBeat(who, total) && !tried.includes(who.id));
}

function disruptOffers(table: NecromundaTable, caster: Fighter, duel: Duel): Offer[] {
  if (!isAnyoneLeft(duel) || !duelGrounds(table, caster, duel).every(({ holds }) => holds)) return [];
  const able = (ids: string[]) => ableToDisrupt(table, caster, duel, ids);
  const data = { power: duel.name, total: duel.total };
  const offers = able(duel.waiting).map((who) => ({
    who: who.id,
    prompt: phraseAbout("ask.disrupt", who, data),
    standing: [
      ...standing("keepLastDie", who.state.pool.value === 1),
      ...standing("neverDisruptMaintained", !!duel.held),
      ...standing("neverDisrupt"),
    ],
  }));
  const far = able(duel.far);
  // The card never waits for the GM alone.
  if (offers.length === 0 || far.length === 0) return offers;
  const choices = far.map((who) => ({ label: phraseAbout("ask.admit", who), input: { admit: who.id } }));
  const unseen = table.seen(far).length === 0;
  return [
    ...offers,
    { who: GM, prompt: phraseOf("ask.far"), choices, pass: phraseOf("ask.nobody"), ...(unseen && { unseen }) },
  ];
}

/** Each reply makes a new duel, since a success ends it for everyone and the GM can add to those who are asked. */
export const disrupt = figureStage("disrupt", duelFields, {
  input: group({ count: diceCount, admit: text() }),
  lasts: "action",
  asksMany: true,
  offers: disruptOffers,
  restsOn(table, caster, duel, by) {
    const isAble = ableToDisrupt(table, caster, duel, by === GM ? duel.far : [by]).length > 0;
    return [...duelGrounds(table, caster, duel), ground(isAble, "necromunda.lapse.noDisrupt")];
  },
  answer(table, caster, duel, { count, admit }, by): Tasks {
    if (by !== GM) return tryToDisrupt(table, caster, table.figure(by), duel, count);
    return [disrupt({ ...duel, far: without(duel.far, admit), waiting: [...duel.waiting, admit] })];
  },
  pass: (_, __, duel, by): Tasks => [
    disrupt({ ...duel, waiting: without(duel.waiting, by), far: by === GM ? [] : duel.far }),
  ],
  otherwise(table, caster, { perils: perilsDue, cast, tried }) {
    const owed = perilsDue.map(perils);
    if (cast && isUp(caster.state))
      return [...owed, takeEffect({ who: caster.id, cast: tried.length ? { ...cast, tried } : cast })];
    loseCast(table, caster, cast);
    return owed;
  },
  deleted: (_, duel) => duel.perils.map(perils),
});

type OpenPower = Pick<Duel, "name" | "total" | "cast" | "held"> & { tried?: string[] };

const newDuel = (caster: Fighter, power: OpenPower): Duel => ({
  who: caster.id,
  waiting: [],
  far: [],
  tried: [],
  perils: [],
  ...power,
});

const MOST_NAMED = 2;

/** Every casting would otherwise list a whole gang. The hidden aren't counted, as players read the count. */
function fewNames(table: NecromundaTable, fighters: Fighter[]): Localizable[] {
  const unnamed = table.seen(fighters).slice(MOST_NAMED);
  const names = fighters.filter((who) => !unnamed.includes(who)).map(mention);
  return unnamed.length ? [...names, phrase("card.more", { count: unnamed.length })] : names;
}

/** Offers a Disrupt to each enemy psyker in range, or to those whom the GM has `named`. */
export function offerDisrupt(table: NecromundaTable, caster: Fighter, power: OpenPower, named?: string[] | null): Task {
  const duel = newDuel(caster, power);
  if (named) return disrupt({ ...duel, waiting: named });
  const { total, tried } = duel;
  const range = DISRUPT_RANGE;
  const untried = enemyPsykers(table, caster).filter(({ id }) => !tried.includes(id));
  if (untried.length === 0) return goOn(duel);
  const tooWeak = untried.filter((enemy) => !couldBeat(enemy, total));
  const able = untried.filter((enemy) => couldBeat(enemy, total));
  const unmeasured = able.filter((enemy) => isWithin(table, caster, enemy, range) === null);
  const far = able.filter((enemy) => isWithin(table, caster, enemy, range) === false);
  if (tooWeak.length) say(table, "loneDie", caster, { total, names: fewNames(table, tooWeak) }, "quiet");
  if (unmeasured.length) {
    const text = phraseAbout("say.unmeasuredDuel", caster, { range });
    table.show({ kind: "text", text, tone: "quiet", ...(!table.seen(unmeasured).length && { only: GM }) });
  }
  if (far.length) say(table, "tooFar", caster, { range, names: fewNames(table, far) }, "quiet");
  return goOn({ ...duel, waiting: idsOf(able.filter((enemy) => !far.includes(enemy))), far: idsOf(far) });
}

/** The powers that enemies maintain, and that this psyker could still Disrupt this round. */
export function disruptablePowers(table: NecromundaTable, who: Fighter): { caster: Fighter; power: Maintained }[] {
  const casters = who.state.mastery ? table.inPlay(({ maintained }) => maintained.length > 0) : [];
  return casters
    .filter((caster) => !areFriends(table, who, caster))
    .flatMap((caster) => caster.state.maintained.map((power) => ({ caster, power })))
    .filter(({ power }) => power.disruptable && !power.tried.includes(who.id));
}

export const disruptMaintained = action(
  group({ caster: figureId(), held: entryId("maintained", "caster"), count: diceCount }),
  (table, who, { caster: id, held, count }) => {
    const caster = table.figure(id);
    const { name, total, disruptable } = findMaintained(caster, held) ?? refuse("necromunda.no.powerGone");
    if (!disruptable) forbid(table, "undisruptable", caster, { power: name });
    if (areFriends(table, who, caster)) forbid(table, "notEnemy", caster, { power: phraseOf("actions.disrupt") });
    table.title = phraseOf("title.disrupt", { power: name });
    requireRange(table, who, caster, DISRUPT_RANGE);
    return [...tryToDisrupt(table, caster, who, newDuel(caster, { name, total, held }), count), afterCasualties({})];
  },
  {
    anytime: true,
    variants: (table, who) =>
      disruptablePowers(table, who).map(({ caster, power }) => ({ caster: caster.id, held: power.id })),
  },
);
