import { GM, group, nothing, number, phrase, refuse, text } from "../core";
import { SIDES, sideShape } from "./figure";
import { gmAction, stage } from "./game";
import { sideName } from "./lines";
import { areSeen, audienceFor, figuresOn, giveLead } from "./turns";

/** Asks the GM which side goes first, if both are there. */
export const newRound = gmAction(nothing, (table) => {
  if (!table.encounter) return;
  const { id, round, state } = table.encounter;
  Object.assign(state, { turn: 0, ended: [] });
  const [present, another] = SIDES.filter((side) => figuresOn(table, side).length);
  if (another) return [firstSide({ id, round })];
  if (present) state.first = present;
});

export const firstSide = stage("firstSide", {
  /** The encounter, and the round that the question is about. */
  data: group({ id: text(), round: number() }),
  input: group({ first: sideShape }),
  offers: (table) => [
    {
      who: GM,
      prompt: phrase("torg.turns.ask"),
      choices: SIDES.map((first) => ({ label: sideName(first), input: { first } })),
      pass: phrase("torg.turns.keep"),
      ...(!areSeen(table, SIDES) && { unseen: true }),
    },
  ],
  answer(table, { id, round }, _, { first }) {
    if (table.encounter?.id !== id || table.encounter.round !== round) refuse("torg.refusal.over");
    giveLead(table, first);
  },
  pass: (table) => table.say("torg.turns.same", undefined, { tone: "quiet", ...audienceFor(table, SIDES) }),
});
