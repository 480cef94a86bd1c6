// Charm Monster on a crowd, where the map can pick it.
import {
  baseOf,
  forFigure,
  group,
  list,
  mention,
  placeArea,
  sightOf,
  tasksFrom,
  text,
  type Rolling,
  type Task,
  type Tasks,
} from "../../core";
import { adjustments } from "../character/d20";
import { rollSave } from "../character/saves";
import { CROWD_LEVEL } from "../charts";
import { afterWounds } from "../combat/wounds";
import { stage, type SwFigure, type SwTable } from "../game";
import { who } from "../lines";
import { othersIn, rangeAround } from "../nearby";
import { sideOf } from "../stats";
import { keepUp, powerUse, psychicGround, reportUse, type PowerUse } from "./effect";
import { offerSave } from "./resist";
import { rollOwnDice, rollCrowd } from "./spells";

const isWeak = ({ state }: SwFigure): boolean => state.level <= CROWD_LEVEL;

/**
 * The target, and then the other side's weak creatures in sight and range, nearest to it first. Null if the psychic or
 * the target has no token.
 */
export function crowdAround(
  table: SwTable,
  psychic: SwFigure,
  target: SwFigure | null,
  spared: readonly string[],
): SwFigure[] | null {
  const [area, first] = [rangeAround(table, psychic, "charmCrowd"), target ?? psychic];
  if (!area || !baseOf(table, first)) return null;
  const others = othersIn(table, area, psychic)
    .filter((each) => each !== target && sideOf(each.state) !== sideOf(psychic.state))
    .filter((each) => sightOf(table, psychic, each) !== "blocked")
    .sort((one, other) => (table.distance(first, one) ?? 0) - (table.distance(first, other) ?? 0));
  return [...(target ? [target] : []), ...others].filter((each) => isWeak(each) && !spared.includes(each.id));
}

function* sway(table: SwTable, used: PowerUse, figure: SwFigure): Rolling<Tasks> {
  table.report({ type: "affected", figure: figure.id, power: used.name });
  table.say("sw.card.swayed", who(figure));
  if (yield* rollOwnDice(table, used.power.dice, figure)) return afterWounds(table, figure);
}

export const crowdShape = group({ used: powerUse, figures: list(text()) });

export const resistCrowd = stage("resistCrowd", {
  data: crowdShape,
  input: adjustments,
  lasts: "action",
  sideBySide: true,
  settlesByAnswer: true,
  offers: (table, { used, figures }) => table.findAll(figures).map((figure) => offerSave(table, figure, used)),
  restsOn: (table, { used }) => [psychicGround(table, used)],
  answer(table, { used }, id, input) {
    const figure = table.figure(id);
    function* save(): Rolling<Tasks> {
      if (!(yield* rollSave(table, figure, "resist", input))) return yield* sway(table, used, figure);
    }
    return forFigure(table, id, save);
  },
  pass(table, { used }, id) {
    const figure = table.find(id);
    const isSwayed = figure && !figure.state.defeated && psychicGround(table, used).holds;
    return isSwayed ? forFigure(table, id, () => sway(table, used, figure)) : [];
  },
  lapse: () => [],
});

/** Takes as many of the crowd as the dice allow. Each saves for itself, if the power `isResisted`. */
export function* charmCrowd(
  table: SwTable,
  psychic: SwFigure,
  used: PowerUse,
  crowd: readonly SwFigure[],
  isResisted: boolean,
): Rolling<Tasks> {
  const [area, target] = [rangeAround(table, psychic, "charmCrowd"), table.find(used.target)];
  const count = yield* rollCrowd(crowd.length);
  const taken = crowd.slice(0, count);
  reportUse(table, used, "worked");
  if (area) placeArea(table, psychic, area, used.name);
  table.say("sw.works.charmCrowd", { figure: count });
  if (target && !isWeak(target)) table.say("sw.card.tooMighty", who(target), { tone: "warn" });
  if (!table.seen(taken).length) table.say("sw.card.noCrowd", undefined, { tone: "quiet" });
  if (taken.length) table.say("sw.card.crowd", { who: taken.map(mention) });
  keepUp(table, used, psychic);
  if (isResisted) return [resistCrowd({ used, figures: taken.map(({ id }) => id) })];
  const tasks: Task[] = [];
  for (const { id } of taken) tasks.push(...(yield* tasksFrom(forFigure(table, id, (one) => sway(table, used, one)))));
  return tasks;
}
