import { nothing, phrase, rollOne } from "../core";
import { stagger } from "./character/afflictions";
import { noteEarlierLosses } from "./combat/losses";
import { testMorale } from "./combat/morale";
import { SIDES } from "./figure";
import { gmAction } from "./game";
import { suffers } from "./stats";
import { announceTurn, concealSides, encounterOf } from "./turns";

/** Each side rolls a d6 for initiative, and the dizzy stagger. */
export const newRound = gmAction(nothing, function* (table) {
  const { state, round } = encounterOf(table);
  table.title = phrase("sw.card.round", { round });
  for (const side of SIDES) {
    state[side] = yield* rollOne(6, `sw.side.${side}`);
    concealSides(table, [side]);
  }
  Object.assign(state, { done: 0, ended: [] });
  noteEarlierLosses(table);
  announceTurn(table);
  for (const figure of table.inPlay((each) => suffers(each, table.time, "dizzy"))) {
    const from = table.log.length;
    yield* stagger(table, figure);
    table.conceal(from, figure);
  }
  // A loss that was typed in, or marked Defeated, has brought no check yet.
  return testMorale(table);
});
