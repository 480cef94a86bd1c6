import { copyOf, idFrom, type GroupShape, type Item } from "../../core";
import type { Tft, TftFigure } from "../game";
import { attackCard, defenceCard, type AttackCard, type DefenceCard } from "../items";
import { lineOf } from "../matrix-lines";
import type { Suit } from "./seal";

/** A card with the id of its mode. */
export type InHand<Card> = Card & { id: string };

export interface Hand {
  attacks: InHand<AttackCard>[];
  defences: InHand<DefenceCard>[];
}

const byCost = (a: DefenceCard, b: DefenceCard) => a.cost - b.cost || (a.name < b.name ? -1 : 1);

const cardOf = <Card>(shape: GroupShape<Card>, mode: Item<Tft, Suit>): Card =>
  copyOf(shape, { ...mode.state, name: mode.name, line: lineOf(mode) });

const cardsOf = <Card extends DefenceCard>(
  shape: GroupShape<Card>,
  modes: readonly Item<Tft, Suit>[],
): InHand<Card>[] => modes.map((mode) => ({ ...cardOf(shape, mode), id: mode.id })).sort(byCost);

/** A figure's modes as cards, the cheapest first. */
export const handOf = (figure: TftFigure): Hand => ({
  attacks: cardsOf(attackCard, figure.items("attack")),
  defences: cardsOf(defenceCard, figure.items("defence")),
});

/** These two give cards as a seat stores them, with no id. */
export const attackOf = (figure: TftFigure, mode: string): AttackCard =>
  cardOf(attackCard, figure.item("attack", mode));
export const defencesOf = (figure: TftFigure): DefenceCard[] =>
  figure.items("defence").map((mode) => cardOf(defenceCard, mode));

export const hashOf = (card: AttackCard | DefenceCard): string =>
  idFrom(JSON.stringify(copyOf("effect" in card ? attackCard : defenceCard, card)));

/** What a seat stores of a hand. A card is checked against it when shown, whatever has become of its mode. */
export function hashesOf(figure: TftFigure): string[] {
  const { attacks, defences } = handOf(figure);
  return [...attacks, ...defences].map(hashOf);
}
