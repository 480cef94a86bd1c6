// One reply to one offer.
import type { Rolling } from "./dice";
import type { Offer, StandingAnswer } from "./offers";
import { mention } from "./phrase";
import { equal } from "./plain";
import { refuse } from "./refusal";
import { stageOf, type Stage } from "./stages";
import { noteStandingAnswer } from "./standing";
import type { FigureBase } from "./stored";
import type { Table } from "./table";
import type { Tasks, Wait } from "./tasks";
import { validate } from "./validate";
import type { Game } from "./world";

/** An answer, a standing one, or the news that the offer has lapsed. Undefined is a pass. */
export type Given = { input: unknown } | StandingAnswer | "lapsed" | undefined;

/** Outside an encounter, a round lasts until the clock moves. */
const roundMark = <G extends Game>({ encounter, time }: Table<G>) =>
  encounter ? `${encounter.id}/${encounter.round}:` : `${time}:`;

export function passForRound<G extends Game>(table: Table<G>, state: FigureBase, stage: string): void {
  const mark = roundMark(table);
  state.passing = [...state.passing.filter((entry) => entry.startsWith(mark)), mark + stage];
}

export const isPassedForRound = <G extends Game>(table: Table<G>, { stage }: Wait, { who, pass }: Offer): boolean =>
  !pass && table.find(who)?.state.passing.some((entry) => entry === roundMark(table) + stage) === true;

/** What settling gives. */
export const defaultReply = <G extends Game>({ rules }: Table<G>, { stage }: Wait, { auto }: Offer): Given =>
  auto || stageOf(rules, stage).settlesByAnswer ? { input: {} } : undefined;

const MOST_PASSES = 2;

function recordPass<G extends Game>(table: Table<G>, stage: Stage<G>, { who, pass }: Offer): void {
  const figure = pass ? undefined : table.find(who);
  const said = (key: string) => table.log.filter((line) => line.kind === "text" && !line.only && line.text.key === key);
  if (stage.asksMany && figure && !table.isUnseen(figure) && said("card.passes").length >= MOST_PASSES) {
    if (said("card.othersPass").length === 0) table.say("card.othersPass", undefined, { tone: "quiet" });
    return;
  }
  if (figure && !figure.state.defeated) table.say("card.passes", { who: mention(figure) }, { tone: "quiet" });
  table.report({ type: "passed", figure: who, stage: stage.id });
}

/** Checks a reply, and gives the stage's rule for it. `data` is a copy of the wait's memory, which that may change. */
export function replyWork<G extends Game>(
  table: Table<G>,
  wait: Wait,
  data: unknown,
  offer: Offer,
  given: Given,
): Rolling<Tasks> {
  const stage = stageOf(table.rules, wait.stage);
  const rest = wait.offers.filter((each) => each !== offer);
  const lapsed = given === "lapsed";
  const standing = given && !lapsed && "name" in given ? given : undefined;
  const isAnswer = given && !lapsed && (!standing || standing.input !== undefined);
  const input = isAnswer ? validate(stage.input, given.input ?? {}) : undefined;
  if (standing) noteStandingAnswer(table, offer, standing);
  if (input !== undefined) {
    const isOffered = offer.choices?.some((choice) => equal(validate(stage.input, choice.input), input)) ?? true;
    if (!isOffered) refuse("refusal.notOffered");
  } else if (standing) table.report({ type: "passed", figure: offer.who, stage: stage.id });
  else if (!lapsed) recordPass(table, stage, offer);
  return stage.reply(table, data, { who: offer.who, input, lapsed, rest });
}
