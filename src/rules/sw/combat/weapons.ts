// The plain attack, with a sword or a bow.
import { figureId, flag, forObservers, group, mention, phrase, sum, type Rolling, type Tasks } from "../../core";
import { checkAwake, forbidWhile } from "../character/checks";
import { adjustmentFields, d20, modifierOf, type Adjustments } from "../character/d20";
import { letGo } from "../character/held-powers";
import { fatalWound, rollPoints } from "../character/points";
import { breakOffRest, wound } from "../character/scores";
import type { HeldPower, State } from "../figure";
import { action, type SwFigure, type SwTable } from "../game";
import { showVerdict, totalPhrase, who, type Terms } from "../lines";
import { testConcentration } from "../powers/concentration";
import { afflictionsOf, armourOf, drainModifier, stopsActing, weaponBonus } from "../stats";
import { attackTargets, checkWeaponReach, defenderOf, weaponAiming } from "../targets";

const INVISIBLE_TARGET = -4;

const hides = (figure: SwFigure) => (held: HeldPower) => held.spell === "invisibility" && held.subject === figure.id;
const hidesAnyone = ({ held, defeated }: State) => !defeated && held.some(({ spell }) => spell === "invisibility");
/** The psychics who keep a figure invisible. */
const hidersOf = (table: SwTable, figure: SwFigure) =>
  table.all(hidesAnyone).filter(({ state }) => state.held.some(hides(figure)));

/** What is added to a plain attack's d20. */
export function strikeTerms(table: SwTable, { state }: SwFigure, target: SwFigure, input: Adjustments): Terms {
  return {
    bonus: weaponBonus(state),
    drained: drainModifier(state, state.weapon.missile ? "dexterity" : "strength", table.settings.bonusTable),
    unseen: hidersOf(table, target).length ? INVISIBLE_TARGET : 0,
    modifier: modifierOf(state, table.time, input),
  };
}

function* rollToHit(table: SwTable, figure: SwFigure, target: SwFigure, input: Adjustments): Rolling<boolean> {
  const terms = strikeTerms(table, figure, target, input);
  const need = armourOf(target.state, table.settings.bonusTable);
  const rolled = yield* d20(sum(Object.values(terms)), need, phrase("sw.dice.attack", who(figure)));
  const slots = { total: forObservers(figure, totalPhrase(rolled, terms)), need: forObservers(target, need) };
  table.say("sw.card.againstArmour", slots, { tone: "quiet" });
  showVerdict(table, "strike", rolled.success, { ...who(figure), target: mention(target) });
  table.report({ type: "attacked", figure: figure.id, target: target.id, hit: rolled.success });
  return rolled.success;
}

export const strike = action(
  group({ target: figureId(), ...adjustmentFields, impaired: flag(true) }),
  function* (table, figure, input): Rolling<Tasks> {
    const { state } = figure;
    const target = defenderOf(table, figure, input.target);
    checkAwake(table, figure);
    forbidWhile(table, figure, afflictionsOf(state, table.time).find(stopsActing));
    checkWeaponReach(table, figure, target);

    if (state.weapon.name) table.title = phrase("sw.card.title", { power: state.weapon.name });
    const hit = yield* rollToHit(table, figure, target, input);
    for (const hider of hidersOf(table, figure)) letGo(table, hider, hides(figure));
    breakOffRest(table, figure);
    if (!hit) return;

    const damage = yield* rollPoints(state.weapon, "sw.dice.damage", fatalWound(target.state));
    yield* wound(table, target, Math.max(1, damage));
    return testConcentration(target);
  },
  { targets: attackTargets, aiming: weaponAiming },
);
