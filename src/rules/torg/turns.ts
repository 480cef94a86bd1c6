import { GM, group, nothing, refuse, sideTurns, type LineOptions, type Order } from "../core";
import { SIDES, sideShape, type Side } from "./figure";
import { gmAction, type Torg, type TorgFigure, type TorgTable } from "./game";
import { sideName } from "./lines";

const encounterOf = ({ encounter }: TorgTable) => encounter ?? refuse("torg.refusal.noEncounter");

/** Null once both sides have acted. */
export const actingSide = ({ first, turn }: Pick<Torg["encounter"], "first" | "turn">): Side | null =>
  [first, ...SIDES.filter((each) => each !== first)][turn] ?? null;

export const figuresOn = (table: TorgTable, side: Side): TorgFigure[] => table.inPlay((state) => state.side === side);

export const areSeen = (table: TorgTable, sides: readonly Side[]): boolean =>
  sides.every((side) => table.seen(figuresOn(table, side)).length > 0);

/** Players don't hear of a side of which they see nobody. */
export const audienceFor = (table: TorgTable, sides: readonly Side[]): LineOptions =>
  areSeen(table, sides) ? {} : { only: GM };

export function giveLead(table: TorgTable, first: Side): void {
  Object.assign(encounterOf(table).state, { first, turn: 0, ended: [] });
  table.say("torg.turns.first", { side: sideName(first) }, audienceFor(table, SIDES));
}

export const lead = gmAction(group({ first: sideShape }), (table, { first }) => giveLead(table, first));

function announce(table: TorgTable): void {
  const next = actingSide(encounterOf(table).state);
  if (next) table.say("torg.turns.next", { side: sideName(next) }, audienceFor(table, [next]));
  else table.say("torg.turns.done");
}

export const nextTurn = gmAction(nothing, (table) => {
  const { state } = encounterOf(table);
  if (!actingSide(state)) refuse("torg.turns.done");
  state.turn++;
  announce(table);
});

const turns = sideTurns<Torg>({
  counter: "turn",
  actsIn: ({ first }, turn, { side }) => side === actingSide({ first, turn }),
  announce,
});
export const { endTurn, previousTurn } = turns;

export function order(table: TorgTable): Order {
  const { first } = encounterOf(table).state;
  // Behind a hidden side, the players' own shows the number that it would have alone.
  const top = areSeen(table, [first]) || !figuresOn(table, first).length ? 2 : 3;
  return {
    initiatives: new Map(table.members().map(({ id, state: { side } }) => [id, side === first ? top : top - 1])),
    ...turns.order(table),
  };
}
