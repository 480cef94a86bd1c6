import type { GroupShape, Next, Offer, OldStage, Play, Wait } from "../../core";
import { ask, equal, group, list, mention, phrase, playing, text } from "../../core";
import { oldStage, type Tft, type TftTable } from "../game";
import { noticeWounds } from "../harm/wounds";
import { acting, breakTies, finish, hold, inSlot, isTied, places, type Place } from "../turn/participants";
import { usualX, X } from "../rolls/wills";
import { has, isPsion, willOf } from "../stats";
import { attackSecret, defenceSecret } from "../plans/seal";
import { abort, catchInArea, checkSeal, contest, frontsOf, land, showAttack, showDefence, showFizzle } from "./showing";

/** A card remembers only its turn. The rest is in the encounter, so a deleted card can be dealt again. */
export interface TurnMark {
  encounter: string;
  turn: number;
}

const markOf = ({ encounter }: TftTable): TurnMark => ({
  encounter: encounter?.id ?? "",
  turn: encounter?.state.turn ?? 0,
});

export const isNow = (table: TftTable, mark: TurnMark): boolean => equal(markOf(table), mark);

const shown = (table: TftTable) => places(table).filter(({ seat }) => seat.attack === "shown");

/** Who owes each stage an answer, in the order that a slot asks. */
export const owing = {
  declare: (table: TftTable): Place[] => places(table).filter(({ seat }) => seat.attack === "called"),
  aim: (table: TftTable): Place[] => shown(table).filter(({ seat }) => seat.aiming),
  defend(table: TftTable): Place[] {
    const attacked = shown(table).flatMap(({ seat }) => seat.victims.map(({ id }) => id));
    return places(table).filter(({ seat }) => attacked.includes(seat.id) && seat.defence === "unused");
  },
  battle: (table: TftTable): Place[] =>
    shown(table).filter(({ seat }) =>
      frontsOf(table, seat).some(({ entry, offset }) => offset !== null && entry.beaten === null),
    ),
  /** A fizzle is paid after the attacks and defences of the slot in which the damage fell. */
  fizzle(table: TftTable): Place[] {
    const all = places(table);
    const ahead = all.filter(({ seat, waiting }) => waiting && (seat.attack === "faceDown" || inSlot(seat)));
    return all.filter(({ seat }) => seat.attack === "fizzling" && ahead.every(({ at }) => at < (seat.hurtAt ?? 0)));
  },
};
export type Step = keyof typeof owing;

function askAll(table: TftTable, step: Step): Wait | undefined {
  const offers = owing[step](table).map(({ figure }): Offer => ({
    who: figure.id,
    prompt: phrase(`tft.ask.${step}`, { who: mention(figure) }),
    pass: phrase(`tft.pass.${step}`),
  }));
  return offers.length ? ask(stages[step], markOf(table), offers) : undefined;
}

export const askFizzles = (table: TftTable) => askAll(table, "fizzle");

/** Once the slot's attacks are paid: notes whose pool is empty, and settles the defences that need no card. */
function meetVictims(table: TftTable): void {
  for (const { seat } of shown(table)) {
    if (seat.victims.every(({ blank }) => blank !== null)) continue;
    for (const entry of seat.victims) entry.blank = !table.find(entry.id)?.state.pool.value;
    for (const { victim, entry, offset } of frontsOf(table, seat)) {
      if (!entry.blank) continue;
      const key = offset === null ? "tft.defence.unreachable" : "tft.defence.blank";
      table.say(key, { who: mention(victim), mode: seat.attackCard?.name ?? "" });
    }
  }
  for (const { figure, seat } of owing.defend(table)) {
    const { state } = figure;
    if (!state.pool.value) seat.defence = isPsion(state) ? "unaffordable" : "none";
    else if (has(state, "barred") || !seat.defenceSeal) {
      seat.defence = "none";
      table.say(seat.defenceSeal ? "tft.defence.barred" : "tft.defence.none", { who: mention(figure) });
    }
  }
}

/** Plays the open slot on to its next question. */
export function* proceed(table: TftTable): Play {
  const attacks = askAll(table, "declare") ?? askAll(table, "aim");
  if (attacks) return attacks;
  meetVictims(table);
  const wait = askAll(table, "defend") ?? askAll(table, "battle");
  if (wait) return wait;
  yield* land(table, shown(table));
  return askFizzles(table);
}

