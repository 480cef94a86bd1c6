import type { Action } from "./actions";
import type { Rolling } from "./dice";
import { GM } from "./log";
import type { Offer } from "./offers";
import { mention, phrase } from "./phrase";
import { equal, textsIn } from "./plain";
import { refuse } from "./refusal";
import type { RuleSet } from "./rule-set";
import type { Stage } from "./stages";
import type { Table } from "./table";
import { readTask, runTasks, tasksFrom, type Task, type Wait, type Work } from "./tasks";
import { validate } from "./validate";
import type { Game } from "./world";

export type OpenOffer = Offer & { id: string };
/** A wait as a card stores it. An offer keeps its id for as long as it is the same question. */
export type OpenWait = Omit<Wait, "offers"> & { offers: readonly OpenOffer[]; exposed?: string[] };

/** What a user asks of the table. */
export type Move =
  | { kind: "start"; action: string; actor: string; input: unknown }
  | { kind: "answer"; offer: string; input: unknown }
  | { kind: "pass"; offer: string; forRound?: boolean }
  | { kind: "skip"; offers: readonly string[] };

export interface ActionCall {
  action: string;
  input?: object;
}

export function actionOf<G extends Game>(rules: RuleSet<G>, id: string): Action<G> {
  return (Object.hasOwn(rules.actions, id) && rules.actions[id]) || refuse("refusal.noAction", { action: id });
}

export function stageOf<G extends Game>(rules: RuleSet<G>, id: string): Stage<G> {
  return rules.stages.find((stage) => stage.id === id) ?? refuse("refusal.unknownTask", { task: id });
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
): OpenWait | null {
  if (!next) return null;
  const same = before?.stage === next.stage && before.topic === next.topic;
  const standing = same ? before.offers.filter((offer) => offer !== answered) : [];
  const offers = next.offers.map((offer) => {
    const at = standing.findIndex(({ who }) => who === offer.who);
    return { ...offer, id: (at >= 0 && standing.splice(at, 1)[0]?.id) || table.newId() };
  });
  return { ...next, offers, ...(table.exposed.size > 0 && { exposed: [...table.exposed] }) };
}

/** Outside an encounter, a round lasts until the clock moves. */
const roundMark = <G extends Game>({ encounter, time }: Table<G>) =>
  encounter ? `${encounter.id}/${encounter.round}:` : `${time}:`;

function* reply<G extends Game>(
  table: Table<G>,
  wait: OpenWait,
  offer: OpenOffer,
  given?: { input: unknown },
): Rolling<OpenWait | null> {
  const stage = stageOf(table.rules, wait.stage);
  const { who } = offer;
  const rest = wait.offers.filter((each) => each !== offer);
  const data = readTask(table.rules.tasks, { do: wait.stage, with: wait.memory }).with;
  const later = wait.tasks.map((task) => readTask(table.rules.tasks, task));
  const input = given && validate(stage.input, given.input ?? {});
  if (given) {
    const isOffered = offer.choices?.some((choice) => equal(validate(stage.input, choice.input), input)) ?? true;
    if (!isOffered) refuse("refusal.notOffered");
  } else {
    const figure = offer.pass ? undefined : table.find(who);
    if (figure && !figure.state.defeated) table.say("card.passes", { who: mention(figure) }, { tone: "quiet" });
    table.report({ type: "passed", figure: who, stage: stage.id });
  }
  const work = stage.reply(table, data, { who, input, rest });
  return open(table, yield* logged(table, withTasks(table, work, later), stage.secret), wait, offer);
}

function* start<G extends Game>(table: Table<G>, move: Move & { kind: "start" }): Rolling<Wait | null> {
  const action = actionOf(table.rules, move.action);
  const input = validate(action.input, move.input ?? {});
  const actor = action.by === "owner" ? table.find(move.actor) : undefined;
  if (actor?.state.defeated) table.forbid("refusal.defeated", { who: mention(actor) });
  if (actor && !action.unnoticed) {
    for (const id of [actor.id, ...textsIn(input)]) table.expose({ id });
  }
  return yield* logged(table, withTasks(table, action.run(table, move.actor, input)));
}

function* first<G extends Game>(table: Table<G>, wait: OpenWait | null, move: Move): Rolling<OpenWait | null> {
  if (move.kind === "start") return open(table, yield* start(table, move), null);
  if (!wait) return refuse("refusal.answered");
  if (move.kind === "skip")
    return wait.offers.some(({ id }) => move.offers.includes(id)) ? wait : refuse("refusal.answered");
  const offer = offerOf(wait, move.offer);
  const state = move.kind === "pass" && move.forRound && table.find(offer.who)?.state;
  if (state) {
    const mark = roundMark(table);
    state.passing = [...state.passing.filter((entry) => entry.startsWith(mark)), mark + wait.stage];
  }
  return yield* reply(table, wait, offer, move.kind === "answer" ? move : undefined);
}

/** Plays one move, and on through every offer that needs no answer. Returns what the card then waits for. */
export function* play<G extends Game>(table: Table<G>, before: OpenWait | null, move: Move): Rolling<OpenWait | null> {
  for (const id of before?.exposed ?? []) table.expose({ id });
  let wait = yield* first(table, before, move);
  while (wait) {
    const mark = roundMark(table) + wait.stage;
    const passed = wait.offers.find(({ id, who, pass }) => {
      const { defeated, passing } = table.find(who)?.state ?? {};
      return defeated || (move.kind === "skip" && move.offers.includes(id)) || (!pass && passing?.includes(mark));
    });
    if (!passed) break;
    wait = yield* reply(table, wait, passed);
  }
  return wait;
}
