// Swords, wounds and healing.
import { flag, forObservers, group, mention, phrase, refuse, roll, sum, text, whole, type Play } from "../core";
import { shake } from "./concentration";
import { checkAlive, checkAwake, forbidWhile } from "./effort";
import { action, adjustments, type Adjustments, type State, type SwFigure, type SwTable } from "./game";
import { letGo, restore, wound } from "./harm";
import { d20 } from "./saves";
import { adjustmentOf, afflictionsOf, isDead, lost, slipOf } from "./standing";
import { sumOf, who } from "./telling";
import { BEST_MONSTER_ATTACK, type BonusTable } from "./white-box";

const UNSEEN = -4;

export const weaponBonus = ({ weapon, calling, level }: State): number =>
  weapon.bonus ?? (calling === "monster" ? Math.min(level, BEST_MONSTER_ATTACK) : 0);

export const armourOf = (state: State, table: BonusTable): number =>
  state.armourClass + slipOf(state, "dexterity", table);

const hides = (figure: SwFigure) => (held: State["held"][number]) =>
  held.spell === "invisibility" && held.subject === figure.id;
const hidersOf = (table: SwTable, figure: SwFigure) => table.all(({ held }) => held.some(hides(figure)));

/** What is added to a plain attack's d20, by name. */
export function strikeTerms(table: SwTable, { state }: SwFigure, target: SwFigure | undefined, input: Adjustments) {
  return {
    bonus: weaponBonus(state),
    drained: slipOf(state, state.weapon.missile ? "dexterity" : "strength", table.settings.bonusTable),
    unseen: target && hidersOf(table, target).length ? UNSEEN : 0,
    modifier: adjustmentOf(state, table.time, input),
  };
}

export const strike = action(
  group({ target: text(), ...adjustments, impaired: flag(true) }),
  function* (table, figure, input): Play {
    const { state } = figure;
    if (!input.target || input.target === figure.id) refuse("sw.refusal.noTarget");
    const target = table.figure(input.target);
    checkAlive(target);
    checkAwake(table, figure);
    const helpless = afflictionsOf(state, table.time).find(({ name }) => name === "unconscious" || name === "stunned");
    forbidWhile(table, figure, helpless);

    if (state.weapon.name) table.title = phrase("sw.card.title", { power: state.weapon.name });
    const terms = strikeTerms(table, figure, target, input);
    const need = armourOf(target.state, table.settings.bonusTable);
    const { face, total, success } = yield* d20(sum(Object.values(terms)), need, phrase("sw.dice.attack", who(figure)));
    const worked = phrase("sw.worked", { total, sum: sumOf(face, terms) });
    table.say(
      "sw.card.againstArmour",
      { total: forObservers(figure, worked), need: forObservers(target, need) },
      { tone: "quiet" },
    );
    const words = { ...who(figure), target: mention(target) };
    table.verdict(`sw.card.strike.${success ? "made" : "failed"}`, words, { tone: success ? "good" : "bad" });
    for (const hider of hidersOf(table, figure)) letGo(table, hider, hides(figure));
    if (state.resting) Object.assign(state, { resting: false, fuelSince: table.time });
    if (!success) return;

    const { count, sides, plus } = state.weapon;
    yield* wound(table, target, Math.max(1, sum(yield* roll(count, sides, "sw.dice.damage")) + plus));
    return shake([target]);
  },
);

const points = group({ points: whole(1, 999) });

export const damage = action(points, function* (table, figure, input): Play {
  checkAlive(figure);
  yield* wound(table, figure, input.points);
  return shake([figure]);
});

export const heal = action(points, (table, figure, input) => {
  if (isDead(figure.state)) table.forbid("sw.refusal.dead", who(figure));
  if (!lost(figure.state, "hitPoints")) refuse("sw.refusal.unhurt", who(figure));
  restore(table, figure, "hitPoints", input.points);
});
