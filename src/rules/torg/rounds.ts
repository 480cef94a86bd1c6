import { GM, ground, group, nothing, number, phrase, text, type Phrase } from "../core";
import { clearEndedStance } from "./combat/stance";
import { SIDES, sideShape } from "./figure";
import { gmAction, stage, type TorgTable } from "./game";
import { sideName } from "./lines";
import { isOut } from "./stats";
import { actingSide, areSeen, audienceFor, figuresOn, giveLead } from "./turns";

/** Asks the GM which side goes first, if both are there. */
export const newRound = gmAction(nothing, (table) => {
  if (!table.encounter) return;
  const { id, round, state } = table.encounter;
  Object.assign(state, { turn: 0, ended: [] });
  // A first round doesn't move the clock, so nothing else would end what the last fight left.
  if (round === 1) for (const figure of table.members()) clearEndedStance(figure.state, Infinity);
  const [present, another] = SIDES.filter((side) => figuresOn(table, side).length);
  if (another) return [firstSide({ id, round })];
  if (present) state.first = present;
});

/** Only where turns are being ended one by one, since many tables never pass the turn to the second side. */
export function reminder(table: TorgTable): Phrase | null {
  const turns = table.encounter?.state;
  const next = turns?.ended.length ? actingSide({ ...turns, turn: turns.turn + 1 }) : null;
  const canAct = next && figuresOn(table, next).some(({ state }) => !isOut(state));
  return canAct ? phrase("torg.turns.reminder", { side: sideName(next) }) : null;
}

export const firstSide = stage("firstSide", {
  /** The encounter, and the round that the question is about. */
  data: group({ id: text(), round: number() }),
  input: group({ first: sideShape }),
  lasts: "round",
  costless: true,
  restsOn: ({ encounter }, { id, round }) => [
    ground(encounter?.id === id && encounter.round === round, "torg.lapse.roundOver"),
    // A new order would give a second turn to whoever has had one.
    ground(!encounter?.state.turn && !encounter?.state.ended.length, "torg.lapse.turnTaken"),
  ],
  offers: (table) => [
    {
      who: GM,
      prompt: phrase("torg.turns.ask"),
      choices: SIDES.map((first) => ({ label: sideName(first), input: { first } })),
      pass: phrase("torg.turns.keep"),
      ...(!areSeen(table, SIDES) && { unseen: true }),
    },
  ],
  answer: (table, _data, _who, { first }) => giveLead(table, first),
  pass: (table) => table.say("torg.turns.same", undefined, { tone: "quiet", ...audienceFor(table, SIDES) }),
});
