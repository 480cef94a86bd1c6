import { GM, group, mention, refuse, sum, text, whole, type Offer } from "../../core";
import { proceed, question, type Subject, type Task } from "../agenda";
import type { Cast } from "./casting";
import { endPower } from "../fighters/conditions";
import { takeEffect } from "./steps";
import { about, action, announce, forbid, found, tell, word, type Fighter, type Table } from "../game";
import { perils, type Perils } from "./perils";
import { checkCount, doubleIn, judgeDisrupt } from "../dice/power-dice";
import { rolled } from "../dice/rerolls";
import { areFriends, checkRange, isWithin } from "../fighters/sides";

export const DISRUPT_RANGE = 18;
/** Tokens are measured centre to centre, so two bases may be in range by this much more. */
const BASES = 2;

/** Wide, so that too many dice meet a sentence about the pool rather than one about a range. */
export const diceCount = whole(-999, 999, 1);

/** A power that is open to Disrupt: one being cast, or else the maintained power `held`. */
export interface Duel extends Subject {
  name: string;
  total: number;
  cast?: Cast;
  held?: string;
  /** Who may still try. */
  waiting: string[];
  /** Those measured to be out of range, whom the GM may let in. */
  far: string[];
  tried: string[];
  /** Perils wait until the duel is decided. */
  perils: Perils[];
}

export const canDisrupt = ({ pool, status, defeated }: Readonly<Fighter["state"]>): boolean =>
  pool.value > 0 && !defeated && (status === "active" || status === "pinned");

/** Two dice can always roll a double 6, but a lone die beats nothing above 5. */
const couldBeat = ({ state }: Fighter, total: number) => state.pool.value > 1 || total < 6;

export const enemyPsykers = (table: Table, who: Fighter): Fighter[] =>
  table.inPlay(canDisrupt).filter((other) => other !== who && !areFriends(table, who, other));

/** Takes dice from the pool, with a word first if one of them is still needed for upkeep. */
export function spendDice(table: Table, who: Fighter, count: number): void {
  const { pool, maintained, ready, activation } = who.state;
  checkCount(count, pool.value);
  if (count === pool.value && maintained[0] && ready && !activation && table.encounter) {
    table.warn("necromunda.no.upkeepDie", { who: mention(who), power: maintained[0].name });
  }
  pool.value -= count;
}

const heldIn = ({ state }: Fighter, { held }: Duel) => state.maintained.find(({ id }) => id === held);

const counter = rolled("counter", (table, who, { duel, count }: Subject & { duel: Duel; count: number }) => ({
  count,
  label: about("roll.disrupt", who),
  rival: duel.who,
  worth(faces) {
    const { disrupted, perils } = judgeDisrupt(duel.total, faces);
    return 2 * Number(disrupted) - Number(perils);
  },
  apply(faces): Task[] {
    const result = judgeDisrupt(duel.total, faces);
    const due = [...duel.perils, ...(result.perils ? [{ who: who.id, count }] : [])];
    const data = { total: sum(faces), against: duel.total, power: duel.name };
    announce(
      table,
      `disrupt${doubleIn(faces) || (result.disrupted ? "Wins" : "Loses")}`,
      who,
      result.disrupted ? "good" : "bad",
      data,
    );
    if (!result.disrupted) return [contest({ ...duel, perils: due })];
    const caster = table.find(duel.who);
    const held = caster && heldIn(caster, duel);
    if (held) endPower(table, caster, held);
    return due.map(perils);
  },
}));

const without = (ids: string[], id: string) => ids.filter((each) => each !== id);

function attempt(table: Table, caster: Fighter, who: Fighter, duel: Duel, count: number): Task[] {
  const held = heldIn(caster, duel);
  if (duel.held && !held) refuse("necromunda.no.powerGone");
  if (held?.tried.includes(who.id)) forbid(table, "triedAlready", who);
  if (who.state.pool.value && !canDisrupt(who.state)) forbid(table, "disrupt", who);
  spendDice(table, who, count);
  table.expose(who);
  held?.tried.push(who.id);
  return [
    counter({
      who: who.id,
      count,
      duel: { ...duel, waiting: without(duel.waiting, who.id), tried: [...duel.tried, who.id] },
    }),
  ];
}

