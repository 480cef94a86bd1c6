import { mention, nothing, refuse, type Play } from "../core";
import { begin, endTurn, sanctuaries, sayWhoIsNext, startsWithDues } from "./activation/start";
import { proceed } from "./agenda";
import { action, forbid, gmAction, type Fighter, type Table } from "./game";
import { onTable, turnOf } from "./stats";
import { actingNow, inRound, lastActivated, nextFighter } from "./activation/order";

/** Ending a turn by hand, and giving it back. */

const lastEnded = (table: Table): Fighter | undefined =>
  table.members(({ ended }) => !!ended).sort((a, b) => (b.state.ended?.place ?? 0) - (a.state.ended?.place ?? 0))[0];

/** Ends a fighter's turn. One who is still Ready activates, and does nothing. */
function endByHand(table: Table, who: Fighter): Play {
  const { state } = who;
  const { activation, borrowed, grouped, gifted } = state;
  let turn = turnOf(state);
  if (!turn) {
    if (!inRound(table, who)) refuse("necromunda.no.notActing", { who: mention(who) });
    if (state.ready && startsWithDues(state)) forbid(table, "activateFirst", who);
    turn = begin(table, who);
  }
  // What an ending causes must not be caused twice, so such a turn is left to its card's Undo.
  const harmless = !turn.pinAfter && !turn.sanityTest && !state.link && !sanctuaries(table, who).length;
  const place = (lastEnded(table)?.state.ended?.place ?? 0) + 1;
  const after = lastActivated(table.members());
  state.ended = harmless && inRound(table, who) ? { place, after, activation, borrowed, grouped, gifted } : null;
  return proceed(table, [endTurn({ who: who.id })]);
}

export const endOwnTurn = action(nothing, endByHand, { unnoticed: true });

export const endActivation = action(
  nothing,
  (table, who) =>
    turnOf(who.state) ? endByHand(table, who) : refuse("necromunda.no.notActing", { who: mention(who) }),
  { unnoticed: true },
);

export const nextTurn = gmAction(nothing, (table) => {
  const who = actingNow(table) ?? (table.encounter?.round ? nextFighter(table) : undefined);
  return who ? endByHand(table, who) : sayWhoIsNext(table);
});

export const previousTurn = gmAction(nothing, (table) => {
  const {
    round,
    state: { ended: closed },
  } = table.encounter ?? refuse("turns.noRound");
  if (round && closed >= round) refuse("necromunda.no.roundClosed");
  const who = lastEnded(table);
  const latest = lastActivated(table.members());
  const ended = who?.state.ended;
  if (!who || ended?.after !== latest || !onTable(who.state) || (!ended.borrowed && actingNow(table))) {
    const acting = actingNow(table);
    if (acting) refuse("necromunda.no.stillActing", { who: mention(acting) });
    refuse(latest ? "turns.acted" : "turns.first");
  }
  const { activation, borrowed, grouped, gifted } = ended;
  if (borrowed) who.state.borrowed = borrowed;
  else Object.assign(who.state, { activation, grouped, gifted }, !activation && { ready: true, activated: 0 });
  who.state.ended = null;
  table.say("turns.givenBack", { who: mention(who) });
});
