import { phrase, refusalOf, signed, sum, type Chance, type Tone } from "../../rules/core";
import type { SwRules } from "../../rules/sw";
import { attackBonus, defenceOf, type Mind } from "../../rules/sw/combat";
import { canStrikeBack, type Duel } from "../../rules/sw/duel";
import type { Adjustments, SwFigure } from "../../rules/sw/game";
import { strikeTerms } from "../../rules/sw/melee";
import { breakOdds, d20Odds, duelOdds, hitOdds } from "../../rules/sw/odds";
import { adjustmentOf, mindOf } from "../../rules/sw/standing";
import { who } from "../../rules/sw/telling";
import type { Odds, PromptScreen, PromptView } from "../windows";
import { guessAt, guessForms, guessView, isKnown, opponentOf, type Figures } from "./guess";
import { adjustmentsView, eitherWay, others, type Chart } from "./prompt-parts";

type Blow = Adjustments & { toEnd: boolean };
type Aimed = { target: string };

const PSYCHIC: Figures = ["wisdom", "level", "focus", "fuel", "enhancer"];

function endings(key: string, foe: SwFigure, rounds: number, bars: Record<string, [Chance, Tone]>): Chart {
  const words = { ...who(foe), rounds: Math.round(rounds * 10) / 10 };
  return {
    label: phrase(`sw.odds.${key}.label`, words),
    bars: Object.entries(bars)
      .filter(([end, [chance]]) => end !== "robot" || chance.n > 0n)
      .map(([end, [chance, tone]]) => ({ label: phrase(`sw.odds.${key}.${end}`, words), chance, tone })),
  };
}

function toTheEnd(ours: Mind, theirs: Mind, foe: SwFigure, duel: boolean): Chart {
  if (duel) {
    const { first, second, bothDie, rounds } = duelOdds(ours, theirs);
    return endings("duel", foe, rounds, { win: [first, "good"], lose: [second, "bad"], both: [bothDie, "warn"] });
  }
  const { robot, dead, holds, rounds } = breakOdds(ours, theirs);
  return endings("run", foe, rounds, { robot: [robot, "good"], dead: [dead, "warn"], holds: [holds, "bad"] });
}

/** This round's chance to hit, and how the fight would end. */
function fightOdds({ table, figure, input }: PromptView<SwRules, Blow>, foe: SwFigure, theirs: Mind, duel: boolean) {
  if (!figure || !isKnown(figure, true)) return null;
  const ours = mindOf(table, figure, adjustmentOf(figure.state, table.time, input));
  const words = { bonus: signed(attackBonus(ours)), need: defenceOf(theirs) };
  const charts = [eitherWay("hit", hitOdds(ours, theirs), words)];
  const refusal = refusalOf(() => charts.push(toTheEnd(ours, theirs, foe, duel)));
  return { charts, advice: refusal?.reason ?? phrase("sw.odds.cost", { left: ours.fuel - 1 }) } satisfies Odds;
}

const incomplete = ({ figure }: PromptView<SwRules, Blow>) => figure && !isKnown(figure, true);

export const attack: PromptScreen<SwRules, Blow & Aimed> = {
  template: "sw/attack",
  submit: "sw.actions.strike",
  width: 440,
  candidates: (view) => ({ target: others(view) }),
  forms: ({ input }) => guessForms(input.target),
  context(view) {
    const { target } = view.input;
    const paths: Figures = guessAt(target).psychic ? ["psychic", ...PSYCHIC] : ["psychic", "wisdom"];
    const guess = guessView(view.table.find(target), paths);
    return { ...adjustmentsView(view), aimed: true, toEnd: true, guess, incomplete: incomplete(view) };
  },
  odds(view) {
    const foe = view.table.figure(view.input.target);
    const theirs = opponentOf(view.table, foe, true);
    return fightOdds(view, foe, theirs, isKnown(foe, true) ? canStrikeBack(view.table, foe) : theirs.psychic);
  },
};

export const strikeBack: PromptScreen<SwRules, Blow, Duel> = {
  template: "sw/attack",
  submit: "sw.stages.strikeBack",
  width: 440,
  forms: ({ memory }) => guessForms(memory.stances[0].id),
  context(view) {
    const [{ id, toEnd }] = view.memory.stances;
    return { ...adjustmentsView(view), toEnd, guess: guessView(view.table.find(id), PSYCHIC) };
  },
  odds(view) {
    const [{ id, modifier }] = view.memory.stances;
    const foe = view.table.figure(id);
    const theirs = { ...opponentOf(view.table, foe, true), psychic: true, modifier: isKnown(foe) ? modifier : 0 };
    return fightOdds(view, foe, theirs, true);
  },
};

export const strike: PromptScreen<SwRules, Adjustments & Aimed> = {
  template: "sw/attack",
  submit: "sw.actions.strike",
  candidates: (view) => ({ target: others(view) }),
  forms: ({ input }) => guessForms(input.target),
  context: (view) => ({
    ...adjustmentsView(view),
    aimed: true,
    guess: guessView(view.table.find(view.input.target), ["armourClass"]),
  }),
  odds({ table, figure, input }) {
    if (!figure) return null;
    const target = table.figure(input.target);
    const bonus = sum(Object.values(strikeTerms(table, figure, target, input)));
    const need = opponentOf(table, target).armourClass;
    return { charts: [eitherWay("hit", d20Odds(bonus, need), { bonus: signed(bonus), need })] };
  },
};
