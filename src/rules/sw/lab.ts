import { ALWAYS, eventsOfType, NEVER, not, outcomeWhen, playOut, type Study } from "../core";
import { isMindUnrolled } from "./character/missing";
import { SCORES } from "./charts";
import { canAttackNow } from "./combat/stances";
import type { Sw, SwFigure } from "./game";
import { breakOdds, duelOdds } from "./odds";
import { barringAffliction, hasTalent, isDead, mindOf } from "./stats";

const stats = ["level", ...SCORES.map((score) => `${score}.value`)];
const isBeaten = ({ state }: SwFigure, foe: SwFigure) => isDead(state) || state.master?.id === foe.id;

const combat: Study<Sw> = {
  id: "combat",
  stats,
  exact(table, { first, second }) {
    if ([first, second].some((figure) => isMindUnrolled(figure) || isDead(figure.state))) return null;
    if (!canAttackNow(table, first) || second.state.master) return null;
    const [ours, theirs] = [mindOf(table, first), mindOf(table, second)];
    if (canAttackNow(table, second)) {
      const odds = duelOdds(ours, theirs);
      const outcomes = { first: odds.first, second: odds.second, both: odds.bothDie };
      return { outcomes, rounds: odds.rounds, harmed: not(odds.first) };
    }
    if (ours.fuel === 1) return null;
    const { holds, rounds } = breakOdds(ours, theirs);
    return { outcomes: { first: ALWAYS.sub(holds), neither: holds }, rounds, harmed: NEVER };
  },
  *trial(table, { first, second }) {
    const firstAttacks = hasTalent(first) && !barringAffliction(first.state, table.time);
    const [actor, target] = firstAttacks ? [first, second] : [second, first];
    const start = { action: "attack", actor: actor.id, input: { target: target.id, toEnd: true } };
    const events = yield* playOut(table, start, (_, { stage }) => (stage === "hold" ? null : { toEnd: true }));
    const [won, beaten] = [isBeaten(second, first), isBeaten(first, second)];
    const [duel] = eventsOfType(events, "duelEnded");
    return { outcome: outcomeWhen(won, beaten), rounds: duel?.rounds ?? 0, harmed: beaten };
  },
};

const power: Study<Sw> = {
  id: "power",
  power: "power",
  stats,
  *trial(table, { first, second, power: id }) {
    const start = { action: "use", actor: first.id, input: { power: id, target: second.id } };
    const events = yield* playOut(table, start, (_, { stage }) => (stage === "resist" ? {} : null));
    const result = eventsOfType(events, "powerUsed")[0]?.result;
    const outcome = outcomeWhen(result === "worked", result === "stopped");
    return { outcome, rounds: 1, harmed: result === "failed" || isDead(first.state) };
  },
};

export const studies: Study<Sw>[] = [combat, power];
