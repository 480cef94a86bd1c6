import { pick, type Guessing, type Viewer } from "../core";
import { figure, type State } from "./figure";
import type { Tft, TftFigure, TftTable } from "./game";
import { willOf } from "./stats";
import { participantOf } from "./turn/participants";

/** Only scores are guessed. The odds of a plan are shown against each defence, so that nobody guesses a card. */
export const guess: Guessing<Tft, Pick<State, "iq" | "psi">> = {
  shape: pick(figure, ["iq", "psi"]),
  labels: "tft.fields",
};

/** The IQ that the order of action has given away, for a viewer who can't read the sheet. */
const listedWill = (table: TftTable, viewer: Viewer, id: string, touch = false): number | null =>
  touch || viewer.observes(id) ? null : (participantOf(table, id)?.seat.tells.iq ?? null);

/** Those of the figures whose score in a Battle of Wills the order of action hasn't given away. */
export const unlisted = (table: TftTable, viewer: Viewer, ids: readonly string[], touch?: boolean): string[] =>
  ids.filter((id) => listedWill(table, viewer, id, touch) === null);

/** An opponent's score in a Battle of Wills, as far as a viewer knows it. `known` is the table with their guesses. */
export const knownWill = (known: TftTable, viewer: Viewer, { id, state }: TftFigure, touch?: boolean): number =>
  listedWill(known, viewer, id, touch) ?? willOf(state, touch);
