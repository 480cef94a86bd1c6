import type { Action } from "./actions";
import type { Rolling } from "./dice";
import { lapseOf, offersToClose } from "./grounds";
import { GM } from "./log";
import type { OpenOffer, OpenWait } from "./offers";
import { checkFinished, checkOpenCards, isHeld, isSettledBy, type SettledBy } from "./open-cards";
import { mention, phrase, type Phrase } from "./phrase";
import { textsIn } from "./plain";
import { refuse } from "./refusal";
import { defaultReply, isPassedForRound, passForRound, replyWork, type Given } from "./replies";
import type { RuleSet } from "./rule-set";
import { stageOf } from "./stages";
import { giveStandingAnswer, standingAnswerTo } from "./standing";
import type { Table } from "./table";
import { readLaterTasks, readMemory, runTasks, tasksFrom, type Task, type Wait, type Work } from "./tasks";
import { validate } from "./validate";
import type { Game } from "./world";

/** What a user asks of the table. */
export type Move =
  | { kind: "start"; action: string; actor: string; input: unknown }
  | { kind: "answer"; offer: string; input: unknown }
  /** With `standing`, the figure gives that standing answer, which then settles the offer. */
  | { kind: "pass"; offer: string; forRound?: boolean; standing?: string }
  /** Passes several offers at once. Only the GM may name those of others. */
  | { kind: "skip"; offers: readonly string[] }
  /** Closes the offers that have lapsed. */
  | { kind: "lapse"; offers: readonly string[] }
  /** Gives the default answer to these offers and to all that follow, as far as the sender may. */
  | { kind: "settle"; offers: readonly string[]; why: SettledBy };

export interface ActionCall {
  action: string;
  input?: object;
}

export interface StartCall {
  action: string;
  /** Empty for one of the GM's actions. */
  actor: string;
  input?: unknown;
}

export function actionOf<G extends Game>(rules: RuleSet<G>, id: string): Action<G> {
  return (Object.hasOwn(rules.actions, id) && rules.actions[id]) || refuse("refusal.noAction", { action: id });
}

export function offerOf(wait: OpenWait | null, id: string): OpenOffer {
  return wait?.offers.find((offer) => offer.id === id) ?? refuse("refusal.answered");
}

/** Plays a rule, the tasks that it gives and then the `later` ones. */
function* withTasks<G extends Game>(table: Table<G>, work: Work, later: readonly Task[] = []): Rolling<Wait | null> {
  return yield* runTasks(table, [...(yield* tasksFrom(work)), ...later]);
}

/** Writes each roll on the card as it is made. */
function* logged<G extends Game>(table: Table<G>, rule: Rolling<Wait | null>, secret = false): Rolling<Wait | null> {
  let next = rule.next();
  while (!next.done) {
    const { sides, label = null } = next.value;
    const faces = yield next.value;
    const named = next.value.resultLabel?.(faces) ?? (typeof label === "string" ? phrase(label) : label);
    table.show({ kind: "dice", sides, faces, label: named, ...(secret && { only: GM }) });
    next = rule.next(faces);
  }
  return next.value;
}

function open<G extends Game>(
  table: Table<G>,
  next: Wait | null,
  before: OpenWait | null,
  answered?: OpenOffer,
  acting = before?.acting,
): OpenWait | null {
  if (!next) return null;
  const same = before?.stage === next.stage && before.topic === next.topic;
  const standing = same ? before.offers.filter((offer) => offer !== answered) : [];
  const offers = next.offers.map((offer) => {
    const at = standing.findIndex(({ who }) => who === offer.who);
    return { ...offer, id: (at >= 0 && standing.splice(at, 1)[0]?.id) || table.newId() };
  });
  return {
    ...next,
    offers,
    ...(acting && { acting }),
    ...(table.exposed.length > 0 && { exposed: [...table.exposed] }),
  };
}

function* reply<G extends Game>(
  table: Table<G>,
  wait: OpenWait,
  offer: OpenOffer,
  given?: Given,
): Rolling<OpenWait | null> {
  const stage = stageOf(table.rules, wait.stage);
  const [data, later] = [readMemory(table, wait), readLaterTasks(table, wait)];
  const work = replyWork(table, wait, data, offer, given);
  const actor =
    typeof given === "object" && !("name" in given) && stage.startsAction ? table.find(offer.who) : undefined;
  if (actor && !offer.auto) checkFinished(table, actor);
  return open(table, yield* logged(table, withTasks(table, work, later), stage.secret), wait, offer, actor?.id);
}

/** Checks an action's input, and starts its rule. */
export function startWork<G extends Game>(table: Table<G>, call: StartCall): Work {
  const action = actionOf(table.rules, call.action);
  const input = validate(action.input, call.input ?? {});
  const actor = action.by === "owner" ? table.find(call.actor) : undefined;
  if (actor?.state.defeated) table.forbid("refusal.defeated", { who: mention(actor) });
  if (actor && !action.unnoticed && !table.isSilent) {
    for (const id of [actor.id, ...textsIn(input)]) table.expose({ id });
  }
  return action.run(table, call.actor, input);
}

