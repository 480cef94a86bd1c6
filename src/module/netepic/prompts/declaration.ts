import { copyOf, phrase } from "../../../rules/core";
import type { NetEpicRules } from "../../../rules/netepic";
import { order as orderShape, POINT, type Order } from "../../../rules/netepic/declaration/checks";
import { needsUnit } from "../../../rules/netepic/powers/scaling";
import { faceNeeded } from "../../../rules/netepic/powers/rolls";
import { gearOf } from "../../../rules/netepic/stats";
import { oddsView, percent, poolView, seesOdds, type PromptScreen } from "../../windows";
import { forecast } from "../declaration/odds";
import { assumeMastery, guessed } from "../guess";
import {
  dealtOf,
  diceToDeal,
  fillIn,
  powerOf,
  rangeTo,
  targetsFor,
  type Declaration,
  type Declaring,
} from "../declaration/choices";
import { reachWords } from "../parts";

const forecastOf = (view: Declaring) => (seesOdds() ? forecast(view, guessed(view)) : null);

const opponents = (view: Declaring): string[] =>
  view.input.powers
    .filter((order) => order.target && powerOf(view, order)?.state.effect === "contest")
    .map(({ target }) => target);

function orderView(view: Declaring, order: Order, at: number) {
  const item = powerOf(view, order);
  const place = { at, number: at + 1, path: `powers.${at}`, id: order.power };
  if (!item || !view.figure) return place;
  const { name, img, state } = item;
  const measured = rangeTo(view, { ...order, distance: null }) !== null;
  return {
    ...place,
    name,
    img,
    needs: faceNeeded(state.difficulty, gearOf(view.figure.allItems)),
    reach: reachWords(state, 1),
    aimed: state.targets !== "self",
    mayPoint: !needsUnit(state),
    atPoint: order.target === POINT,
    typed: !measured && order.target !== "",
    fewest: order.dice <= 1,
  };
}

export const declaration: PromptScreen<NetEpicRules, Declaration> = {
  template: "netepic/declaration",
  width: 620,
  submit: "netepic.declare.submit",
  guess: { paths: ["mastery"], about: opponents },
  initial({ figure }) {
    const [only, another] = figure?.items("power") ?? [];
    const powers = only && !another ? [copyOf(orderShape, { power: only.id, dice: 0 })] : [];
    return { powers, powerPoints: figure?.state.race === "ork" ? figure.state.powerPoints : null };
  },
  adjust(view, path) {
    for (const order of view.input.powers) {
      if (path === "") fillIn(view, order);
      if (order.target !== POINT) order.point = "";
    }
    for (const id of opponents(view)) assumeMastery(view, id);
  },
  candidates(view) {
    const lists = view.input.powers.map((order, at) => {
      const power = powerOf(view, order)?.state;
      return [`powers.${at}.target`, power ? targetsFor(view, power) : []] as const;
    });
    return Object.fromEntries(lists);
  },
  context(view) {
    const { figure, input } = view;
    const odds = forecastOf(view);
    const [has, dealt] = [diceToDeal(view), dealtOf(view)];
    const kept = Math.max(0, has - dealt);
    const known = figure?.items("power") ?? [];
    return {
      ork: figure?.state.race === "ork",
      pool: poolView({ value: kept, max: has }),
      dealt,
      kept,
      orders: input.powers.map((order, at) => ({ ...orderView(view, order, at), odds: oddsView(odds?.powers[at]) })),
      knowsNone: known.length === 0,
      others: known.filter(({ id }) => !input.powers.some(({ power }) => power === id)),
      risk: odds && { percent: percent(odds.destroyed), tone: odds.destroyed.n > 0n ? "bad" : "good" },
      advice: odds?.better && phrase("netepic.odds.advice", { deal: odds.better.join(" + ") }),
    };
  },
  handlers: {
    add(view, { power }) {
      if (view.input.powers.some((order) => order.power === power)) return;
      const order = copyOf(orderShape, { power, dice: 0 });
      view.input.powers.push(order);
      fillIn(view, order);
      for (const id of opponents(view)) assumeMastery(view, id);
    },
    redeal(view) {
      const deal = forecastOf(view)?.better ?? [];
      for (const [at, order] of view.input.powers.entries()) order.dice = deal[at] ?? order.dice;
    },
  },
};
