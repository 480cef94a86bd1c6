import { cardView } from "./card-view";
import type { Question } from "./questions";

/** The cards that ask these questions, each with only those of its offers. */
export function questionsView(questions: readonly Question[]) {
  const ids = new Set(questions.map(({ offer }) => offer.id));
  return [...new Set(questions.map(({ card }) => card))].flatMap((card) => {
    const message = game.messages.get(card.id);
    const view = message && cardView(card, message);
    return view ? [{ ...view, id: card.id, offers: view.offers.filter(({ id }) => ids.has(id)) }] : [];
  });
}
