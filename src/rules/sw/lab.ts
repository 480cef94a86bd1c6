import { ALWAYS, NEVER, not, outcomeWhen, playOut, type Study } from "../core";
import { canStrikeBack } from "./duel";
import type { SwFigure, Sw } from "./game";
import { isIncomplete } from "./generator";
import { breakOdds, duelOdds } from "./odds";
import { barOf, hasTalent, isDead, isRolled, mindOf } from "./standing";
import { SCORES } from "./charts";

const stats = ["level", ...SCORES.map((score) => `${score}.value`)];
const isKnown = (figure: SwFigure) =>
  !isIncomplete(figure) && isRolled(figure.state, "wisdom") && !isDead(figure.state);
const isBeaten = ({ state }: SwFigure, foe: SwFigure) => isDead(state) || state.master?.id === foe.id;

const combat: Study<Sw> = {
  id: "combat",
  stats,
  exact(table, { first, second }) {
    if (!isKnown(first) || !isKnown(second) || !canStrikeBack(table, first)) return null;
    if (second.state.master) return null;
    const [ours, theirs] = [mindOf(table, first), mindOf(table, second)];
    if (canStrikeBack(table, second)) {
      const odds = duelOdds(ours, theirs);
      const outcomes = { first: odds.first, second: odds.second, both: odds.bothDie };
      return { outcomes, rounds: odds.rounds, harmed: not(odds.first) };
    }
    if (ours.fuel === 1) return null;
    const { holds, rounds } = breakOdds(ours, theirs);
    return { outcomes: { first: ALWAYS.sub(holds), neither: holds }, rounds, harmed: NEVER };
  },
  *trial(table, { first, second }) {
    const [actor, target] = hasTalent(first) && !barOf(first.state, table.time) ? [first, second] : [second, first];
    const from = table.log.length;
    const start = { action: "attack", actor: actor.id, input: { target: target.id, toEnd: true } };
    yield* playOut(table, start, ({ stage }) => (stage === "hold" ? null : { toEnd: true }));
    const [won, beaten] = [isBeaten(second, first), isBeaten(first, second)];
    const outcome = outcomeWhen(won, beaten);
    return { outcome, rounds: table.log.slice(from).filter(({ kind }) => kind === "heading").length, harmed: beaten };
  },
};

const power: Study<Sw> = {
  id: "power",
  power: "power",
  stats,
  *trial(table, { first, second, power: id }) {
    const from = table.log.length;
    const start = { action: "use", actor: first.id, input: { power: id, target: second.id } };
    yield* playOut(table, start, ({ stage }) => (stage === "resist" ? {} : null));
    const said = (key: string) =>
      table.log.slice(from).some((line) => "text" in line && line.text.key === `sw.card.${key}`);
    const stopped = said("resist.made") || said("shielded");
    const outcome = stopped ? "second" : said("use.made") ? "first" : "neither";
    return { outcome, rounds: 1, harmed: said("use.failed") || isDead(first.state) };
  },
};

export const studies: Study<Sw>[] = [combat, power];
