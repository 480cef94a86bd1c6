import { outcomeWhen, playOut, range, refuse, type Item, type Picks, type Study } from "../core";
import { rollContest } from "./powers/contest";
import type { Field, NetEpic, Unit } from "./game";
import { contestOdds } from "./odds";
import { meantFor, worksOn } from "./powers/scaling";
import { freshTurn, isDestroyed, isPsyker, isSilenced, unusedDice } from "./stats";

const MOST_TURNS = 20;

/** Casts one power with `dice` dice at its shortest range, while the enemy dispels with all that they have. */
function cast(table: Field, caster: Unit, enemy: Unit, power: Item<NetEpic, "power">, dice: number) {
  const target = meantFor(power.state, caster.state, enemy.state) ? enemy : caster;
  const powers = [{ power: power.id, dice, target: target.id, distance: 0 }];
  return playOut(table, { action: "activate", actor: caster.id, input: { powers } }, () => ({
    dice: unusedDice(enemy),
  }));
}

/** An Ork keeps the power points on his sheet, since nobody is there to count them. */
function startTurn(units: readonly Unit[]): void {
  for (const unit of units) {
    const { powerPoints } = unit.state;
    freshTurn(unit);
    unit.state.powerPoints = powerPoints;
  }
}

function oppose({ first, second }: Picks<NetEpic>): void {
  first.state.side = "blue";
  second.state.side = "red";
}

/** The easiest power with which one unit can kill stands of the other. */
function weaponOf(caster: Unit, enemy: Unit): Item<NetEpic, "power"> | undefined {
  return caster
    .items("power")
    .filter(({ state }) => state.effect === "stands" || (state.effect === "contest" && state.lethal))
    .filter(({ state }) => worksOn(state, enemy.state) && meantFor(state, caster.state, enemy.state))
    .sort((a, b) => a.state.difficulty - b.state.difficulty)[0];
}

const outcomeOf = ({ first, second }: Picks<NetEpic>) =>
  outcomeWhen(isDestroyed(second.state), isDestroyed(first.state));

const duel: Study<NetEpic> = {
  id: "duel",
  stats: ["mastery", "stands.value", "powerPoints"],
  *trial(table, picks) {
    const { first, second } = picks;
    oppose(picks);
    const stands = first.state.stands.value;
    let rounds = 0;
    for (rounds of range(1, MOST_TURNS)) {
      startTurn([first, second]);
      for (const caster of rounds % 2 ? [first, second] : [second, first]) {
        const enemy = caster === first ? second : first;
        const weapon = weaponOf(caster, enemy);
        const able = isPsyker(caster.state) && !isSilenced(caster.state) && !isDestroyed(enemy.state);
        if (weapon && able && unusedDice(caster)) yield* cast(table, caster, enemy, weapon, unusedDice(caster));
      }
      if (outcomeOf(picks) !== "neither") break;
    }
    return { outcome: outcomeOf(picks), rounds, harmed: first.state.stands.value < stands };
  },
};

/** The card's verdicts by which a power is seen to have worked. */
const WORKED = /\.(takesEffect|marked|losesStands)$/;

const power: Study<NetEpic> = {
  id: "power",
  power: "power",
  stats: ["mastery", "backlash", "powerPoints"],
  *trial(table, picks) {
    const { first, second } = picks;
    oppose(picks);
    startTurn([first, second]);
    if (!isPsyker(first.state)) return { outcome: "neither", rounds: 1, harmed: false };
    const item = first.findItem("power", picks.power) ?? refuse("refusal.noItem");
    const stands = first.state.stands.value;
    const from = table.log.length;
    yield* cast(table, first, second, item, unusedDice(first));
    const worked =
      isDestroyed(second.state) ||
      table.log
        .slice(from)
        .some(
          (line) =>
            line.kind === "verdict" &&
            (WORKED.test(line.text.key) || (line.text.key.endsWith(".wins") && line.tone === "good")),
        );
    return { outcome: worked ? "first" : "second", rounds: 1, harmed: first.state.stands.value < stands };
  },
};

const contestants = ({ first: { state }, second }: Picks<NetEpic>) =>
  [
    { mastery: state.mastery, stands: state.greyKnights && second.state.daemon ? state.stands.value : 0 },
    { mastery: second.state.mastery },
  ] as const;

const contest: Study<NetEpic> = {
  id: "contest",
  stats: ["mastery", "stands.value"],
  exact(_, picks) {
    const { first, second, draw } = contestOdds(...contestants(picks));
    return { outcomes: { first, second, neither: draw }, rounds: 1, harmed: second };
  },
  *trial(_, picks) {
    const { winner } = yield* rollContest(...contestants(picks));
    return { outcome: winner === "draw" ? "neither" : winner, rounds: 1, harmed: winner === "second" };
  },
};

export const studies: Study<NetEpic>[] = [duel, power, contest];
