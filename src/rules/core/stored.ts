import { flag, group, lasting, list, oneOf, richText, text, whole, type Fields, type Values } from "./shapes";

/** The version of everything that the system stores. */
export const FORMAT = 2;

/** What every stored model carries beside its rule set's data. `applied` has the ids of its latest commands. */
export const bookkeeping = { format: whole(0, 1e6, FORMAT), applied: list(text()) };

const figureFields = {
  notes: richText(),
  /** The GM has shown its sheet's numbers to everyone. */
  revealed: lasting(flag()),
  /** The offers that it passes for the rest of a round. */
  passing: list(text()),
  standingAnswers: list(text()),
  /** Marked Defeated by hand: out of play, whatever its other values say. */
  defeated: flag(),
};
const itemFields = {
  /** Names a compendium entry whatever it is renamed to. Empty for a GM's own. */
  key: text(),
  aliases: list(text()),
  description: richText(),
};

export type FigureBase = Values<typeof figureFields>;
export type ItemBase = Values<typeof itemFields>;
export const figureShape = <F extends Fields>(fields: F) => group({ ...fields, ...figureFields });
export const itemShape = <F extends Fields>(fields: F) => group({ ...fields, ...itemFields });

/** The Foundry subtype of a rule set's kind of item: its id, then the kind with a capital. */
export const itemType = (ruleSet: string, kind: string): string =>
  ruleSet + kind.charAt(0).toUpperCase() + kind.slice(1);

const CARD_STATUSES = ["sent", "writing", "waiting", "done", "undone", "refused"] as const;
export type CardStatus = (typeof CARD_STATUSES)[number];

const messageFields = { status: oneOf(CARD_STATUSES, "card.status"), command: text(), story: text() };

/** The chat message subtypes: an action's first command, which becomes its card, and each later one. */
export const messageShapes = { card: group({ ...messageFields, revealed: flag() }), command: group(messageFields) };
