// Side initiative: a d6 a side each round, the higher first, and a tie at once.
import { nothing, phrase, refuse, rollOne, sideTurns, type Order } from "../core";
import { gmAction, SIDES, type Sw, type SwTable } from "./game";
import { stagger } from "./harm";
import { sideOf, suffers } from "./standing";

const encounterOf = ({ encounter }: SwTable) => encounter ?? refuse("sw.refusal.noEncounter");

/** The sides that act in each of the round's turns. */
export function turnsOf({ party, foes }: Sw["encounter"]): (typeof SIDES)[number][][] {
  if (party === foes) return [[...SIDES]];
  return party > foes ? [["party"], ["foes"]] : [["foes"], ["party"]];
}

export const isLastTurn = (state: Sw["encounter"]): boolean => state.done >= turnsOf(state).length - 1;

/** Keeps the last line from the players, if it is about a side of which they see nobody. */
function keepUnseen(table: SwTable, sides: readonly string[]): void {
  const isSeen = (side: string) => table.seen(table.members((state) => sideOf(state) === side)).length > 0;
  if (!sides.every(isSeen)) table.restrict(table.log.length - 1);
}

function announce(table: SwTable): void {
  const { state } = encounterOf(table);
  const sides = turnsOf(state)[state.done] ?? [];
  table.verdict(`sw.card.turn.${sides.length > 1 ? "both" : sides[0]}`);
  keepUnseen(table, sides);
}

export const newRound = gmAction(nothing, function* (table) {
  const { state, round } = encounterOf(table);
  table.title = phrase("sw.card.round", { round });
  for (const side of SIDES) {
    state[side] = yield* rollOne(6, `sw.side.${side}`);
    keepUnseen(table, [side]);
  }
  Object.assign(state, { done: 0, ended: [] });
  announce(table);
  for (const figure of table.inPlay((each) => suffers(each, table.time, "dizzy"))) {
    const from = table.log.length;
    yield* stagger(table, figure);
    table.conceal(from, figure);
  }
});

export const nextTurn = gmAction(nothing, (table) => {
  const { state } = encounterOf(table);
  if (isLastTurn(state)) refuse("sw.refusal.roundOver");
  state.done++;
  announce(table);
});

const turns = sideTurns<Sw>({
  counter: "done",
  actsIn: (encounter, turn, state) => encounter.party > 0 && !!turnsOf(encounter)[turn]?.includes(sideOf(state)),
  announce,
});
export const { endTurn, previousTurn } = turns;

export function order(table: SwTable): Order {
  const { state } = encounterOf(table);
  return {
    initiatives: new Map(table.members().map((figure) => [figure.id, state[sideOf(figure.state)] || null])),
    ...turns.order(table),
  };
}
