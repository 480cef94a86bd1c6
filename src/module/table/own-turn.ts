import type { OpenOffer } from "../../rules/core";
import { react } from "../windows";
import { t, word } from "../words/words";
import type { Card } from "./card";
import { me } from "./rights";
import { followUp, send } from "./send";

/** Puts a card's question to a user who has tried to end the turn that it is part of. */
export async function askNow(card: Card, offer: OpenOffer): Promise<void> {
  const choice: unknown = await foundry.applications.api.DialogV2.wait({
    window: { title: t("turns.notYetOver") },
    classes: ["psionics-confirm"],
    content: `<p>${foundry.utils.escapeHTML(word(offer.prompt, me))}</p>`,
    buttons: [
      { action: "answer", label: t(`${card.rules}.stages.${card.wait?.stage}`), default: true },
      { action: "pass", label: offer.pass ? word(offer.pass, me) : t("card.pass") },
    ],
    rejectClose: false,
  });
  if (choice === "answer") await react(card, offer);
  if (choice === "pass") await send(followUp(card, { kind: "pass", offer: offer.id }));
}
