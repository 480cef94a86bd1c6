// A d20 and all that it rolls on to.
import { addWays, refuse, rollOne, type Likeness, type Rolling, type RollKind, type Rolls } from "../../core";
import { POSSIBILITY_FLOOR, rollsAgain, type Roller } from "./die";

/** What becomes of a chain's total. */
export interface Totals {
  kindOf(total: number): Likeness;
  /** Totals are told apart at least as far as this one. */
  last: number;
  /** Those beyond `last` aren't alike either, so the far tail is left out. */
  isEndless?: boolean;
}

/** A chain goes further than this less than once in 25,000. */
const farTotal = (roller: Roller) => (rollsAgain(roller, 20) ? 80 : 45);
/** A hundred 20s in a row. */
const MOST_TOTAL = 2000;

/** For odds: one whole chain for each kind of total, with the exact ways of rolling it or its like. */
export function chainsOf(roller: Roller, floor: number, totals: Totals): Rolls {
  const isCut = totals.isEndless || totals.last > MOST_TOTAL;
  const last = Math.min(MOST_TOTAL, Math.max(isCut ? farTotal(roller) : 1, totals.last));
  const outOf = 20n ** BigInt(Math.ceil(last / 10));
  const kinds = new Map<Likeness, RollKind>();
  /** The chains that are still rolling, by their total so far. */
  const open = new Map<number, RollKind>([[0, { faces: [], ways: outOf }]]);
  for (let sofar = 0; sofar < last; sofar += 10) {
    const chain = open.get(sofar);
    if (!chain) continue;
    const ways = chain.ways / 20n;
    const add = <Key>(chains: Map<Key, RollKind>, key: Key, ...faces: number[]) =>
      addWays(chains, key, ways, () => [...chain.faces, ...faces]);
    for (let face = 1; face <= 20; face++) {
      const total = sofar + (sofar ? face : Math.max(face, floor));
      if (!rollsAgain(roller, face)) {
        if (!isCut || total <= last) add(kinds, totals.kindOf(total), face);
      } else if (total < last) add(open, total, face);
      // Whatever follows is alike, so a 1 stands for it.
      else if (!isCut) add(kinds, totals.kindOf(total + 1), face, 1);
    }
  }
  return { rolls: [...kinds.values()], outOf };
}

/** Only odds ask. They give the stages that their policy always passes. */
type TotalsGiven = (passed: readonly string[]) => Totals;

const EVERY_TOTAL: TotalsGiven = () => ({ kindOf: (total) => total, last: 1, isEndless: true });

/** Only the first die is raised to `floor`. */
export function* rollChain(roller: Roller, label: string, totals = EVERY_TOTAL, floor = 1): Rolling<number> {
  const closedForm = (passed: readonly string[]) => chainsOf(roller, floor, totals(passed));
  let face = (yield { count: 1, sides: 20, label, alike: { closedForm } })[0] ?? refuse("refusal.wrongDice");
  let total = Math.max(face, floor);
  while (rollsAgain(roller, face)) {
    face = yield* rollOne(20, "torg.dice.again");
    total += face;
  }
  return total;
}

export const rollDie = (roller: Roller, totals?: TotalsGiven): Rolling<number> =>
  rollChain(roller, "torg.dice.die", totals);
export const rollPossibility = (roller: Roller, totals?: TotalsGiven): Rolling<number> =>
  rollChain(roller, "torg.dice.possibility", totals, POSSIBILITY_FLOOR);
