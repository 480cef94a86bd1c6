import { followUp, offersOf } from "../commands/new-command";
import { send } from "../commands/send";
import { closestTo } from "../platform/dom";
import { update } from "../platform/stored";
import { SYSTEM } from "../platform/system";
import { openReference } from "../windows/reference";
import { cardOf } from "../world/card";
import { passableTogether } from "./questions";

/** Does what a card's button says. The card is read afresh: the markup holds nothing but which button it was. */
async function press(cardId: string, button: HTMLElement, skipDialog: boolean): Promise<unknown> {
  const message = game.messages.get(cardId);
  const card = cardOf(message);
  const offers = card?.wait?.offers ?? [];
  const offer = offers.find(({ id }) => id === button.closest<HTMLElement>("[data-offer]")?.dataset.offer);
  const { psionics: does, choice } = button.dataset;
  if (!message || !card) return null;
  if (does === "rules") return openReference({ id: card.rules });
  if (does === "reveal") return update(message, { system: { revealed: true } });
  if (does === "undo") return send(followUp(card, { kind: "undo" }));
  if (does === "skip") return send(followUp(card, { kind: "skip", offers: offersOf(card) }));
  if (does === "passAll") return send(followUp(card, { kind: "skip", offers: passableTogether(card) }));
  if (!offer) return null;
  if (does === "ask") return update(message, { flags: { [SYSTEM]: { asked: [...card.asked, offer.who] } } });
  if (does === "standing") return send(followUp(card, { kind: "pass", offer: offer.id, standing: choice ?? "" }));
  if (does !== "answer") return send(followUp(card, { kind: "pass", offer: offer.id, forRound: does === "passRound" }));
  const chosen = offer.choices?.[Number(choice)];
  if (chosen) return send(followUp(card, { kind: "answer", offer: offer.id, input: chosen.input }));
  return (await import("../windows")).answerOffer(card, offer, skipDialog);
}

/** Makes the buttons inside an element work, each for the card that an element around it names. */
export function handleClicks(element: HTMLElement): void {
  element.addEventListener("click", (event) => {
    const button = closestTo(event, "[data-psionics]");
    const { card, forCard } = button?.closest<HTMLElement>("[data-card], [data-for-card]")?.dataset ?? {};
    if (button) void press(card ?? forCard ?? "", button, event.shiftKey);
  });
}
