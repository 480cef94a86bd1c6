import type { Phrase } from "./phrase";
import type { Json } from "./plain";
import type { Wait } from "./tasks";

/** `name` is among its definition's `standingAnswers`. Without an `input` it passes. */
export interface StandingAnswer {
  name: string;
  input?: Json;
}

/** A question on a card. */
export interface Offer {
  /** A figure's id, or `GM`. */
  who: string;
  prompt: Phrase;
  /** One button each, and then the only answers allowed. Without them a button opens the stage's dialog. */
  choices?: readonly { label: Phrase; input: Json }[];
  /** Replaces the word "Pass" where passing takes a default. Such an offer can't be passed for the round. */
  pass?: Phrase;
  /** The GM's tab answers at once with the input's defaults, as for a secret roll. */
  auto?: boolean;
  /** It is asked only because of a hidden figure, so players aren't shown that the card waits for it. */
  unseen?: boolean;
  /** It replaces any older card's offer of the same stage, to the same figure, that is about the same thing. */
  about?: string;
  /** The standing answers that would settle it. The card offers each, and a figure that has given one isn't asked. */
  standing?: readonly StandingAnswer[];
}

export type OpenOffer = Offer & { id: string };

/** A wait as a card stores it. An offer keeps its id for as long as it is the same question. */
export interface OpenWait extends Omit<Wait, "offers"> {
  offers: readonly OpenOffer[];
  /** The hidden figures that take part openly. */
  exposed?: string[];
  /** The figure whose action the card has become, by its answer. */
  acting?: string;
}
