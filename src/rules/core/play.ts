import type { Rolling } from "./dice";
import { fit } from "./fit";
import { GM } from "./log";
import { mention, phrase } from "./phrase";
import { asStored, equal } from "./plain";
import { refuse } from "./refusal";
import type { RuleSet } from "./rule-set";
import { playing, type Action, type Next, type Offer, type Play, type Stage, type Wait } from "./stages";
import type { Table } from "./table";

export type OpenOffer = Offer & { id: string };
/** A wait as a card stores it. An offer keeps its id for as long as it is the same question. */
export type OpenWait = Omit<Wait, "offers"> & { offers: readonly OpenOffer[]; exposed?: string[] };

/** What a user asks of the table. */
export type Move =
  | { kind: "start"; action: string; actor: string; input: unknown }
  | { kind: "answer"; offer: string; input: unknown }
  | { kind: "pass"; offer: string; forRound?: boolean }
  | { kind: "skip"; offers: readonly string[] };

export function actionOf(rules: RuleSet, id: string): Action {
  return (Object.hasOwn(rules.actions, id) && rules.actions[id]) || refuse("refusal.noAction", { action: id });
}

export function stageOf(rules: RuleSet, id: string): Stage {
  return rules.stages.find((stage) => stage.id === id) ?? refuse("refusal.noAction", { action: id });
}

export function offerOf(wait: OpenWait | null, id: string): OpenOffer {
  return wait?.offers.find((offer) => offer.id === id) ?? refuse("refusal.answered");
}

/** Writes each roll on the card as it is made. */
function* logged(table: Table, step: Play | Next, secret = false): Play {
  const rule = playing(step);
  let next = rule.next();
  while (!next.done) {
    const { sides, label = null } = next.value;
    const faces = yield next.value;
    const named = typeof label === "string" ? phrase(label) : label;
    table.show({ kind: "dice", sides, faces, label: named, ...(secret && { only: GM }) });
    next = rule.next(faces);
  }
  return next.value;
}

function open(table: Table, next: Next, before: OpenWait | null, answered?: OpenOffer): OpenWait | null {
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
const roundMark = ({ encounter, time }: Table) => (encounter ? `${encounter.id}/${encounter.round}:` : `${time}:`);

function* reply(table: Table, wait: OpenWait, offer: OpenOffer, given?: { input: unknown }): Rolling<OpenWait | null> {
  const stage = stageOf(table.rules, wait.stage);
  const from = { who: offer.who, rest: wait.offers.filter((each) => each !== offer) };
  const memory = asStored(wait.memory);
  let step: Play | Next;
  if (given) {
    const input = fit(stage.input, given.input ?? {});
    if (offer.choices?.every((choice) => !equal(fit(stage.input, choice.input), input))) refuse("refusal.notOffered");
    step = stage.answer(table, memory, from, input);
  } else {
    const figure = offer.pass ? undefined : table.find(offer.who);
    if (figure && !figure.state.defeated) table.say("card.passes", { who: mention(figure) }, { tone: "quiet" });
    step = stage.pass(table, memory, from);
  }
  return open(table, yield* logged(table, step, stage.secret), wait, offer);
}

function textsIn(value: unknown): string[] {
  if (typeof value === "object") return Object.values(value ?? {}).flatMap(textsIn);
  return typeof value === "string" ? [value] : [];
}

function* start(table: Table, move: Move & { kind: "start" }): Play {
  const action = actionOf(table.rules, move.action);
  const input = fit(action.input, move.input ?? {});
  const actor = action.by === "owner" ? table.find(move.actor) : undefined;
  if (actor?.state.defeated) table.forbid("refusal.defeated", { who: mention(actor) });
  if (actor && !table.rules.unnoticed?.includes(move.action)) {
    for (const id of [actor.id, ...textsIn(input)]) table.expose({ id });
  }
  return yield* logged(table, action.run(table, move.actor, input));
}

function* first(table: Table, wait: OpenWait | null, move: Move): Rolling<OpenWait | null> {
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
export function* play(table: Table, before: OpenWait | null, move: Move): Rolling<OpenWait | null> {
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
