import {
  NEVER,
  not,
  outcomeWhen,
  playOut,
  rollOne,
  type Exact,
  type Picks,
  type Rolling,
  type Study,
  type Trial,
} from "../core";
import { playTurn } from "./autoplay";
import { TURN_SECONDS, type State, type Tft, type TftTable } from "./game";
import { planOf, randomChoice } from "./plans/choice";
import { lineOf, NO_DEFENCE, NON_PSION, offsetOf } from "./charts";
import { adviseX } from "./odds";
import { planners } from "./plans/planning";
import { battleOfWills } from "./rolls/wills";
import { isDown, isPsion, willOf } from "./stats";
import type { Plan } from "./plans/seal";

const MOST_TURNS = 30;

const isBeaten = (state: State) => isDown(state) || (isPsion(state) && state.pool.value === 0);

/** Psions plan at random, and anyone else strikes, until one is down or out of points. */
function* duel(table: TftTable, { first, second }: Picks<Tft>): Rolling<Trial> {
  const st = first.state.st.value;
  first.state.side = second.state.side = "";
  let rounds = 0;
  while (rounds < MOST_TURNS && !isBeaten(first.state) && !isBeaten(second.state)) {
    rounds++;
    table.time += TURN_SECONDS;
    yield* playOut(table, { action: "newRound", actor: "", input: {} });
    const plans: Plan[] = [];
    for (const { figure } of planners(table)) {
      plans.push(planOf(figure.id, table.encounter?.state.turn ?? 0, yield* randomChoice(table, figure), () => ""));
    }
    const strikes: Record<string, string> = {};
    for (const [fighter, foe] of [[first, second] as const, [second, first] as const]) {
      if (!isPsion(fighter.state) && !fighter.state.fallen) strikes[fighter.id] = foe.id;
      fighter.state.fallen = false;
    }
    yield* playTurn(table, { plans, strikes });
  }
  // To be down is worse than to be empty.
  const lost = isDown(first.state) || isDown(second.state) ? isDown : isBeaten;
  const outcome = outcomeWhen(lost(second.state), lost(first.state));
  return { outcome, rounds, harmed: first.state.st.value < st };
}

/** One attack, at the best X, against each card that the target could have laid. */
function battles(table: TftTable, { first, second, power }: Picks<Tft>) {
  const mode = first.item("attack", power);
  const { pool } = second.state;
  const lines = second.items("defence").flatMap((item) => (item.state.cost <= pool.value ? lineOf(item) : []));
  const attacker = willOf(first.state, mode.state.touch);
  const defender = willOf(second.state, mode.state.touch);
  return (lines.length && pool.value ? lines : [pool.value ? NO_DEFENCE : NON_PSION]).map((column) => {
    const offset = offsetOf(table.settings.matrix, lineOf(mode), column);
    if (offset === null) return null;
    const advice = adviseX(attacker, [{ defender, offset }]).find(({ best }) => best);
    return advice ? { attacker, defender, offset, ...advice } : null;
  });
}

export const studies: Study<Tft>[] = [
  { id: "duel", stats: ["iq", "st.value", "pool.value", "adjDx"], trial: duel },
  {
    id: "mode",
    power: "attack",
    stats: ["iq", "psi"],
    exact(table, picks): Exact {
      const all = battles(table, picks);
      const first = all.reduce((sum, battle) => sum.add(battle?.success ?? NEVER), NEVER).div(all.length);
      return { outcomes: { first, neither: not(first) }, rounds: 1, harmed: NEVER };
    },
    *trial(table, picks): Rolling<Trial> {
      const all = battles(table, picks);
      const battle = all[all.length > 1 ? (yield* rollOne(all.length)) - 1 : 0];
      const won = battle && (yield* battleOfWills(battle)) === "success";
      return { outcome: won ? "first" : "neither", rounds: 1, harmed: false };
    },
  },
];
