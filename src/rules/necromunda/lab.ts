import type { NecromundaRules } from ".";
import type { CallOf, Offer, Picks, Rolling, Study, Trial, Wait } from "../core";
import { copyOf, isPlain, NEVER, not, outcomeWhen, playNewRound, playOut, roll, sum } from "../core";
import { nextSide } from "./activation/order";
import { perilOf, type Peril } from "./charts";
import { isOutOfAmmo, rangedWeapons } from "./combat/weapons";
import { judgeDisrupt, judgeManifest, type Attempt, type Manifested } from "./dice/power-dice";
import type { Fighter, Necromunda, NecromundaTable } from "./game";
import { advisedCount, disruptChart, manifestChart, type CountOdds } from "./odds";
import { attemptOf, copyPower, inGamePowers, type PowerCopy } from "./powers/cast";
import { canDisrupt, disrupt, duelShape } from "./powers/disrupt";
import { fullPool, isDown, turnOf } from "./stats";
import { isArea, objectionTo } from "./targets";

type Call = CallOf<NecromundaRules>;

const MOST_ROUNDS = 10;
/** The inches between the two fighters. */
const APART = 12;
const END: Call = { action: "endActivation" };

const isBeaten = ({ state }: Fighter) => isDown(state) || state.possessed;
const disruptDice = ({ state }: Fighter) => (canDisrupt(state) ? state.pool.value : 0);
const canWork = (chart: readonly CountOdds[]) => chart.some(({ stands }) => stands.n > 0n);

/** Those that do damage come first. */
function attackPowers(table: NecromundaTable, who: Fighter, foe: Fighter): PowerCopy[] {
  const hurts = ({ steps }: PowerCopy) => steps.some(({ kind }) => ["attack", "hit", "wound"].includes(kind));
  return inGamePowers(who)
    .map(copyPower)
    .filter((power) => power.nature === "harmful" && !objectionTo(table, who, power, foe))
    .filter((power) => power.range >= APART || (!power.range && !isArea(power)))
    .sort((a, b) => Number(hurts(b)) - Number(hurts(a)));
}

/** The next action of a fighter who only wants the other down. */
function chooseAction(table: NecromundaTable, who: Fighter, foe: Fighter): Call {
  const { state } = who;
  const { actions = 0, used = [], by } = turnOf(state) ?? {};
  const targets = [foe.id];
  if (state.broken || isBeaten(who) || isBeaten(foe) || by || !actions) return END;
  if (state.status === "pinned") return used.includes("standUp") ? END : { action: "act", input: { deed: "standUp" } };
  const power = attackPowers(table, who, foe).find(
    ({ id, action }) => !used.includes(id) && (action !== "double" || actions > 1),
  );
  const chart = power && state.mastery ? manifestChart(attemptOf(who, power), state.pool.value, disruptDice(foe)) : [];
  if (power && canWork(chart))
    return { action: "manifest", input: { power: power.id, count: advisedCount(chart), targets } };
  const gun = rangedWeapons(who).find(({ id, profile }) => profile.long >= APART && !isOutOfAmmo(who, id));
  if (!gun || used.includes("shoot") || state.status !== "active") return END;
  return { action: "shoot", input: { weapon: gun.id, targets, longRange: gun.profile.short < APART } };
}

/** Disrupts with the advised dice, and takes the first choice of any other offer. */
function chooseAnswer(table: NecromundaTable, { stage, memory }: Wait, offer: Offer): object | null {
  if (stage === disrupt.id) {
    const chart = disruptChart(copyOf(duelShape, memory).total, table.find(offer.who)?.state.pool.value ?? 0);
    return canWork(chart) ? { count: advisedCount(chart) } : null;
  }
  const input = offer.choices?.[0]?.input;
  return isPlain(input) ? input : null;
}

function* playActivation(table: NecromundaTable, who: Fighter, foe: Fighter): Rolling<void> {
  const take = (actor: Fighter, { action, input }: Call) =>
    playOut(table, { action, actor: actor.id, input }, chooseAnswer);
  yield* take(who, { action: "activate" });
  while (turnOf(who.state)) yield* take(who, chooseAction(table, who, foe));
  while (turnOf(foe.state)) yield* take(foe, END);
}

const duel: Study<Necromunda> = {
  id: "duel",
  stats: ["mastery", "stats.willpower", "stats.toughness", "stats.ballisticSkill"],
  *trial(table, { first, second }): Rolling<Trial> {
    const health = () => first.state.wounds.value - first.state.fleshWounds;
    const bothStand = () => !isBeaten(first) && !isBeaten(second);
    const before = health();
    first.state.side = second.state.side = "";
    let rounds = 0;
    for (; rounds < MOST_ROUNDS && bothStand(); rounds++) {
      yield* playNewRound(table);
      for (let who; (who = nextSide(table)?.fighters[0]) && bothStand();) {
        yield* playActivation(table, who, who === first ? second : first);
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

/** The advised casting from a full pool, against a Disrupt with all of the other's dice. */
function advisedCasting({ first, second, power }: Picks<Necromunda>) {
  const attempt = attemptOf(first, first.item("power", power).state);
  const against = first === second ? 0 : fullPool(second);
  const chart = manifestChart(attempt, fullPool(first), against);
  return { attempt, against, odds: chart[advisedCount(chart) - 1] };
}

const power: Study<Necromunda> = {
  id: "power",
  power: "power",
  stats: ["mastery", "stats.willpower"],
  exact(_, picks) {
    const { stands = NEVER, perils = NEVER } = advisedCasting(picks).odds ?? {};
    return { outcomes: { first: stands, second: not(stands) }, rounds: 1, harmed: perils };
  },
  *trial(_, picks): Rolling<Trial> {
    const { attempt, against, odds } = advisedCasting(picks);
    if (!odds) return { outcome: "second", rounds: 1, harmed: false };
    const cast = yield* rollManifest(attempt, odds.count);
    const stopped = cast.disruptable && judgeDisrupt(cast.total, yield* roll(against, 6)).disrupted;
    return { outcome: cast.success && !stopped ? "first" : "second", rounds: 1, harmed: cast.perils };
  },
};

export const studies: Study<Necromunda>[] = [duel, power];
