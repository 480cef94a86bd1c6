import type { Picks, Rolling, Study, Trial } from "../core";
import { actionStudy, outcomeWhen, playNewRound } from "../core";
import { playTurn } from "./autoplay";
import { endings } from "./endings";
import type { State } from "./figure";
import type { Tft, TftFigure, TftTable } from "./game";
import { planOf, randomChoice } from "./plans/choice";
import type { Plan } from "./plans/plan";
import { planners } from "./plans/planning";
import { plannedAttack } from "./starts";
import { isDown, isPsion } from "./stats";
import { turnOf } from "./turn/participants";

const MOST_TURNS = 30;

const isBeaten = (state: State) => isDown(state) || (isPsion(state) && state.pool.value === 0);

/** Psions plan at random, and anyone else strikes. */
function* duelTurn(table: TftTable, first: TftFigure, second: TftFigure): Rolling<void> {
  yield* playNewRound(table);
  const plans: Plan[] = [];
  for (const { figure } of planners(table)) {
    plans.push(planOf(figure.id, turnOf(table), yield* randomChoice(table, figure), () => ""));
  }
  const strikes: Record<string, string> = {};
  for (const [fighter, foe] of [[first, second] as const, [second, first] as const]) {
    if (!isPsion(fighter.state)) strikes[fighter.id] = foe.id;
  }
  yield* playTurn(table, { plans, strikes });
}

/** Goes on until one is down or out of points. */
function* duel(table: TftTable, { first, second }: Picks<Tft>): Rolling<Trial> {
  const st = first.state.st.value;
  first.state.side = second.state.side = "";
  let rounds = 0;
  for (; rounds < MOST_TURNS && !isBeaten(first.state) && !isBeaten(second.state); rounds++) {
    yield* duelTurn(table, first, second);
  }
  // To be down is worse than to be empty.
  const hasLost = isDown(first.state) || isDown(second.state) ? isDown : isBeaten;
  const outcome = outcomeWhen(hasLost(second.state), hasLost(first.state));
  return { outcome, rounds, harmed: first.state.st.value < st };
}

export const studies: Study<Tft>[] = [
  { id: "duel", stats: ["iq", "st.value", "pool.value", "adjDx"], trial: duel },
  actionStudy<Tft>({
    id: "mode",
    power: "attack",
    stats: ["iq", "psi"],
    following: endings,
    start: (table, { first, second, power }) => plannedAttack(first.id, power, second.id).work(table),
    judge: (end, { second }) => ({
      outcome: outcomeWhen(end.has(second.id, "beaten"), false),
      rounds: 1,
      harmed: false,
    }),
  }),
];
