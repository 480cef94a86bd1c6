import { phrase } from "../../../rules/core";
import type { NetEpicRules } from "../../../rules/netepic";
import { isAimedOnMap } from "../../../rules/netepic/declaration/aiming";
import { diceDealt, POINT, type DeclaredPower } from "../../../rules/netepic/declaration/input";
import { atItsBest } from "../../../rules/netepic/declaration/placement";
import { planOf, type Plan } from "../../../rules/netepic/declaration/plan";
import { caughtBy, isPointed } from "../../../rules/netepic/powers/areas";
import { faceNeeded } from "../../../rules/netepic/powers/rolls";
import { gearBonuses } from "../../../rules/netepic/stats";
import { needsOpponent } from "../../../rules/netepic/targets";
import { oddsView, poolView, seesOdds, type ActionPrompt } from "../../windows";
import { chartsOf } from "../declaration/charts";
import {
  diceToDeal,
  isOnMap,
  itemOf,
  measuredDistance,
  suitedUnits,
  type DeclarationView,
} from "../declaration/choices";
import { fillIn, undealt } from "../declaration/defaults";
import { guessedPaths, guessedUnits } from "../declaration/guesses";
import { reachView } from "../parts";

function planIn(view: DeclarationView): Plan | null {
  const known = view.known();
  const psyker = view.figure && known.find(view.figure.id);
  return psyker && seesOdds() ? planOf(known, psyker, view.input) : null;
}

/** Whom the map has in a power's area, or null if it has none there. */
function caughtOnMap(view: DeclarationView, declared: DeclaredPower): string[] | null {
  const { table, figure } = view;
  const power = itemOf(view, declared)?.state;
  const best = figure && power && atItsBest(table, figure, { ...declared, caught: null }, power);
  return best?.casting.area ? caughtBy(table, best).map(({ id }) => id) : null;
}

function powerRow(view: DeclarationView, declared: DeclaredPower, at: number) {
  const item = itemOf(view, declared);
  const position = { at, number: at + 1, path: `powers.${at}`, id: declared.power };
  if (!item || !view.figure) return position;
  const { name, img, state } = item;
  const onMap = isOnMap(view);
  return {
    ...position,
    name,
    img,
    needs: faceNeeded(state.difficulty, gearBonuses(view.figure.allItems)),
    reach: reachView(state, 1),
    aimed: onMap ? isAimedOnMap(state) : state.targets !== "self",
    mayAimAtPoint: !needsOpponent(state) && !(onMap && isPointed(state)),
    mayOverrule: view.isGM && caughtOnMap(view, declared) !== null,
    isOverruled: declared.caught !== null,
    atPoint: declared.target === POINT,
    asksDistance: declared.target !== "" && measuredDistance(view, declared) === null,
    hasFewestDice: declared.dice <= 1,
  };
}

export const declaration: ActionPrompt<NetEpicRules, "activate"> = {
  template: "netepic/declaration",
  width: 620,
  submit: "netepic.declare.submit",
  guess: { paths: guessedPaths, about: guessedUnits },
  initial({ figure }) {
    const [only, another] = figure?.items("power") ?? [];
    const powers = only && !another ? [undealt(only.id)] : [];
    return { powers, powerPoints: figure?.state.race === "ork" ? figure.state.powerPoints : null };
  },
  adjust(view, path) {
    for (const [at, declared] of view.input.powers.entries()) {
      if (path === "") fillIn(view, declared);
      if (path === `powers.${at}.at` && declared.at) declared.target = POINT;
      if (declared.target !== POINT) Object.assign(declared, { point: "", at: null });
    }
  },
  // The units that suit the power come first. The others are there for the GM, or if targeted on the map.
  shortlist(view, path, targets) {
    const declared = view.input.powers.find((_, at) => path === `powers.${at}.target`);
    const power = declared && itemOf(view, declared)?.state;
    if (!power) return path.endsWith(".caught") ? [...targets] : [];
    return [...new Set([...suitedUnits(view, power, targets), ...view.targeted, ...(view.isGM ? targets : [])])];
  },
  context(view) {
    const { figure, input } = view;
    const plan = planIn(view);
    const charts = plan?.powers.map(chartsOf);
    const [available, dealt] = [diceToDeal(view), diceDealt(input)];
    const spare = Math.max(0, available - dealt);
    const items = figure?.items("power") ?? [];
    return {
      ork: figure?.state.race === "ork",
      mayWaiveRange: isOnMap(view) && input.powers.length > 0,
      pool: poolView({ value: spare, max: available }),
      dealt,
      spare,
      powers: input.powers.map((declared, at) => ({
        ...powerRow(view, declared, at),
        odds: oddsView(charts?.[at]),
      })),
      knowsNone: items.length === 0,
      others: items.filter(({ id }) => !input.powers.some(({ power }) => power === id)),
      advice: plan?.betterDeal && phrase("netepic.odds.advice", { deal: plan.betterDeal.join(" + ") }),
    };
  },
  handlers: {
    add(view, { power = "" }) {
      if (view.input.powers.some((declared) => declared.power === power)) return;
      const added = undealt(power);
      view.input.powers.push(added);
      fillIn(view, added);
    },
    overrule(view, { at }) {
      const declared = view.input.powers[Number(at)];
      if (declared) declared.caught = declared.caught ? null : caughtOnMap(view, declared);
    },
    redeal(view) {
      const deal = planIn(view)?.betterDeal ?? [];
      for (const [at, declared] of view.input.powers.entries()) declared.dice = deal[at] ?? declared.dice;
    },
  },
};
