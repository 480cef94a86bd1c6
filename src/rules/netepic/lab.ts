import type { Item, Picks, Rolling, Study } from "../core";
import { eventsOfType, outcomeWhen, playNewRound, playOut, range } from "../core";
import type { NetEpic, NetEpicTable, Unit } from "./game";
import { contestOdds } from "./odds";
import { rollContest } from "./powers/contest";
import { contestantOf, isDestroyed, isPsyker, isSilenced, knightStands, unusedDice } from "./stats";
import { isMeantFor, suits } from "./targets";

const MOST_TURNS = 20;

type PowerItem = Item<NetEpic, "power">;

/** Casts one power with every die at its shortest range, while the enemy dispels with all that they have. */
function castWithAllDice(table: NetEpicTable, caster: Unit, enemy: Unit, power: PowerItem) {
  const target = isMeantFor(power.state, caster.state, enemy.state) ? enemy : caster;
  const powers = [{ power: power.id, dice: unusedDice(caster), target: target.id, distance: 0 }];
  return playOut(table, { action: "activate", actor: caster.id, input: { powers } }, () => ({
    dice: unusedDice(enemy),
  }));
}

/** An Ork draws the same power points each turn, since nobody is there to count them. */
function* startTurn(table: NetEpicTable): Rolling<void> {
  const drawn = new Map(table.members().map(({ id, state }) => [id, state.powerPoints]));
  yield* playNewRound(table, (_, __, { who }) => ({ powerPoints: drawn.get(who) }));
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
  stats: ["mastery", "stands.value", "powerPoints"],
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
        if (power && canCast(caster) && !isDestroyed(enemy.state)) yield* castWithAllDice(table, caster, enemy, power);
      }
      if (outcomeOf(picks) !== "neither") break;
    }
    return { outcome: outcomeOf(picks), rounds, harmed: first.state.stands.value < stands };
  },
};

const powerStudy: Study<NetEpic> = {
  id: "power",
  power: "power",
  stats: ["mastery", "backlash", "powerPoints"],
  *trial(table, picks) {
    const { first, second } = picks;
    oppose(picks);
    yield* startTurn(table);
    if (!isPsyker(first.state)) return { outcome: "neither", rounds: 1, harmed: false };
    const events = yield* castWithAllDice(table, first, second, first.item("power", picks.power));
    const worked =
      eventsOfType(events, "powerUsed").some(({ result }) => result === "worked") &&
      eventsOfType(events, "contestRolled").every(({ winner }) => winner === "first");
    const harmed = eventsOfType(events, "damaged").some(({ figure }) => figure === first.id);
    return { outcome: worked ? "first" : "second", rounds: 1, harmed };
  },
};

const contestants = ({ first, second }: Picks<NetEpic>) =>
  [
    { ...contestantOf(first.state), stands: second.state.daemon ? knightStands(first.state) : 0 },
    contestantOf(second.state),
  ] as const;

const contestStudy: Study<NetEpic> = {
  id: "contest",
  stats: ["mastery", "stands.value", "powerPoints"],
  exact(_, picks) {
    const { first, second, draw } = contestOdds(...contestants(picks));
    return { outcomes: { first, second, neither: draw }, rounds: 1, harmed: second };
  },
  *trial(_, picks) {
    const { winner } = yield* rollContest(...contestants(picks));
    return { outcome: winner === "draw" ? "neither" : winner, rounds: 1, harmed: winner === "second" };
  },
};

export const studies: Study<NetEpic>[] = [duelStudy, powerStudy, contestStudy];
