// A standing answer is one that a figure has given in advance, to every offer that names it.
import type { Offer, StandingAnswer } from "./offers";
import { mention, phrase } from "./phrase";
import { refuse } from "./refusal";
import type { Table } from "./table";
import type { Game } from "./world";

export const standingLabel = (rules: { id: string }, name: string) => phrase(`${rules.id}.standing.${name}`);

/** Of several that apply, the one that was given last. */
export function standingAnswerTo<G extends Game>(table: Table<G>, offer: Offer): StandingAnswer | undefined {
  const given = offer.standing && table.find(offer.who)?.state.standingAnswers;
  return given?.flatMap((name) => offer.standing?.find((each) => each.name === name) ?? []).at(-1);
}

export function giveStandingAnswer<G extends Game>(table: Table<G>, offer: Offer, name: string): void {
  if (!offer.standing?.some((each) => each.name === name)) refuse("refusal.notOffered");
  const { state } = table.figure(offer.who);
  state.standingAnswers = [...state.standingAnswers.filter((each) => each !== name), name];
}

/** Tells a figure's owners why they weren't asked. */
export function noteStandingAnswer<G extends Game>(table: Table<G>, { who }: Offer, { name }: StandingAnswer): void {
  const data = { who: mention(table.figure(who)), answer: standingLabel(table.rules, name) };
  table.say("card.standing", data, { tone: "quiet", only: who });
}
