import {
  checkNoneOpen,
  figureInPlay,
  GM,
  group,
  mention,
  mentionShape,
  MINUTE,
  nothing,
  number,
  phrase,
  startHealing,
  timeSpan,
  whole,
} from "../../core";
import type { State } from "../figure";
import { action, stage, type TftTable } from "../game";
import { isHealing } from "../harm/healing";
import { isRecovering, recover } from "../harm/recovery";
import { isSlotOpen } from "../slot/awaited";
import { checkAlive } from "../turn/acting";

/** A year, in minutes. */
export const LONGEST_REST = 525_600;

/** The pools would fill between an attack and its defence. */
function checkNoSlot(table: TftTable): void {
  if (isSlotOpen(table)) table.forbid("tft.refusal.slotOpen");
}

const gainsByRest = (state: State) => isRecovering(state) || isHealing(state);

function restFor(table: TftTable, minutes: number): void {
  checkNoSlot(table);
  checkNoneOpen(table);
  const recovering = table.all(gainsByRest);
  for (const { state } of recovering) {
    if (isRecovering(state)) state.restingSince ??= table.time;
    if (isHealing(state)) startHealing(state, table.time);
  }
  table.time += minutes * MINUTE;
  table.say("tft.rest.passes", { time: timeSpan(minutes * MINUTE) });
  for (const figure of recovering) recover(table, figure);
}

export const allowRest = stage("allowRest", {
  data: group({ asker: mentionShape, minutes: number() }),
  input: nothing,
  lasts: "round",
  costless: true,
  offers: (_, { asker, minutes }) => [
    {
      who: GM,
      prompt: phrase("tft.rest.asks", { who: asker, time: timeSpan(minutes * MINUTE) }),
      choices: [{ label: phrase("tft.rest.allow"), input: {} }],
      pass: phrase("tft.rest.deny"),
      about: asker.who,
    },
  ],
  // A card from format 1 doesn't know who asked.
  restsOn: (table, { asker }) => (asker.who ? [figureInPlay(table, asker.who)] : []),
  answer: (table, { minutes }) => restFor(table, minutes),
  pass: (table) => table.say("tft.rest.denied"),
  lapse: () => [],
});

/** Rest is time on the clock that everyone shares, so a player asks the GM for it. */
export const rest = action(group({ minutes: whole(15, LONGEST_REST, 60) }), (table, figure, { minutes }) => {
  checkAlive(table, figure);
  checkNoSlot(table);
  figure.state.resting = true;
  return table.sender.isGM ? restFor(table, minutes) : [allowRest({ asker: mention(figure), minutes })];
});
