// An attack with weapons: one roll, or several on one card.
import type { Rolling, TaskMaker, Tasks, Value, Values } from "../../core";
import { figureId, flag, forObservers, group, itemId, list, mention, number, phrase, refuse } from "../../core";
import { isInUse, signed, sum, text } from "../../core";
import { checkAble } from "../character/checks";
import { adjustmentFields, d20, modifierOf } from "../character/d20";
import { letGo } from "../character/held-powers";
import { fatalWound, rollPoints } from "../character/points";
import { breakOffRest, wound } from "../character/scores";
import type { HeldPower, State } from "../figure";
import { action, task, type SwFigure, type SwTable } from "../game";
import { showVerdict, totalPhrase, who, type Terms } from "../lines";
import { isBroken, isDead } from "../stats";
import { attackTargets, defenderOf } from "../targets";
import { armourOf, armourPhrase } from "./armour";
import { armsIn, choicesOf, damageOf, hitTerms, rollsOf, type Arm } from "./arms";
import { aimingWith, reachOf, takeAim } from "./reach";
import { afterWounds } from "./wounds";

const INVISIBLE_TARGET = -4;

const hides = (figure: SwFigure) => (held: HeldPower) => held.spell === "invisibility" && held.subject === figure.id;
const hidesAnyone = ({ held, defeated }: State) => !defeated && held.some(({ spell }) => spell === "invisibility");
/** The psychics who keep a figure invisible. */
const hidersOf = (table: SwTable, figure: SwFigure) =>
  table.all(hidesAnyone).filter(({ state }) => state.held.some(hides(figure)));

const strikeInput = group({
  target: figureId(),
  ...adjustmentFields,
  impaired: flag(true),
  weapon: itemId("weapon"),
  routine: flag(),
  /** More targets. The rolls go to each in turn, passing over the dead. */
  others: list(figureId()),
  thrown: flag(),
  longRange: flag(),
});
type Strike = Value<typeof strikeInput>;

const targetsIn = ({ target, others }: Strike): string[] => [...new Set([target, ...others])];

/** What is added to an attack's d20. */
export function strikeTerms(table: SwTable, figure: SwFigure, target: SwFigure, arm: Arm, input: Strike): Terms {
  const { isMissile, isLong } = reachOf(table, figure, target, arm, input);
  return {
    ...hitTerms(figure.state, arm, isMissile, table.settings),
    longRange: isLong ? table.settings.fighting.longPenalty : 0,
    unseen: hidersOf(table, target).length ? INVISIBLE_TARGET : 0,
    modifier: modifierOf(figure.state, table.time, input),
  };
}

function* rollToHit(table: SwTable, figure: SwFigure, target: SwFigure, arm: Arm, input: Strike): Rolling<boolean> {
  const [terms, need] = [strikeTerms(table, figure, target, arm, input), armourOf(target, table.settings)];
  const label = arm.id ? phrase("sw.dice.weapon", { weapon: arm.name }) : phrase("sw.dice.attack", who(figure));
  const rolled = yield* d20(sum(Object.values(terms)), need, label);
  const total = forObservers(figure, totalPhrase(rolled, terms));
  table.say("sw.card.againstArmour", { total, need: forObservers(target, armourPhrase(need)) }, { tone: "quiet" });
  showVerdict(table, "strike", rolled.success, { ...who(figure), target: mention(target) });
  table.report({ type: "attacked", figure: figure.id, target: target.id, hit: rolled.success });
  return rolled.success;
}

const attackFields = { attacker: text(), input: strikeInput, made: number(), hit: list(text()) };

function* attackOnce(table: SwTable, attack: Values<typeof attackFields>): Rolling<Tasks> {
  const { input, made } = attack;
  const [figure, targets] = [table.figure(attack.attacker), table.findAll(targetsIn(input))];
  const [arm, next] = rollsOf(armsIn(figure, input)).slice(made);
  const target = [...targets.slice(made % targets.length), ...targets].find(({ state }) => !isDead(state));
  if (!arm || !target) return afterWounds(table, ...table.findAll(attack.hit));

  const isHit = yield* rollToHit(table, figure, target, arm, input);
  for (const hider of hidersOf(table, figure)) letGo(table, hider, hides(figure));
  breakOffRest(table, figure);
  if (isHit) {
    const dice = damageOf(figure.state, arm, reachOf(table, figure, target, arm, input).isMissile, table.settings);
    const label = dice.plus ? phrase("sw.dice.damagePlus", { plus: signed(dice.plus) }) : "sw.dice.damage";
    yield* wound(table, target, Math.max(1, yield* rollPoints(dice, label, fatalWound(target.state))));
  }
  const hit = isHit ? [...new Set([...attack.hit, target.id])].sort() : attack.hit;
  return next ? [nextAttack({ ...attack, made: made + 1, hit })] : afterWounds(table, ...table.findAll(hit));
}

/** A task of its own, so that odds follow equal results only once. */
const nextAttack: TaskMaker<Values<typeof attackFields>> = task("weaponAttack", attackFields, attackOnce);

export const strike = action(
  strikeInput,
  (table, figure, input) => {
    const targets = targetsIn(input).map((id) => defenderOf(table, figure, id));
    const arms = armsIn(figure, input);
    if (arms.length === 0) refuse("sw.refusal.noRoutine", who(figure));
    checkAble(table, figure);
    if (isBroken(figure.state)) table.forbid("sw.refusal.broken", who(figure));
    for (const arm of arms)
      if (!isInUse(arm)) table.forbid("sw.refusal.notAtHand", { ...who(figure), weapon: arm.name });
    takeAim(table, figure, targets, arms, input);

    const names = arms.map(({ name }) => name);
    if (names[0]) table.title = phrase("sw.card.title", { power: names.length > 1 ? names : names[0] });
    return attackOnce(table, { attacker: figure.id, input, made: 0, hit: [] });
  },
  {
    // The empty input is the figure's own attack.
    variants: (_, figure) => choicesOf(figure).map((choice) => (choice.weapon || choice.routine ? choice : {})),
    targets(table, figure, input) {
      const { target } = attackTargets(table, figure);
      const hasSeveral = rollsOf(armsIn(figure, input)).length > 1;
      return { target, ...(hasSeveral && { others: target.filter(({ id }) => id !== input.target) }) };
    },
    aiming: (table, figure, input) => aimingWith(table, armsIn(figure, input)),
  },
);
