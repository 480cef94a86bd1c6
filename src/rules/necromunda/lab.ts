import {
  NEVER,
  not,
  outcomeWhen,
  playOut,
  roll,
  sum,
  type OpenWait,
  type Rolling,
  type Study,
  type Trial,
} from "../core";
import type { Memory } from "./agenda";
import { attemptOf, isArea, knownAs, objectionTo, type Known } from "./powers/casting";
import { canDisrupt, type Duel } from "./powers/disrupt";
import type { Fighter, Necromunda, Table } from "./game";
import { advisedCount, disruptTable, manifestTable } from "./odds";
import {
  judgeDisrupt,
  judgeManifest,
  perilOf,
  poolSize,
  type Attempt,
  type Manifested,
  type Peril,
} from "./dice/power-dice";
import { armsOf, giftsOf, isDown, turnOf } from "./stats";
import { nextSide } from "./activation/order";

const MOST_ROUNDS = 10;
const APART = 12;

const fullPool = ({ state, stored }: Fighter) => poolSize(giftsOf(state, stored.items));
const isBeaten = ({ state }: Fighter) => isDown(state) || state.possessed;
const diceAgainst = ({ state }: Fighter) => (canDisrupt(state) ? state.pool.value : 0);

function attacksOf(table: Table, who: Fighter, foe: Fighter): Known[] {
  const hurts = ({ steps }: Known) => steps.some(({ kind }) => ["attack", "hit", "wound"].includes(kind));
  return who
    .items("power")
    .map(knownAs)
    .filter((power) => power.nature === "harmful" && power.action !== "pregame" && !objectionTo(table, who, power, foe))
    .filter((power) => power.range >= APART || (!power.range && !isArea(power)))
    .sort((a, b) => Number(hurts(b)) - Number(hurts(a)));
}

/** The next action of a fighter who only wants the other down. */
function choose(table: Table, who: Fighter, foe: Fighter): [string, object] {
  const { state } = who;
  const { actions = 0, used = [] } = turnOf(state) ?? {};
  const targets = [foe.id];
  if (state.broken || isBeaten(who) || isBeaten(foe) || turnOf(state)?.by || !actions) return ["endActivation", {}];
  if (state.status === "pinned") return used.includes("standUp") ? ["endActivation", {}] : ["act", { deed: "standUp" }];
  const power = attacksOf(table, who, foe).find(
    ({ id, action }) => !used.includes(id) && (action !== "double" || actions > 1),
  );
  const odds = power && state.mastery ? manifestTable(attemptOf(who, power), state.pool.value, diceAgainst(foe)) : [];
  if (power && odds.some(({ stands }) => stands.n > 0n))
    return ["manifest", { power: power.id, count: advisedCount(odds), targets }];
  const gun = armsOf(who).find(
    ({ id, profile }) => profile.long >= APART && !profile.traits.melee && !who.findItem("weapon", id)?.state.outOfAmmo,
  );
  if (!gun || used.includes("shoot") || state.status !== "active") return ["endActivation", {}];
  return ["shoot", { weapon: gun.id, targets, longRange: gun.profile.short < APART }];
}

function reply(table: Table, { stage, offers: [offer], memory }: OpenWait): object | null {
  if (stage !== "disrupt") return (offer?.choices?.[0]?.input as object | undefined) ?? null;
  const odds = disruptTable((memory as Memory<Duel>).given.total, table.find(offer?.who ?? "")?.state.pool.value ?? 0);
  return odds.some(({ stands }) => stands.n > 0n) ? { count: advisedCount(odds) } : null;
}

function* activation(table: Table, who: Fighter, foe: Fighter): Rolling<void> {
  const take = (actor: Fighter, action: string, input = {}) =>
    playOut(table, { action, actor: actor.id, input }, (wait) => reply(table, wait));
  yield* take(who, "activate");
  while (turnOf(who.state)) yield* take(who, ...choose(table, who, foe));
  while (turnOf(foe.state)) yield* take(foe, "endActivation");
}

const duel: Study<Necromunda> = {
  id: "duel",
  stats: ["mastery", "stats.willpower", "stats.toughness", "stats.ballisticSkill"],
  *trial(table, { first, second }): Rolling<Trial> {
    const { encounter } = table;
    const health = () => first.state.wounds.value - first.state.fleshWounds;
    const before = health();
    first.state.side = second.state.side = "";
    let rounds = 0;
    while (rounds < MOST_ROUNDS && !isBeaten(first) && !isBeaten(second)) {
      if (encounter) Object.assign(encounter, { round: ++rounds });
      yield* playOut(table, { action: "newRound", actor: "", input: {} });
      for (let who; (who = nextSide(table)?.fighters[0]) && !isBeaten(first) && !isBeaten(second);) {
        yield* activation(table, who, who === first ? second : first);
      }
    }
    const outcome = outcomeWhen(isBeaten(second), isBeaten(first));
    return { outcome, rounds, harmed: isBeaten(first) || health() < before };
  },
};

/** A manifest's dice and what they decide, by the judgments that play makes, with no card and no fighter to change. */
export function* rollManifest(attempt: Attempt, count: number): Rolling<Manifested & { peril: Peril | null }> {
  const { total, success, margin, perils, disruptable } = judgeManifest(attempt, yield { count, sides: 6 });
  const peril = perils ? perilOf(sum(yield { count: 2, sides: 6 })) : null;
  return { total, success, margin, perils, disruptable, peril };
}

function plan(first: Fighter, second: Fighter, id: string) {
  const attempt = attemptOf(first, first.item("power", id).state);
  const against = first === second ? 0 : fullPool(second);
  const rows = manifestTable(attempt, fullPool(first), against);
  return { attempt, against, row: rows[advisedCount(rows) - 1] };
}

const power: Study<Necromunda> = {
  id: "power",
  power: "power",
  stats: ["mastery", "stats.willpower"],
  exact(_, { first, second, power }) {
    const { stands = NEVER, perils = NEVER } = plan(first, second, power).row ?? {};
    return { outcomes: { first: stands, second: not(stands) }, rounds: 1, harmed: perils };
  },
  *trial(_, { first, second, power }): Rolling<Trial> {
    const { attempt, against, row } = plan(first, second, power);
    if (!row) return { outcome: "second", rounds: 1, harmed: false };
    const cast = yield* rollManifest(attempt, row.count);
    const stopped = cast.disruptable && judgeDisrupt(cast.total, yield* roll(against, 6)).disrupted;
    return { outcome: cast.success && !stopped ? "first" : "second", rounds: 1, harmed: cast.perils };
  },
};

export const studies: Study<Necromunda>[] = [duel, power];
