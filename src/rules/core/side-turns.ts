import { gmAction, ownerAction } from "./actions";
import type { Figure } from "./figure";
import { mention } from "./phrase";
import { refuse } from "./refusal";
import type { Order } from "./rule-set";
import { nothing } from "./shapes";
import { isDefeated } from "./statuses";
import type { Table } from "./table";
import type { Game } from "./world";

type SidesGame = Game & { encounter: { ended: string[] } };

interface Sides<G extends SidesGame> {
  /** The encounter's number that counts the turns taken in this round. */
  counter: keyof G["encounter"];
  /** Whether a figure acts in the round's turn of this number. */
  actsIn(encounter: G["encounter"], turn: number, state: G["figure"]): boolean;
  /** Says whose turn it is. */
  announce(table: Table<G>): void;
}

/** Turns that a whole side takes at once. The side's turn ends at the GM's word, or once each of its figures has ended its own. */
export function sideTurns<G extends SidesGame>({ counter, actsIn, announce }: Sides<G>) {
  const stateOf = ({ encounter }: Table<G>) => encounter?.state ?? refuse("turns.noRound");
  const turnOf = (table: Table<G>) => Number(stateOf(table)[counter]);
  const acting = (table: Table<G>, later = 0): Figure<G>[] =>
    table.inPlay((state) => !isDefeated(table.rules, state) && actsIn(stateOf(table), turnOf(table) + later, state));
  function waiting(table: Table<G>): Figure<G>[] {
    const ended = new Set(stateOf(table).ended);
    return acting(table).filter(({ id }) => !ended.has(id));
  }
  function move(table: Table<G>, by: number): void {
    Object.assign(stateOf(table), { [counter]: turnOf(table) + by });
    announce(table);
  }

  return {
    order(table: Table<G>): Omit<Order, "initiatives"> {
      const figures = waiting(table);
      const current = figures.find(({ stored }) => !stored.hidden) ?? figures[0];
      return { current: current?.id ?? null, over: acting(table, 1).length === 0 };
    },

    endTurn: ownerAction(
      nothing,
      (table: Table<G>, figure) => {
        const who = mention(figure);
        if (!table.encounter?.round) refuse("turns.noRound");
        if (!waiting(table).includes(figure)) refuse("turns.notNow", { who });
        stateOf(table).ended.push(figure.id);
        table.say("turns.ends", { who }, { tone: "quiet" });
        if (!waiting(table).length && acting(table, 1).length) move(table, 1);
      },
      { unnoticed: true },
    ),

    previousTurn: gmAction(nothing, (table: Table<G>) => {
      const { ended } = stateOf(table);
      const lastToEnd = () =>
        acting(table)
          .filter(({ id }) => ended.includes(id))
          .sort((a, b) => ended.indexOf(b.id) - ended.indexOf(a.id))[0];
      if (!lastToEnd()) {
        if (turnOf(table) === 0) refuse("turns.first");
        move(table, -1);
        if (waiting(table).length) return;
      }
      const figure = lastToEnd();
      if (!figure) return;
      ended.splice(ended.indexOf(figure.id), 1);
      table.say("turns.givenBack", { who: mention(figure) });
    }),
  };
}