const contest: (duel: Duel) => Task = question("disrupt", {
  input: group({ count: diceCount, admit: text() }),
  offers(table, caster, duel: Duel) {
    if (duel.held && !heldIn(caster, duel)) return [];
    const able = (ids: string[]) =>
      found(table, ids).filter((who) => canDisrupt(who.state) && couldBeat(who, duel.total));
    const data = { power: duel.name, total: duel.total };
    const offers: Offer[] = able(duel.waiting).map((who) => ({ who: who.id, prompt: about("ask.disrupt", who, data) }));
    const far = able(duel.far);
    const choices = far.map((who) => ({ label: about("ask.admit", who), input: { admit: who.id } }));
    const unseen = table.seen(far).length === 0;
    // The card waits for the GM alone only over a close call.
    if (offers.length ? far.length : far.some((who) => isWithin(table, caster, who, DISRUPT_RANGE + BASES)))
      offers.push({ who: GM, prompt: word("ask.far"), choices, pass: word("ask.nobody"), ...(unseen && { unseen }) });
    return offers;
  },
  answer(table, caster, duel, { count, admit }, by) {
    if (by !== GM) return attempt(table, caster, table.figure(by), duel, count);
    return [contest({ ...duel, far: without(duel.far, admit), waiting: [...duel.waiting, admit] })];
  },
  pass: (_, __, duel, by) => [contest({ ...duel, waiting: without(duel.waiting, by), far: by === GM ? [] : duel.far })],
  otherwise: (_, { id }, { perils: due, cast, tried }) => [
    ...due.map(perils),
    ...(cast ? [takeEffect({ who: id, cast: { ...cast, tried } })] : []),
  ],
});

type Opening = Pick<Duel, "name" | "total" | "cast" | "held"> & { tried?: string[] };

/** Offers a Disrupt to each enemy psyker in range, or to those whom the GM has `named`. */
export function openDuel(table: Table, caster: Fighter, opening: Opening, named?: string[] | null): Task {
  const duel: Duel = { who: caster.id, waiting: [...(named ?? [])], far: [], tried: [], perils: [], ...opening };
  const untried = named ? [] : enemyPsykers(table, caster).filter(({ id }) => !duel.tried.includes(id));
  const enemies = untried.filter((enemy) => couldBeat(enemy, duel.total));
  const names = untried.filter((enemy) => !enemies.includes(enemy)).map(mention);
  if (names.length) tell(table, "loneDie", caster, { total: duel.total, names }, "quiet");
  const reach = enemies.map((enemy) => isWithin(table, caster, enemy, DISRUPT_RANGE));
  enemies.forEach((enemy, at) => duel[reach[at] === false ? "far" : "waiting"].push(enemy.id));
  const unmeasured = enemies.filter((_, at) => reach[at] === null);
  if (unmeasured.length) {
    tell(table, "unmeasuredDuel", caster, { range: DISRUPT_RANGE }, "quiet");
    if (!table.seen(unmeasured).length) table.restrict(table.log.length - 1);
  }
  if (duel.far.length)
    tell(table, "tooFar", caster, { range: DISRUPT_RANGE, names: found(table, duel.far).map(mention) }, "quiet");
  return contest(duel);
}

export const disruptMaintained = action(
  group({ caster: text(), held: text(), count: diceCount }),
  (table, who, { caster: id, held, count }) => {
    const caster = table.figure(id);
    const power = caster.state.maintained.find((each) => each.id === held) ?? refuse("necromunda.no.powerGone");
    const { name, total } = power;
    if (!power.disruptable) forbid(table, "undisruptable", caster, { power: name });
    if (areFriends(table, who, caster)) forbid(table, "notEnemy", caster, { power: word("actions.disrupt") });
    table.title = word("title.disrupt", { power: name });
    checkRange(table, who, caster, DISRUPT_RANGE);
    const duel = { who: id, name, total, held, waiting: [], far: [], tried: [], perils: [] };
    return proceed(table, attempt(table, caster, who, duel, count));
  },
);
