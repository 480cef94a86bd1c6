import type { NecromundaRules } from ".";
import type { CallOf, Offer, Rolling, Study, Trial, Wait } from "../core";
import { actionStudy, copyOf, endingAt, outcomeWhen, playNewRound, playOut, refill, startWork } from "../core";
import { nextSide } from "./activation/order";
import { isOutOfAmmo, rangedWeapons } from "./combat/weapons";
import { endings, type Ending } from "./endings";
import type { Fighter, Necromunda, NecromundaTable } from "./game";
import { advisedCount, disruptChart, manifestChart, type CountOdds } from "./odds";
import { policy } from "./policy";
import { attemptOf, copyPower, inGamePowers, type PowerCopy } from "./powers/cast";
import { canDisrupt, disrupt, duelShape, expectedDisrupter } from "./powers/disrupt";
import { diceFor } from "./powers/pool";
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

/** Disrupts with the advised dice, since the rest are wanted for its own powers. Otherwise it answers as the odds do. */
function chooseAnswer(table: NecromundaTable, wait: Wait, offer: Offer): object | null | undefined {
  if (wait.stage !== disrupt.id) return policy(table, wait, offer);
  const chart = disruptChart(copyOf(duelShape, wait.memory).total, table.find(offer.who)?.state.pool.value ?? 0);
  return canWork(chart) ? { count: advisedCount(chart) } : null;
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
      yield* playNewRound(table, chooseAnswer);
      for (let who; (who = nextSide(table)?.fighters[0]) && bothStand();) {
        yield* playActivation(table, who, who === first ? second : first);
      }
    }
    const outcome = outcomeWhen(isBeaten(second), isBeaten(first));
    return { outcome, rounds, harmed: isBeaten(first) || health() < before };
  },
};

/** A power for these is tried on its own psyker. */
const UNAIMED: readonly PowerCopy["target"][] = ["self", "ally"];

const UNTOUCHED: readonly string[] = ["unhurt", "passed", "failed"] satisfies Ending[];
const UNHARMED: readonly string[] = [...UNTOUCHED, ...(["helped", "affected"] satisfies Ending[])];

const power = actionStudy<Necromunda>({
  id: "power",
  power: "power",
  stats: ["mastery", "stats.willpower"],
  following: endings,
  start(table, { first, second, power: id }) {
    const power = copyPower(first.item("power", id));
    first.state.side = second.state.side = power.target === "friend" ? "friends" : "";
    for (const who of [first, second]) refill(who.state.pool, fullPool(who));
    const against = expectedDisrupter(table, first, power)?.state.pool.value;
    const count = advisedCount(manifestChart(attemptOf(first, power), diceFor(first, power), against));
    const targets = UNAIMED.includes(power.target) ? [] : [second.id];
    return startWork(table, { action: "manifest", actor: first.id, input: { power: id, count, targets } });
  },
  judge(end, { first, second }) {
    const endingOf = (id: string) => endingAt(endings, end, id, first.id);
    const hasLanded = end.has(first.id, "helped") || !UNTOUCHED.includes(endingOf(second.id));
    const outcome = end.has(first.id, "works") && hasLanded ? "first" : "second";
    return { outcome, rounds: 1, harmed: end.has(first.id, "perils") || !UNHARMED.includes(endingOf(first.id)) };
  },
});

export const studies: Study<Necromunda>[] = [duel, power];
