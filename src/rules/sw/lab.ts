import type { Exact, Picks, Policy, Study } from "../core";
import { actionStudy, ALWAYS, eventsOfType, NEVER, not, outcomeWhen, playOut, startWork } from "../core";
import { isMindUnrolled } from "./character/missing";
import { SCORES } from "./charts";
import { canAttackNow } from "./combat/stances";
import { endings } from "./endings";
import type { Sw, SwFigure, SwTable } from "./game";
import { breakOdds, duelOdds, isTooLong } from "./odds";
import { barringAffliction, hasTalent, isDead, mindOf } from "./stats";

const stats = ["level", ...SCORES.map((score) => `${score}.value`)];
const isBeaten = ({ state }: SwFigure, foe: SwFigure) => isDead(state) || state.master?.id === foe.id;

/** Everyone agrees to everything, a last point of fuel included, and lets its powers go. */
const toTheDeath: Policy<Sw> = (_, { stage }) => (stage === "hold" ? null : { toEnd: true });

const isReady = (figure: SwFigure): boolean =>
  !isMindUnrolled(figure) && !isDead(figure.state) && !figure.state.defeated && !figure.state.master;

/** Null for a fight that the closed forms don't cover. */
function exactFight(table: SwTable, { first, second }: Picks<Sw>): Exact | null {
  const [ours, theirs] = [mindOf(table, first), mindOf(table, second)];
  if (![first, second].every(isReady) || !canAttackNow(table, first) || isTooLong(ours, theirs)) return null;
  if (canAttackNow(table, second)) {
    const odds = duelOdds(ours, theirs);
    const outcomes = { first: odds.first, second: odds.second, both: odds.bothDie };
    return { outcomes, rounds: odds.rounds, harmed: not(odds.first) };
  }
  if (ours.fuel === 1) return null;
  const { holds, rounds } = breakOdds(ours, theirs);
  return { outcomes: { first: ALWAYS.sub(holds), neither: holds }, rounds, harmed: NEVER };
}

const combat: Study<Sw> = {
  id: "combat",
  stats,
  exact: exactFight,
  *trial(table, { first, second }) {
    const firstAttacks = hasTalent(first) && !barringAffliction(first.state, table.time);
    const [actor, target] = firstAttacks ? [first, second] : [second, first];
    const start = { action: "attack", actor: actor.id, input: { target: target.id, toEnd: true } };
    const events = yield* playOut(table, start, toTheDeath);
    const [won, beaten] = [isBeaten(second, first), isBeaten(first, second)];
    const [duel] = eventsOfType(events, "duelEnded");
    return { outcome: outcomeWhen(won, beaten), rounds: duel?.rounds ?? 0, harmed: beaten };
  },
};

const power = actionStudy<Sw>({
  id: "power",
  power: "power",
  stats,
  following: {
    answer: endings.answer,
    marksOf: (event) => (event.type === "powerUsed" ? [[event.figure, event.result]] : undefined),
  },
  start: (table, { first, second, power: id }) =>
    startWork(table, { action: "use", actor: first.id, input: { power: id, target: second.id } }),
  judge: (end, { first: { id } }) => ({
    outcome: outcomeWhen(end.has(id, "worked"), end.has(id, "stopped")),
    rounds: 1,
    harmed: end.has(id, "failed") || isDead(end.after(id)),
  }),
});

export const studies: Study<Sw>[] = [combat, power];
