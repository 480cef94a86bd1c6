import { copyOf, type GroupShape, type Item } from "../../core";
import { lineOf } from "../charts";
import type { Tft, TftFigure } from "../game";
import { attackCard, defenceCard, type AttackCard, type DefenceCard } from "../items";
import type { Suit } from "./seal";

/** A card with the id of its mode. */
export type InHand<Card> = Card & { id: string };

export interface Hand {
  attacks: InHand<AttackCard>[];
  defences: InHand<DefenceCard>[];
}

const byCost = (a: DefenceCard, b: DefenceCard) => a.cost - b.cost || (a.name < b.name ? -1 : 1);

function cardsOf<Card extends DefenceCard>(shape: GroupShape<Card>, modes: readonly Item<Tft, Suit>[]): InHand<Card>[] {
  return modes
    .map((mode) => ({ ...copyOf(shape, { ...mode.state, name: mode.name, line: lineOf(mode) }), id: mode.id }))
    .sort(byCost);
}

/** A figure's modes as cards, the cheapest first. */
export const handOf = (figure: TftFigure): Hand => ({
  attacks: cardsOf(attackCard, figure.items("attack")),
  defences: cardsOf(defenceCard, figure.items("defence")),
});
