import { nothing, refill } from "../core";
import { followFitness } from "./campaign/fitness";
import { dropStaleReferences } from "./catch-up";
import { endPower, pin } from "./fighters/conditions";
import { findAll } from "./fighters/ids";
import { afterCasualties } from "./fighters/nerve";
import { gmAction, type Fighter, type NecromundaTable } from "./game";
import { phraseOf } from "./lines";
import { endPhaseTasks, isEndPhaseSeen } from "./phases/end-phase";
import { priority } from "./phases/priority";
import { sayWhoIsMissing } from "./phases/start-and-end";
import { fullPool, isInAction } from "./stats";

function makeReady(table: NecromundaTable, who: Fighter): void {
  const { state } = who;
  followFitness(state, "fit");
  // A psyker who is out of play has missed its upkeep.
  if (state.defeated) for (const power of state.maintained) endPower(table, who, power);
  if (state.borrowed?.pinAfter) pin(table, who);
  for (const linked of findAll(table, [state.link])) pin(table, linked);
  if (state.mastery || state.pool.max) refill(state.pool, fullPool(who));
  Object.assign(state, {
    ready: isInAction(state),
    activated: 0,
    grouped: false,
    activation: null,
    borrowed: null,
    movement: null,
    ended: null,
    gifted: [],
    link: "",
    casualty: false,
    concussed: false,
    disarmed: false,
  });
  state.game.begun = true;
  for (const power of state.maintained) power.tried = [];
  if (state.status !== "engaged") state.foes = [];
  dropStaleReferences(table, who);
}

export const newRound = gmAction(nothing, (table) => {
  const { round = 1, state } = table.encounter ?? {};
  const fighters = table.members();
  const skippedEndPhase = !!state && state.ended < round - 1;
  const overdue = skippedEndPhase ? endPhaseTasks(table) : [];
  const overdueSeen = skippedEndPhase && isEndPhaseSeen(table);
  table.title = phraseOf("title.round", { round });
  if (!fighters.some(({ state: { game } }) => game.started || game.begun)) sayWhoIsMissing(table);
  for (const who of fighters) makeReady(table, who);
  table.say("necromunda.say.newRound");
  if (overdueSeen) table.say("necromunda.say.overdue", {}, { tone: "quiet" });
  // A task about a hidden fighter would hide the roll from the players.
  const anyone = table.seen(fighters)[0] ?? fighters[0];
  return anyone
    ? [...overdue, priority({ who: anyone.id }), ...(overdue.length ? [afterCasualties({})] : [])]
    : overdue;
});
