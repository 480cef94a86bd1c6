import { nothing, phrase, refuse, roll, rollOne, sum, type Phrase, type Rolling } from "../core";
import { action, MINDS, type State, type SwFigure, type SwTable } from "./game";
import { hasTalent, isRolled } from "./standing";
import { FOCUSES, keysOf, POWERS, SCORES, TRAITS, type PowerKey, type Score, type Talent, type Trait } from "./charts";
import { who } from "./telling";
import { hitDiceOf } from "./white-box";

function* rollOn<T>(rows: readonly T[], label: Phrase | string): Rolling<T> {
  return rows[(yield* rollOne(rows.length, label)) - 1] as T;
}

/** Rolls all six dice, from the d4 to the d20. */
export function* rollAllDice(): Rolling<Talent & { power: PowerKey }> {
  const talent: Partial<Record<Trait, string>> = {};
  for (const trait of keysOf(TRAITS)) talent[trait] = yield* rollOn<string>(TRAITS[trait], `sw.fields.${trait}.label`);
  return { ...(talent as Talent), power: yield* rollOn(POWERS, "sw.dice.power") };
}

export function scoreDice({ calling, level, mind }: State, score: Score): { count: number; plus: number } {
  if (score === "hitPoints") return hitDiceOf(calling, level);
  return { count: score === "wisdom" && calling === "monster" ? MINDS.indexOf(mind) + 1 : 3, plus: 0 };
}

/** Rolls those of the scores that are missing, once, and keeps them. They are for its owners' eyes. */
export function* rollMissing(table: SwTable, figure: SwFigure, scores: readonly Score[]): Rolling<void> {
  const { state } = figure;
  const from = table.log.length;
  for (const score of scores) {
    if (isRolled(state, score)) continue;
    const { count, plus } = scoreDice(state, score);
    const value = sum(yield* roll(count, 6, `sw.fields.${score}.value`)) + plus;
    state[score] = { value, max: value };
  }
  table.restrict(from, figure.id);
}

const talentScores = ({ fuel, focus }: State): Score[] => [...(fuel ? [fuel] : []), ...(focus ? FOCUSES[focus] : [])];
const missingTraits = (figure: SwFigure) => keysOf(TRAITS).filter((trait) => hasTalent(figure) && !figure.state[trait]);

/** Whether anything that a psychic draws on is still to be rolled. */
export const isIncomplete = (figure: SwFigure): boolean =>
  missingTraits(figure).length > 0 || talentScores(figure.state).some((score) => !isRolled(figure.state, score));

/** Rolls whatever a psychic lacks: rows of the tables, then the scores that they name. */
export function* completeTalent(table: SwTable, figure: SwFigure): Rolling<void> {
  const from = table.log.length;
  for (const trait of missingTraits(figure)) {
    const row = yield* rollOn<string>(TRAITS[trait], `sw.fields.${trait}.label`);
    Object.assign(figure.state, { [trait]: row });
    nameRoll(table.log.at(-1), trait, phrase(`sw.${trait}.${row}`));
  }
  table.restrict(from, figure.id);
  yield* rollMissing(table, figure, talentScores(figure.state));
}

/** Puts what a die gave beside it. */
function nameRoll(line: SwTable["log"][number] | undefined, trait: Trait | "power", row: Phrase | string): void {
  if (line?.kind === "dice") line.label = phrase(`sw.gave.${trait}`, { row });
}

function powersByKey(table: SwTable) {
  const catalog = table.catalog("power");
  const entry = (key: PowerKey) => catalog.find(({ state }) => state.key === key) ?? refuse("sw.refusal.noCatalog");
  return Object.fromEntries(POWERS.map((key) => [key, entry(key)])) as Record<PowerKey, ReturnType<typeof entry>>;
}

export const generate = action(nothing, function* (table, figure) {
  const { state } = figure;
  const powers = powersByKey(table);
  const replaced = figure.items("power").filter((item) => Object.hasOwn(powers, item.state.key));
  if (replaced.length || keysOf(TRAITS).some((trait) => state[trait])) table.warn("sw.warning.replace", who(figure));

  const from = table.log.length;
  const { power, ...talent } = yield* rollAllDice();
  const { name } = powers[power];
  keysOf(TRAITS).forEach((trait, at) => nameRoll(table.log[from + at], trait, phrase(`sw.${trait}.${talent[trait]}`)));
  nameRoll(table.log.at(-1), "power", name);

  Object.assign(state, talent, { held: [], resting: false, fuelSince: null, rejuvenatedAt: null });
  for (const { id } of replaced) figure.removeItem(id);
  figure.addItem({ ...powers[power], id: table.newId() });
  table.verdict("sw.card.gains", { ...who(figure), power: name }, { tone: "good" });
  yield* completeTalent(table, figure);
});

export const furtherPower = action(nothing, function* (table, figure) {
  const powers = powersByKey(table);
  const known = new Set(figure.items("power").map(({ state }) => state.key));
  if (POWERS.every((key) => known.has(key))) refuse("sw.refusal.allPowers", who(figure));
  for (;;) {
    const key = yield* rollOn(POWERS, "sw.dice.power");
    const { name } = powers[key];
    nameRoll(table.log.at(-1), "power", known.has(key) ? phrase("sw.gave.again", { power: name }) : name);
    if (known.has(key)) continue;
    figure.addItem({ ...powers[key], id: table.newId() });
    return table.verdict("sw.card.gains", { ...who(figure), power: name }, { tone: "good" });
  }
});

export const rollScores = action(nothing, function* (table, figure) {
  if (SCORES.every((score) => isRolled(figure.state, score))) refuse("sw.refusal.allRolled", who(figure));
  table.say("sw.card.rollsScores", who(figure));
  yield* rollMissing(table, figure, SCORES);
});
