import type { End, Following, Item, Picks, Policy, Rolling, StartCall, Study } from "../core";
import { actionStudy, initialOf, outcomeWhen, playNewRound, playOut, range, startWork, tasksFrom } from "../core";
import type { NetEpic, NetEpicTable, Unit } from "./game";
import { powerProfileShape, type PowerProfile } from "./items";
import { casterOf } from "./powers/casting";
import { contest } from "./powers/play-contest";
import { isDestroyed, isPsyker, isSilenced, unusedDice } from "./stats";
import { isMeantFor, suits } from "./targets";

const MOST_TURNS = 20;
/** What a mob of ten stands gives. */
const MOB_POINTS = 10;

type PowerItem = Item<NetEpic, "power">;

/** One power with every die, at its shortest range. */
function withAllDice(caster: Unit, enemy: Unit, power: PowerItem): StartCall {
  const target = isMeantFor(power.state, caster.state, enemy.state) ? enemy : caster;
  const powers = [{ power: power.id, dice: unusedDice(caster), target: target.id, distance: 0 }];
  return { action: "activate", actor: caster.id, input: { powers } };
}

/** Only one power is cast at a unit in a turn, so it has nothing to keep dispel dice for. */
const dispelWithAll: Policy<NetEpic> = (table, _, { who }) => ({ dice: unusedDice(table.figure(who)) });

/** A sheet shows no power points until they are counted for the turn, and a Weirdboy doesn't go to war alone. */
function startTurn(table: NetEpicTable): Rolling<void> {
  const drawn = new Map(table.members().map(({ id, state }) => [id, state.powerPoints || MOB_POINTS]));
  return playNewRound(table, (_table, _wait, { who }) => ({ powerPoints: drawn.get(who) }));
}

function oppose({ first, second }: Picks<NetEpic>): void {
  first.state.side = "blue";
  second.state.side = "red";
}

/** The easiest power with which one unit can kill stands of the other. */
function killingPower(caster: Unit, enemy: Unit): PowerItem | undefined {
  return caster
    .items("power")
    .filter(({ state }) => state.effect === "stands" || (state.effect === "contest" && state.lethal))
    .filter(({ state }) => suits(state, caster, enemy))
    .sort((a, b) => a.state.difficulty - b.state.difficulty)[0];
}

const canCast = (unit: Unit): boolean => isPsyker(unit.state) && !isSilenced(unit.state) && unusedDice(unit) > 0;

const outcomeOf = ({ first, second }: Picks<NetEpic>) =>
  outcomeWhen(isDestroyed(second.state), isDestroyed(first.state));

const duelStudy: Study<NetEpic> = {
  id: "duel",
  stats: ["mastery", "stands.value"],
  *trial(table, picks) {
    const { first, second } = picks;
    oppose(picks);
    const stands = first.state.stands.value;
    let rounds = 0;
    for (rounds of range(1, MOST_TURNS)) {
      yield* startTurn(table);
      for (const caster of rounds % 2 ? [first, second] : [second, first]) {
        const enemy = caster === first ? second : first;
        const power = killingPower(caster, enemy);
        if (!power || !canCast(caster) || isDestroyed(enemy.state)) continue;
        yield* playOut(table, withAllDice(caster, enemy, power), dispelWithAll);
      }
      if (outcomeOf(picks) !== "neither") break;
    }
    return { outcome: outcomeOf(picks), rounds, harmed: first.state.stands.value < stands };
  },
};

const hasLostStands = (end: End<NetEpic>, { id }: { id: string }): boolean =>
  end.after(id).stands.value < end.before(id).stands.value;

const following: Following<NetEpic> = {
  answer: dispelWithAll,
  marksOf(event) {
    if (event.type === "contestRolled") return [[event.figure, event.winner]];
    return event.type === "powerUsed" ? [[event.figure, event.result]] : undefined;
  },
};

const powerStudy = actionStudy<NetEpic>({
  id: "power",
  power: "power",
  stats: ["mastery", "backlash"],
  following,
  *start(table, picks) {
    const { first, second } = picks;
    oppose(picks);
    yield* startTurn(table);
    if (!isPsyker(first.state)) return [];
    return yield* tasksFrom(startWork(table, withAllDice(first, second, first.item("power", picks.power))));
  },
  judge(end, { first }) {
    const has = (mark: string) => end.has(first.id, mark);
    const won = has("worked") && !has("draw") && !has("second");
    const outcome = won ? "first" : isPsyker(end.before(first.id)) ? "second" : "neither";
    return { outcome, rounds: 1, harmed: hasLostStands(end, first) };
  },
});

const contestStudy = actionStudy<NetEpic>({
  id: "contest",
  stats: ["mastery", "stands.value"],
  following,
  *start(table, { first, second }) {
    yield* startTurn(table);
    const targets = second.state.daemon ? "daemon" : "psyker";
    const power: PowerProfile = { ...initialOf(powerProfileShape), effect: "contest", targets };
    return [contest({ caster: casterOf(first), power, target: second.id })];
  },
  judge: (end, { first }) => ({
    outcome: outcomeWhen(end.has(first.id, "first"), end.has(first.id, "second")),
    rounds: 1,
    harmed: hasLostStands(end, first),
  }),
});

export const studies: Study<NetEpic>[] = [duelStudy, powerStudy, contestStudy];
