// The lines that several actions put on their cards.
import { forObservers, mention, phrase, signed, type Localizable } from "../core";
import type { SwFigure, SwTable } from "./game";
import type { Throw } from "./saves";

export const who = (figure: { id: string; name: string }) => ({ who: mention(figure) });

/** `first`, then each named term that isn't 0. */
export function sumOf(first: Localizable, terms: Record<string, number>): Localizable {
  return Object.entries(terms).reduce(
    (sum, [name, value]) =>
      value ? phrase("sw.sum", { sum, term: phrase(`sw.terms.${name}`), value: signed(value) }) : sum,
    first,
  );
}

export function tellSave(table: SwTable, figure: SwFigure, thrown: Throw, terms: Record<string, number>): void {
  const worked = phrase("sw.worked", { total: thrown.total, sum: sumOf(thrown.face, terms) });
  const total = forObservers(figure, Object.values(terms).some(Boolean) ? worked : thrown.total);
  table.say("sw.card.against", { total, need: forObservers(figure, thrown.need) }, { tone: "quiet" });
}
