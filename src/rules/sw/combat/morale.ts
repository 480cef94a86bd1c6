// Morale: 2d6 above the score breaks it.
import type { Rolling, Task } from "../../core";
import { figureId, forObservers, GM, group, list, maybe, oneOf, phrase, refuse, rollTotal } from "../../core";
import { refuseIncomplete, whole } from "../../core";
import { SIDES, type Side, type State } from "../figure";
import { gmAction, task, type SwFigure, type SwTable } from "../game";
import { who } from "../lines";
import { isFighting, isRolled, sideOf } from "../stats";
import { isLoss } from "./losses";

const SETBACKS = ["firstLoss", "halfLost", "loneHurt"] as const;
type Setback = (typeof SETBACKS)[number];

const checksByItself = (state: State): boolean => state.morale !== null && isFighting(state);

/** A side's losses, and those who fight on. One that is still hidden has yet to join the fight. */
const membersOf = (table: SwTable, side: Side): SwFigure[] =>
  table
    .members((state) => sideOf(state) === side)
    .filter((figure) => (isFighting(figure.state) ? !figure.stored.hidden : isLoss(table, figure)));

/** One roll stands for all, and each holds or breaks by its own score. */
function* rollMorale(table: SwTable, figures: readonly SwFigure[], modifier = 0): Rolling<void> {
  const scoreOf = ({ state }: SwFigure) => (state.morale ?? table.settings.morale.usual) + modifier;
  const from = table.log.length;
  const total = yield* rollTotal(2, 6, "sw.dice.morale", (each) => figures.filter((one) => each > scoreOf(one)).length);
  for (const figure of figures) {
    const success = total <= scoreOf(figure);
    const slots = { ...who(figure), total, score: forObservers(figure, scoreOf(figure)) };
    table.say(success ? "sw.card.holdsFirm" : "sw.card.breaks", slots, { tone: success ? "quiet" : "warn" });
    table.report({ type: "moraleChecked", figure: figure.id, success });
    if (!success) figure.state.brokenAt = table.time;
  }
  if (table.seen(figures).length === 0) table.restrict(from);
}

const isHalfDead = (state: State) => isRolled(state, "hitPoints") && 2 * state.hitPoints.value <= state.hitPoints.max;

/** Those that a side has met, and that none of it has yet checked for. */
function newSetbacks(table: SwTable, side: Side): Setback[] {
  const members = membersOf(table, side);
  const states = members.map(({ state }) => state);
  const lost = states.filter((state) => !isFighting(state)).length;
  const met = {
    firstLoss: lost > 0,
    halfLost: 2 * lost >= states.length,
    loneHurt: states.length === 1 && states.every(isHalfDead),
  };
  const checked = new Set(table.encounter?.state.setbacks);
  const isNew = (name: Setback) => !members.some(({ id }) => checked.has(`${id} ${name}`));
  return SETBACKS.filter((name) => met[name] && table.settings.morale[name] && isNew(name));
}

const sideName = oneOf(SIDES, "sw.side");

const checkSide = task("sideMorale", { side: sideName }, function* (table, { side }) {
  const [before, members] = [newSetbacks(table, side), membersOf(table, side)];
  const [setback, figures] = [before.at(-1), members.filter(({ state }) => checksByItself(state))];
  if (!setback || figures.length === 0) return;
  // The losses may be hidden.
  table.say(`sw.card.setback.${setback}`, { side: phrase(`sw.side.${side}`) }, { tone: "quiet", only: GM });
  yield* rollMorale(table, figures);
  // Those who break now don't bring on another check.
  const met = new Set([...before, ...newSetbacks(table, side)]);
  for (const name of met) table.encounter?.state.setbacks.push(...members.map(({ id }) => `${id} ${name}`));
});

/** The checks that an encounter's sides owe. Only figures with a morale score make them. */
export function testMorale(table: SwTable): Task[] {
  if (!table.world.encounter?.round) return [];
  const sides = new Set(table.members(checksByItself).map(({ state }) => sideOf(state)));
  return SIDES.filter((side) => sides.has(side) && newSetbacks(table, side).length).map((side) => checkSide({ side }));
}

/** Those of the party are left out unless they have a score. */
export const checkersOf = (members: readonly SwFigure[], side: Side): SwFigure[] =>
  members.filter(({ state }) => sideOf(state) === side && (side === "foes" ? isFighting : checksByItself)(state));

/** For the figures named, and all of a side. */
export const checkMorale = gmAction(
  group({ figures: list(figureId()), side: maybe(sideName), modifier: whole(-10, 10) }),
  (table, { side, modifier, ...input }) => {
    const named = input.figures.map((id) => table.figure(id));
    if (!side && named.length === 0) refuseIncomplete("sw.refusal.nobodyChecks");
    for (const figure of named) if (!isFighting(figure.state)) refuse("sw.refusal.cannotBreak", who(figure));
    const figures = [...new Set([...named, ...(side ? checkersOf(table.members(), side) : [])])];
    if (figures.length === 0) refuse("sw.refusal.noMorale");
    return rollMorale(table, figures, modifier);
  },
);
