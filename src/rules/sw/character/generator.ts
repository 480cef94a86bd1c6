// The actions that make a psychic.
import { keysOf, nothing, phrase, recordFrom, refuse, type Item, type Rolling } from "../../core";
import { POWERS, SCORES, TRAITS, type PowerKey, type Talent } from "../charts";
import { action, type Sw, type SwFigure, type SwTable } from "../game";
import { who } from "../lines";
import { isRolled } from "../stats";
import { rollPower, rollTrait } from "./chart-rolls";
import { completeTalent, rollMissing } from "./missing";

function* rollTalent(): Rolling<Talent> {
  return {
    fuel: yield* rollTrait("fuel"),
    focus: yield* rollTrait("focus"),
    rejuvenation: yield* rollTrait("rejuvenation"),
    enhancer: yield* rollTrait("enhancer"),
    consequence: yield* rollTrait("consequence"),
  };
}

/** Rolls all six dice, from the d4 to the d20. */
export function* rollAllDice(): Rolling<Talent & { power: PowerKey }> {
  return { ...(yield* rollTalent()), power: yield* rollPower((key) => key) };
}

function powersByKey(table: SwTable) {
  const catalog = table.catalog("power");
  return recordFrom(POWERS, (key) => catalog.find(({ state }) => state.key === key) ?? refuse("sw.refusal.noCatalog"));
}

function gainPower(table: SwTable, figure: SwFigure, power: Item<Sw, "power">): void {
  figure.addItem({ ...power, id: table.newId() });
  table.verdict("sw.card.gains", { ...who(figure), power: power.name }, { tone: "good" });
}

export const generate = action(nothing, function* (table, figure) {
  const { state } = figure;
  const powers = powersByKey(table);
  const replaced = figure.items("power").filter((item) => Object.hasOwn(powers, item.state.key));
  if (replaced.length || keysOf(TRAITS).some((trait) => state[trait])) table.warn("sw.warning.replace", who(figure));

  const talent = yield* rollTalent();
  const key = yield* rollPower((each) => powers[each].name);
  Object.assign(state, talent, { held: [], resting: false, fuelSince: null, rejuvenatedAt: null });
  for (const { id } of replaced) figure.removeItem(id);
  gainPower(table, figure, powers[key]);
  yield* completeTalent(table, figure);
});

export const furtherPower = action(nothing, function* (table, figure) {
  const powers = powersByKey(table);
  const known = new Set(figure.items("power").map(({ state }) => state.key));
  if (POWERS.every((key) => known.has(key))) refuse("sw.refusal.allPowers", who(figure));

  const nameOf = (key: PowerKey) =>
    known.has(key) ? phrase("sw.gave.again", { power: powers[key].name }) : powers[key].name;
  let key = yield* rollPower(nameOf);
  while (known.has(key)) key = yield* rollPower(nameOf);
  gainPower(table, figure, powers[key]);
});

export const rollScores = action(nothing, function* (table, figure) {
  if (SCORES.every((score) => isRolled(figure.state, score))) refuse("sw.refusal.allRolled", who(figure));
  table.say("sw.card.rollsScores", who(figure));
  yield* rollMissing(table, figure, SCORES);
});
