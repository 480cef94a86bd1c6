// What Foundry's tracker shows, ending a turn by hand, and giving one back.
import { checkFinished, mention, nothing, refuse, type Order, type Task } from "../core";
import { endTurn, sayWhoIsNext } from "./activation/end";
import { actingNow, inRound, nextFighter, sidesOf } from "./activation/order";
import { sanctuaryTasks } from "./activation/sanctuary";
import { activateByActing } from "./activation/start";
import { action, gmAction, type Fighter, type NecromundaTable } from "./game";
import { isInAction, latestActivation, turnOf } from "./stats";

export function order(table: NecromundaTable): Order {
  const initiatives = new Map<string, number>();
  // Sides that players see count up from 1. A hidden one takes a fraction between them.
  let rank = 0;
  for (const { fighters } of sidesOf(table).toReversed()) {
    rank = table.seen(fighters).length ? Math.floor(rank) + 1 : (rank + Math.floor(rank) + 1) / 2;
    for (const { id } of fighters) initiatives.set(id, rank);
  }
  const current = (actingNow(table) ?? nextFighter(table))?.id ?? null;
  return { initiatives, current, over: current === null };
}

const lastEnded = (table: NecromundaTable): Fighter | undefined =>
  table.members(({ ended }) => !!ended).sort((a, b) => (b.state.ended?.place ?? 0) - (a.state.ended?.place ?? 0))[0];

const refuseNotActing = (who: Fighter) => refuse("necromunda.no.notActing", { who: mention(who) });

/** A fighter who is still Ready activates, and does nothing. */
function endByHand(table: NecromundaTable, who: Fighter): Task[] {
  const { state } = who;
  const { activation, borrowed, grouped, gifted } = state;
  const turn = turnOf(state) ?? (inRound(table, who) ? activateByActing(table, who) : refuseNotActing(who));
  // What an ending causes must not be caused twice, so such a turn is left to its card's Undo.
  const harmless = !turn.pinAfter && !turn.sanityTest && !state.link && !sanctuaryTasks(table, who).length;
  const place = (lastEnded(table)?.state.ended?.place ?? 0) + 1;
  const after = latestActivation(table);
  state.ended = harmless && inRound(table, who) ? { place, after, activation, borrowed, grouped, gifted } : null;
  return [endTurn({ who: who.id })];
}

export const endOwnTurn = action(nothing, endByHand, { unnoticed: true });

export const endActivation = action(
  nothing,
  (table, who) => (turnOf(who.state) ? endByHand(table, who) : refuseNotActing(who)),
  { unnoticed: true },
);

export const nextTurn = gmAction(nothing, (table) => {
  const who = actingNow(table) ?? (table.encounter?.round ? nextFighter(table) : undefined);
  if (!who) return sayWhoIsNext(table);
  checkFinished(table, who);
  return endByHand(table, who);
});

export const previousTurn = gmAction(nothing, (table) => {
  const { round, state } = table.encounter ?? refuse("turns.noRound");
  if (round && state.ended >= round) refuse("necromunda.no.roundClosed");
  const who = lastEnded(table);
  const latest = latestActivation(table);
  const acting = actingNow(table);
  const ended = who?.state.ended;
  if (!who || ended?.after !== latest || !isInAction(who.state) || (!ended.borrowed && acting)) {
    if (acting) refuse("necromunda.no.stillActing", { who: mention(acting) });
    refuse(latest ? "turns.acted" : "turns.first");
  }
  const { activation, borrowed, grouped, gifted } = ended;
  if (borrowed) who.state.borrowed = borrowed;
  else Object.assign(who.state, { activation, grouped, gifted }, !activation && { ready: true, activated: 0 });
  who.state.ended = null;
  table.say("turns.givenBack", { who: mention(who) });
});
