// A figure may lack scores or parts of its talent. Each is rolled when it is first needed, for its owners' eyes.
import { keysOf, rollTotal, type Rolling } from "../../core";
import { FOCUSES, TRAITS, type Score } from "../charts";
import { MINDS, type State } from "../figure";
import type { Settings, SwFigure, SwTable } from "../game";
import { rowOf } from "../levels";
import { fullBonus, hasTalent, isRolled } from "../stats";
import { rollTrait } from "./chart-rolls";
import { followConstitution } from "./constitution";

const talentScores = ({ fuel, focus }: State): Score[] => [...(fuel ? [fuel] : []), ...(focus ? FOCUSES[focus] : [])];
const missingTraits = (figure: SwFigure) => keysOf(TRAITS).filter((trait) => hasTalent(figure) && !figure.state[trait]);

/** Whether anything that a psychic draws on is still to be rolled. */
export const isTalentUnrolled = (figure: SwFigure): boolean =>
  missingTraits(figure).length > 0 || talentScores(figure.state).some((score) => !isRolled(figure.state, score));

/** Whether anything that psychic combat needs is still to be rolled. */
export const isMindUnrolled = (figure: SwFigure): boolean =>
  isTalentUnrolled(figure) || !isRolled(figure.state, "wisdom");

function scoreDice(state: State, score: Score, settings: Settings): { count: number; plus: number } {
  const { calling, mind } = state;
  if (score === "hitPoints") {
    const { hitDice, plus } = rowOf(state, settings);
    return { count: hitDice, plus: plus + hitDice * fullBonus(state, "constitution", settings.bonusTable) };
  }
  return { count: score === "wisdom" && calling === "monster" ? MINDS.indexOf(mind) + 1 : 3, plus: 0 };
}

/** Rolls those of the scores that are missing. */
export function* rollMissing(table: SwTable, figure: SwFigure, scores: readonly Score[]): Rolling<void> {
  const { state } = figure;
  const from = table.log.length;
  for (const score of scores) {
    if (isRolled(state, score)) continue;
    const { count, plus } = scoreDice(state, score, table.settings);
    const value = Math.max(1, (yield* rollTotal(count, 6, `sw.fields.${score}.value`)) + plus);
    state[score] = { value, max: value };
    if (score === "hitPoints") followConstitution(state, table.settings);
  }
  table.restrict(from, figure.id);
}

/** Rolls whatever a psychic lacks: rows of the charts, then the scores that they name. */
export function* completeTalent(table: SwTable, figure: SwFigure): Rolling<void> {
  const from = table.log.length;
  for (const trait of missingTraits(figure)) Object.assign(figure.state, { [trait]: yield* rollTrait(trait) });
  table.restrict(from, figure.id);
  yield* rollMissing(table, figure, talentScores(figure.state));
}