export const isSlotOpen = (table: TftTable): boolean =>
  places(table).some(({ seat }) => inSlot(seat)) || owing.fizzle(table).length > 0;

/** Whether `call` has anything to do. */
export const needsCall = (table: TftTable): boolean =>
  !isSlotOpen(table) && (isTied(table) || acting(table).some(({ seat }) => seat.attack === "faceDown"));

/** Opens the slot of the psions whose moment it is. */
export function* call(table: TftTable): Play {
  if (!needsCall(table)) return;
  yield* breakTies(table);
  const called = acting(table).filter(({ seat }) => seat.attack === "faceDown");
  if (!called[0]) return;
  table.title = phrase("tft.slot.title", { turn: markOf(table).turn });
  for (const place of called) {
    hold(place);
    place.seat.attack = "called";
  }
  const figures = called.map(({ figure }) => figure);
  const together = table.seen(figures).length > 1 ? table.seen(figures) : [];
  if (together.length) table.say("tft.slot.together", { who: together.map(mention) });
  for (const figure of figures) if (!together.includes(figure)) table.say("tft.slot.alone", { who: mention(figure) });
  return askAll(table, "declare");
}

type OldReply<Input> = (table: TftTable, place: Place, input: Input) => Play | Next;

function step<Input>(id: Step, input: GroupShape<Input>, answer: OldReply<Input>, pass: OldReply<null>) {
  function* reply<Given>(table: TftTable, mark: TurnMark, who: string, rule: OldReply<Given>, given: Given): Play {
    if (!isNow(table, mark)) return table.say("tft.slot.over", undefined, { tone: "quiet" });
    noticeWounds(table);
    const place = owing[id](table).find(({ seat }) => seat.id === who);
    const from = table.log.length;
    for (const { figure } of shown(table)) table.expose(figure);
    if (place) yield* playing(rule(table, place, given));
    else table.say("tft.slot.over", undefined, { tone: "quiet" });
    table.conceal(from, { id: who });
    return yield* proceed(table);
  }
  return oldStage<TurnMark, Input>({
    id,
    ownTurn: id !== "defend",
    input,
    answer: (table, mark, { who }, given) => reply(table, mark, who, answer, given),
    pass: (table, mark, { who }) => reply(table, mark, who, pass, null),
  });
}

/** Holding a card back would change the plan, so only the GM can go on without it. */
const orLost =
  (without: (table: TftTable, place: Place) => void): OldReply<null> =>
  (table, place) =>
    table.sender.isGM
      ? without(table, place)
      : table.say("tft.slot.lost", { who: mention(place.figure) }, { tone: "warn" });

/** Against an area's several defences, the hardest decides. */
export function usualDice(table: TftTable, { figure, seat }: Place): number {
  const offsets = frontsOf(table, seat).flatMap(({ offset }) => offset ?? []);
  return usualX(willOf(figure.state, seat.attackCard?.touch), offsets.length ? Math.min(...offsets) : 0);
}

export const stages: Record<Step, OldStage<Tft, TurnMark>> = {
  declare: step(
    "declare",
    group({ secret: attackSecret }),
    (table, place, { secret }) => {
      checkSeal(table, place, secret);
      showAttack(table, place, secret);
    },
    abort,
  ),
  aim: step(
    "aim",
    group({ caught: list(text()) }),
    (table, place, { caught }) => catchInArea(table, place, caught),
    (table, place) => catchInArea(table, place, []),
  ),
  defend: step(
    "defend",
    group({ secret: defenceSecret }),
    (table, place, { secret }) => {
      checkSeal(table, place, secret);
      showDefence(table, place, secret.card);
    },
    orLost((table, place) => showDefence(table, place, null)),
  ),
  battle: step(
    "battle",
    group({ x: X }),
    (table, place, { x }) => contest(table, place, x),
    (table, place) => contest(table, place, usualDice(table, place)),
  ),
  fizzle: step(
    "fizzle",
    group({ secret: attackSecret }),
    (table, place, { secret }) => {
      checkSeal(table, place, secret);
      showFizzle(table, place, secret.card);
    },
    orLost((table, place) => {
      place.seat.attack = "fizzled";
      finish(place);
      table.verdict("tft.fizzle.wasted", { who: mention(place.figure), cost: 0 }, { tone: "bad" });
    }),
  ),
};
