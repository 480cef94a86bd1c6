import { mention } from "../../core";
import { ownerOf, petsOf } from "../fighters/pets";
import { sideName, sideOf } from "../fighters/sides";
import { isSlowed } from "../fighters/zones";
import { newTurn, type Turn } from "../figure";
import type { Fighter, NecromundaTable } from "../game";
import { forbid, say } from "../lines";
import { isInAction, latestActivation, turnOf } from "../stats";
import { actingNow, inRound, isReady, nextFighter } from "./order";

/** A Ready fighter of another side, if that side should activate first. */
function sideAhead(table: NecromundaTable, who: Fighter): Fighter | false | undefined {
  const next = nextFighter(table);
  return next && sideOf(next) !== sideOf(who) && next;
}

const waitsForMaster = (table: NecromundaTable, who: Fighter) => !who.state.grouped && ownerOf(table, who)?.state.ready;

/** Whether a fighter could activate with no question, once whoever is acting has finished. */
export const mayActivateNext = (table: NecromundaTable, who: Fighter): boolean =>
  inRound(table, who) && isReady(who) && !turnOf(who.state) && !waitsForMaster(table, who) && !sideAhead(table, who);

export function warnOutOfTurn(table: NecromundaTable, who: Fighter): void {
  const acting = actingNow(table);
  const busy = acting !== who && acting;
  const ahead = busy || sideAhead(table, who);
  if (!ahead) return;
  if (ahead.stored.hidden && !table.sender.isGM) table.warn("necromunda.no.notYet", { who: mention(who) });
  else if (busy) table.warn("necromunda.no.othersActing", { who: mention(busy) });
  else table.warn("necromunda.no.turn", { side: sideName(ahead) });
}

export function checkCanActivate(table: NecromundaTable, who: Fighter): void {
  const { state } = who;
  if (!isInAction(state)) forbid(table, "out", who);
  if (turnOf(state)) forbid(table, "acting", who);
  if (!inRound(table, who)) return;
  if (!state.ready) forbid(table, "notReady", who);
  if (waitsForMaster(table, who)) forbid(table, "pet", who);
  warnOutOfTurn(table, who);
}

export function startActivation(table: NecromundaTable, who: Fighter, slowed = isSlowed(table, who)): Turn {
  checkCanActivate(table, who);
  const { state } = who;
  if (inRound(table, who)) {
    state.ready = false;
    state.activated = latestActivation(table) + 1;
    for (const pet of petsOf(table, who)) pet.state.grouped = isReady(pet);
  }
  state.movement = null;
  say(table, slowed ? "activatesSlowed" : "activates", who, {}, slowed ? "warn" : "quiet");
  return (state.activation = newTurn({ actions: slowed ? 1 : 2, slowed }));
}

/** A Ready fighter may skip the Activate button, unless upkeep, Insanity or Blaze must be played first. */
export function activateByActing(table: NecromundaTable, who: Fighter): Turn {
  const { ready, maintained, insane, blaze } = who.state;
  if (ready && (maintained.length > 0 || insane || blaze)) forbid(table, "activateFirst", who);
  return startActivation(table, who);
}
