import { diceFormula, mention, phrase, sum, type Localizable } from "../../../rules/core";
import type { SwRules } from "../../../rules/sw";
import { armourOf } from "../../../rules/sw/combat/armour";
import { armsIn, armsOf, damageOf, rollsOf, routineOf } from "../../../rules/sw/combat/arms";
import { checkersOf } from "../../../rules/sw/combat/morale";
import { reachOf } from "../../../rules/sw/combat/reach";
import { strikeTerms } from "../../../rules/sw/combat/weapons";
import { isFighting, sideOf } from "../../../rules/sw/stats";
import type { ActionPrompt, ActionView } from "../../windows";
import { armName, routineName } from "../gear";
import { adjustmentsContext, rollPhrase, type GuessPaths } from "./parts";

type View = ActionView<SwRules, "strike">;

export const STRIKE_GUESS: GuessPaths = ["armourClass", "hitPoints", "invisible"];

const armsChosen = ({ figure, input }: View) => (figure ? armsIn(figure, input) : []);

/** The nearest foe that the user knows of, or with no map the first by name. A robot's foes are its master's to pick. */
function likelyTarget(view: View): string | undefined {
  const { figure, targeted } = view;
  if (!figure || figure.state.master || targeted.length) return undefined;
  const known = view.known();
  const foes = known.inPlay().filter(({ id }) => {
    const { state } = view.table.figure(id);
    return isFighting(state) && sideOf(state) !== sideOf(figure.state);
  });
  const distanceTo = (foe: { id: string }) => known.distance(figure, foe) ?? Number.MAX_VALUE;
  return foes.toSorted((one, other) => distanceTo(one) - distanceTo(other) || one.name.localeCompare(other.name))[0]
    ?.id;
}

export const strike: ActionPrompt<SwRules, "strike"> = {
  template: "sw/strike",
  submit: "sw.actions.strike",
  initial(view) {
    const target = likelyTarget(view);
    const routine = !view.input.weapon && view.figure !== undefined && routineOf(view.figure).length > 0;
    return { routine, ...(target && { target }) };
  },
  adjust(view) {
    const { figure, input } = view;
    if (!figure) return;
    if (!input.routine) input.weapon ||= armsOf(figure)[0]?.id ?? "";
    if (input.weapon && !figure.findItem("weapon", input.weapon)) return;
    input.others = rollsOf(armsChosen(view)).length > 1 ? input.others.filter((id) => id !== input.target) : [];
  },
  uncompared: ["others"],
  context(view) {
    const { table, figure, input } = view;
    const [arms, all, target] = [armsChosen(view), figure ? armsOf(figure) : [], table.find(input.target)];
    const range = arms.find(({ state }) => state.range !== null)?.state.range;
    const isMeasured = figure && target && table.distance(figure, target) !== null;
    return {
      ...adjustmentsContext(view),
      routine: figure && routineName(figure),
      weapons: !input.routine && all.length > 1 && all.map((arm) => ({ value: arm.id, label: armName(arm) })),
      several: rollsOf(arms).length > 1,
      throwable: arms.some(({ state }) => state.melee && state.range !== null),
      longRange: range && !isMeasured && { range, penalty: table.settings.fighting.longPenalty },
    };
  },
  guess: { paths: STRIKE_GUESS, about: ({ input }) => [input.target, ...input.others] },
  odds(view) {
    const { table, figure, input } = view;
    if (!figure) return null;
    const target = table.figure(input.target);
    const rolls = armsChosen(view).map((arm) => {
      const bonus = sum(Object.values(strikeTerms(table, figure, target, arm, input)));
      const { isMissile } = reachOf(table, figure, target, arm, input);
      return phrase("sw.odds.strike", {
        count: arm.state.attacks,
        roll: rollPhrase(bonus, armourOf(target, table.settings)),
        dice: diceFormula(damageOf(figure.state, arm, isMissile, table.settings)),
      });
    });
    return { charts: [], advice: rolls.reduce<Localizable>((all, next) => phrase("sw.odds.then", { all, next }), "") };
  },
};

export const checkMorale: ActionPrompt<SwRules, "checkMorale"> = {
  template: "sw/morale",
  width: 380,
  context({ table, input: { figures, side } }) {
    const all = [...table.findAll(figures), ...(side ? checkersOf(table.members(), side) : [])];
    return { who: all.length > 0 && phrase("sw.prompt.morale", { who: all.map(mention) }) };
  },
};
