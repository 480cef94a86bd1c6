import { GM, group, mention, type Localizable } from "../../core";
import { question, task, type Subject, type Task } from "../agenda";
import { endPower, pin } from "../fighters/conditions";
import type { FighterState, Turn } from "../figure";
import { about, forbid, found, tell, word, type Fighter, type Table } from "../game";
import { forceOf, strike } from "../combat/hits";
import { rolled } from "../dice/rerolls";
import { isSlowed, isWithin, sideName, sideOf, zonesOf } from "../fighters/sides";
import { boonOf, hasSkill, onTable, turnOf } from "../stats";
import { test, type Tested } from "../dice/tests";
import { actingNow, inRound, isReady, lastActivated, nextFighter } from "./order";
import type { Profile } from "../weapon";

export function checkTurn(table: Table, who: Fighter): void {
  if (!onTable(who.state)) forbid(table, "out", who);
  if (turnOf(who.state)) forbid(table, "acting", who);
  if (!inRound(table, who)) return;
  if (!who.state.ready) forbid(table, "notReady", who);
  if (!who.state.grouped && table.find(boonOf(who.state, "pet")?.caster ?? "")?.state.ready) forbid(table, "pet", who);
  const acting = actingNow(table);
  const next = nextFighter(table);
  const busy = acting !== who && acting;
  const ahead = busy || (next && sideOf(next) !== sideOf(who) && next);
  if (!ahead) return;
  if (ahead.stored.hidden && !table.sender.isGM) table.warn("necromunda.no.notYet", { who: mention(who) });
  else if (busy) table.warn("necromunda.no.othersActing", { who: mention(busy) });
  else table.warn("necromunda.no.turn", { side: sideName(ahead) });
}

export function begin(table: Table, who: Fighter): Turn {
  checkTurn(table, who);
  const { state } = who;
  const slowed = isSlowed(table, who);
  if (inRound(table, who)) {
    Object.assign(state, { ready: false, activated: lastActivated(table.members((each) => each.activated > 0)) + 1 });
    for (const pet of table.inPlay((each) => boonOf(each, "pet")?.caster === who.id)) pet.state.grouped = isReady(pet);
  }
  tell(table, slowed ? "activatesSlowed" : "activates", who, {}, slowed ? "warn" : "quiet");
  return (state.activation = { actions: slowed ? 1 : 2, used: [], by: "", pinAfter: false, sanityTest: false });
}

export interface Cost {
  id: string;
  name: Localizable;
  type: "simple" | "basic" | "double";
  /** The statuses that allow it. */
  from: readonly FighterState["status"][];
  whileBroken?: boolean;
}

/** Something must be settled before this fighter's first action. */
export const startsWithDues = (state: Readonly<FighterState>): boolean =>
  state.maintained.length > 0 || state.insane || state.blaze;

/** Pays for an action. A Ready fighter with nothing to settle first activates by acting. */
export function spend(table: Table, who: Fighter, { id, name, type, from, whileBroken }: Cost): void {
  const { state } = who;
  if (!from.includes(state.status)) forbid(table, "status", who, { name, status: word(`status.${state.status}`) });
  if (state.broken && !whileBroken) forbid(table, "broken", who);
  let turn = turnOf(state);
  if (!turn && inRound(table, who)) {
    if (state.ready && startsWithDues(state)) forbid(table, "activateFirst", who);
    turn = begin(table, who);
  }
  if (turn) {
    const cost = type === "double" ? 2 : 1;
    if (cost > turn.actions) forbid(table, "actions", who, { name, count: cost, left: turn.actions });
    if (turn.used.includes(id)) forbid(table, "repeat", who, { name });
    turn.actions = Math.max(0, turn.actions - cost);
    if (type !== "simple") turn.used.push(id);
  }
  state.concentrating = false;
  for (const held of state.maintained.filter(({ absorbing }) => absorbing)) {
    table.warn("necromunda.no.absorbing", { power: held.name });
    endPower(table, who, held, true);
  }
}

export const channelFriends = (table: Table, who: Fighter): Fighter[] =>
  hasSkill(who, "channelling")
    ? table
        .inPlay((state) => state.mastery > 0 && onTable(state) && state.side.trim().toLowerCase() === sideOf(who))
        .filter((other) => other !== who && hasSkill(other, "channelling") && !who.state.gifted.includes(other.id))
    : [];

const sanity = task("sanity", (table, who, { failed }: Subject & Tested) => {
  if (failed) return;
  who.state.insane = false;
  tell(table, "sane", who, {}, "good");
});

interface Trespass extends Subject {
  psyker: string;
  name: string;
  profile: Profile;
}

const scourge = rolled("scourge", (table, who, { psyker, name, profile }: Trespass) => ({
  label: word("roll.hits", { name }),
  rival: psyker,
  worth: ([face = 0]) => -face,
  apply(_, count) {
    tell(table, "expelled", who, { name });
    return [strike({ ...forceOf(table.find(psyker) ?? who, profile), who: who.id, count })];
  },
}));

const trespass = question("trespass", {
  input: group({}),
  offers: (_, who, { name }: Trespass) => [
    {
      who: GM,
      prompt: about("ask.trespass", who, { name }),
      choices: [{ label: word("ask.inside"), input: {} }],
      pass: word("ask.outside"),
    },
  ],
  answer: (_, __, given) => [scourge(given)],
});

export function sanctuaries(table: Table, who: Fighter): Task[] {
  if (!who.state.daemonic && !who.state.possessed) return [];
  return zonesOf(table, "sanctuary").flatMap(({ psyker, held: { zone, name } }) => {
    if (!zone?.radius || psyker === who) return [];
    const inside = isWithin(table, psyker, who, zone.radius);
    const given = { who: who.id, psyker: psyker.id, name, profile: zone.profile };
    return inside === false ? [] : [inside ? scourge(given) : trespass(given)];
  });
}

export function sayWhoIsNext(table: Table): void {
  const next = nextFighter(table);
  table.say(`necromunda.say.${next ? "nextSide" : "allActed"}`, next && { side: sideName(next) }, { tone: "quiet" });
  if (next) table.conceal(table.log.length - 1, next);
}

const handOver = task("handOver", (table, who) =>
  inRound(table, who) && !actingNow(table) ? sayWhoIsNext(table) : undefined,
);

/** Ends the actions out of sequence if there are any, or else the activation. */
export const endTurn = task("endTurn", (table, who) => {
  const { state } = who;
  const turn = turnOf(state);
  for (const linked of found(table, [state.link])) pin(table, linked);
  state.link = "";
  if (!turn) return;
  Object.assign(state, state.borrowed ? { borrowed: null } : { activation: null, grouped: false, gifted: [] });
  if (!onTable(state)) return [handOver({ who: who.id })];
  tell(table, "done", who, {}, "quiet");
  if (turn.pinAfter) pin(table, who);
  const tested = turn.sanityTest ? [test({ who: who.id, stat: "willpower", next: sanity({ who: who.id }) })] : [];
  return [...sanctuaries(table, who), ...tested, handOver({ who: who.id })];
});

/** An activation ends by itself with its last action, unless there is still a die to give away. */
export const wrapUp: (given: Subject) => Task = task("wrapUp", (table, who) => {
  const { state } = who;
  const turn = turnOf(state);
  const channels = turn && turn === state.activation && state.pool.value > 0 && channelFriends(table, who).length > 0;
  if (turn && onTable(state) && (turn.actions > 0 || channels)) return;
  return [endTurn({ who: who.id }), ...(state.borrowed && state.activation ? [wrapUp({ who: who.id })] : [])];
});
