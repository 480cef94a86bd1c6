import { ask, GM, group, nothing, phrase, refuse, sideTurns, type LineOptions, type Order } from "../core";
import { SIDES, sideShape, type Side } from "./figure";
import { gmAction, oldStage, type Torg, type TorgTable } from "./game";

const sideName = (which: Side) => phrase(`torg.sides.${which}`);
const encounterOf = ({ encounter }: TorgTable) => encounter ?? refuse("torg.refusal.noEncounter");

/** Null once both sides have acted. */
export const actingSide = ({ first, turn }: Pick<Torg["encounter"], "first" | "turn">): Side | null =>
  [first, ...SIDES.filter((each) => each !== first)][turn] ?? null;

const isSeen = (table: TorgTable, which: Side) => table.seen(table.inPlay(({ side }) => side === which)).length > 0;

/** Players aren't told of a side of which they see nobody. */
const tellingOf = (table: TorgTable, ...sides: Side[]): LineOptions =>
  sides.every((which) => isSeen(table, which)) ? {} : { only: GM };

function giveLead(table: TorgTable, first: Side): void {
  Object.assign(encounterOf(table).state, { first, turn: 0, ended: [] });
  table.say("torg.turns.first", { side: sideName(first) }, tellingOf(table, ...SIDES));
}

export const firstSide = oldStage<{ id: string; round: number }, { first: Side }>({
  id: "firstSide",
  input: group({ first: sideShape }),
  answer(table, { id, round }, _, { first }) {
    if (table.encounter?.id !== id || table.encounter.round !== round) refuse("torg.refusal.over");
    giveLead(table, first);
  },
  pass: (table) => table.say("torg.turns.same", undefined, { tone: "quiet", ...tellingOf(table, ...SIDES) }),
});

export const newRound = gmAction(nothing, (table) => {
  if (!table.encounter) return;
  const { id, round, state } = table.encounter;
  const present = SIDES.filter((each) => table.inPlay((figure) => figure.side === each).length);
  Object.assign(state, { turn: 0, ended: [] });
  if (present[0] && !present[1]) state.first = present[0];
  if (!present[1]) return;
  const choices = SIDES.map((first) => ({ label: sideName(first), input: { first } }));
  const unseen = SIDES.some((each) => !isSeen(table, each));
  return ask(firstSide, { id, round }, [
    { who: GM, prompt: phrase("torg.turns.ask"), choices, pass: phrase("torg.turns.keep"), ...(unseen && { unseen }) },
  ]);
});

export const lead = gmAction(group({ first: sideShape }), (table, { first }) => giveLead(table, first));

function announce(table: TorgTable): void {
  const next = actingSide(encounterOf(table).state);
  if (next) table.say("torg.turns.next", { side: sideName(next) }, tellingOf(table, next));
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
  const top = isSeen(table, first) || !table.inPlay(({ side }) => side === first).length ? 2 : 3;
  return {
    initiatives: new Map(table.members().map(({ id, state: { side } }) => [id, side === first ? top : top - 1])),
    ...turns.order(table),
  };
}