function* start<G extends Game>(table: Table<G>, move: StartCall): Rolling<Wait | null> {
  const rolling = logged(table, withTasks(table, startWork(table, move)));
  const action = actionOf(table.rules, move.action);
  const actor = action.by === "owner" ? table.find(move.actor) : undefined;
  // The rule's own refusals come first, so that nothing is settled for an action that couldn't be taken anyway.
  let next = rolling.next();
  checkOpenCards(table, action, actor);
  while (!next.done) next = rolling.next(yield next.value);
  return next.value;
}

/** The card says why, unless the offer was made in this very step and nobody has seen it. */
function* lapse<G extends Game>(table: Table<G>, wait: OpenWait, offer: OpenOffer, reason: Phrase | null) {
  if (reason) {
    const only = offer.unseen || offer.auto || table.isUnseen({ id: offer.who }) ? { only: GM } : {};
    table.say("card.lapsed", { question: offer.prompt, reason }, { tone: "warn", ...only });
    table.report({ type: "lapsed", figure: offer.who, stage: wait.stage });
  }
  return yield* reply(table, wait, offer, "lapsed");
}

function* first<G extends Game>(table: Table<G>, wait: OpenWait | null, move: Move): Rolling<OpenWait | null> {
  if (move.kind === "start") return open(table, yield* start(table, move), null);
  if (!wait) return refuse("refusal.answered");
  if ("offers" in move) {
    const meant = move.kind === "lapse" ? offersToClose(table, wait) : wait.offers;
    if (!meant.some(({ id }) => move.offers.includes(id))) refuse("refusal.answered");
    const only = wait.offers.every(({ who, unseen }) => unseen || table.isUnseen({ id: who })) && { only: GM };
    if (move.kind === "settle") table.say(`card.settled.${move.why}`, undefined, { tone: "quiet", ...only });
    return wait;
  }
  const offer = offerOf(wait, move.offer);
  const reason = lapseOf(table, wait, offer);
  if (reason && move.kind === "answer") refuse("refusal.lapsed", { reason });
  if (reason) return wait;
  if (move.kind === "pass" && move.standing) {
    giveStandingAnswer(table, offer, move.standing);
    return wait;
  }
  const state = move.kind === "pass" && move.forRound && table.find(offer.who)?.state;
  if (state) passForRound(table, state, wait.stage);
  return yield* reply(table, wait, offer, move.kind === "answer" ? move : undefined);
}

/** Whether an offer takes its default answer with no word from whoever is asked. */
function isPassed<G extends Game>(table: Table<G>, wait: OpenWait, offer: OpenOffer, move: Move): boolean {
  const { id, who, auto } = offer;
  const { isGM, mayAnswer } = table.sender;
  if (move.kind === "skip" && move.offers.includes(id)) return true;
  if (move.kind === "settle" && (auto ? isGM : mayAnswer(who, wait.stage))) {
    if (move.offers.includes(id)) return true;
    if (isHeld(table.rules, { wait })) return false;
    if (isSettledBy(table.rules, { wait }, move.why)) return true;
  }
  return isPassedForRound(table, wait, offer);
}

/** Closes the first offer that needs no answer. Undefined if all of them do. */
function closeOne<G extends Game>(table: Table<G>, wait: OpenWait, before: OpenWait | null, move: Move) {
  for (const offer of wait.offers) {
    if (table.find(offer.who)?.state.defeated) return reply(table, wait, offer);
    const reason = lapseOf(table, wait, offer);
    if (reason) return lapse(table, wait, offer, before?.offers.some(({ id }) => id === offer.id) ? reason : null);
    const standing = standingAnswerTo(table, offer);
    if (standing) return reply(table, wait, offer, standing);
    if (isPassed(table, wait, offer, move)) {
      return reply(table, wait, offer, move.kind === "settle" ? defaultReply(table, wait, offer) : undefined);
    }
  }
  return undefined;
}

/** More than any action closes. A stage that asks again what has just lapsed would otherwise hang the tab. */
const MOST_CLOSED = 2000;

/** Plays one move, and on through every offer that needs no answer. Returns what the card then waits for. */
export function* play<G extends Game>(table: Table<G>, before: OpenWait | null, move: Move): Rolling<OpenWait | null> {
  for (const id of before?.exposed ?? []) table.expose({ id });
  // Nobody is there to ask.
  if (move.kind === "settle" || move.kind === "lapse") table.sender = { ...table.sender, confirmed: "all" };
  let wait = yield* first(table, before, move);
  for (let count = 0; wait; count++) {
    if (count > MOST_CLOSED) throw new Error(`${wait.stage} keeps asking what needs no answer`);
    const closing = closeOne(table, wait, before, move);
    if (!closing) break;
    wait = yield* closing;
  }
  return wait;
}
