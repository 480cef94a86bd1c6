// The actions that suit a fighter's status and gear. One of them may still be refused, say for want of actions left.
import { keysOf } from "../../core";
import type { Cost } from "../activation/cost";
import { inRound } from "../activation/order";
import { isFit } from "../campaign/fitness";
import { reloadable } from "../combat/ammo";
import { closeWeapons } from "../combat/close-weapons";
import { victimInReach } from "../combat/coup";
import { gunInput, loadedGuns, rangedWeapons } from "../combat/weapons";
import { sideOf } from "../fighters/sides";
import type { Fighter, NecromundaTable, PowerItem } from "../game";
import { CASTING_STATUSES, inGamePowers } from "../powers/cast";
import { groupSize, isInAction, isInPlay, isUp, turnOf } from "../stats";
import { channelTargets } from "../targets";
import { COSTS, type OrdinaryAction, type PlainAction } from "./ordinary";
import { shotInput } from "./shoot";

/** An ordinary action, and a call that would take it once any target is added. */
export type OfferedAction = { id: OrdinaryAction } & (
  | { action: "act"; input: { deed: PlainAction } }
  | { action: Exclude<OrdinaryAction, PlainAction | "blindFire">; input: { weapon?: string; target?: string } }
);

/** Null if the fighter lacks the weapon, the victim or the mastery for it. */
function offerOf(table: NecromundaTable, who: Fighter, id: OrdinaryAction): OfferedAction | null {
  switch (id) {
    case "shoot":
    case "blindFire": {
      const gun = loadedGuns(who)[0] ?? rangedWeapons(who)[0];
      return gun ? { id, action: "shoot", input: shotInput(who, gun) } : null;
    }
    case "aim":
      return rangedWeapons(who).length ? { id, action: "act", input: { deed: id } } : null;
    case "fight": {
      const [weapon] = closeWeapons(who);
      return weapon ? { id, action: id, input: { weapon: weapon.id } } : null;
    }
    case "reload": {
      const [gun] = reloadable(who);
      return gun ? { id, action: id, input: gunInput(gun) } : null;
    }
    case "coupDeGrace": {
      const victim = victimInReach(table, who);
      return victim ? { id, action: id, input: { target: victim.id } } : null;
    }
    case "charge":
      return { id, action: id, input: {} };
    default:
      return id === "concentrate" && !who.state.mastery ? null : { id, action: "act", input: { deed: id } };
  }
}

/** A Broken fighter is offered only Flee, and nobody else is offered that. */
export function offeredActions(table: NecromundaTable, who: Fighter): OfferedAction[] {
  const { status, broken } = who.state;
  const suits = ({ statuses, whileBroken = false }: Cost) => statuses.includes(status) && broken === whileBroken;
  return keysOf(COSTS).flatMap((id) => (suits(COSTS[id]) && offerOf(table, who, id)) || []);
}

export function offeredPowers(who: Fighter): PowerItem[] {
  const { status, broken, mastery, pool } = who.state;
  return CASTING_STATUSES.includes(status) && !broken && mastery > 0 && pool.value > 0 ? inGamePowers(who) : [];
}

export const offeredChannels = (table: NecromundaTable, who: Fighter): Fighter[] =>
  who.state.pool.value > 0 ? channelTargets(table, who) : [];

/** A fall in play calls its Nerve tests by itself. This is for one that was entered by hand. */
export function mayTestNerve(table: NecromundaTable, who: Fighter): boolean {
  if (!isInPlay(who.state) || who.state.broken) return false;
  const fallen = table.seen(table.members((state) => !isUp(state) && isFit(state) && !state.fled));
  return fallen.some((other) => other !== who && sideOf(other) === sideOf(who));
}

export function canLeadGroup(table: NecromundaTable, who: Fighter): boolean {
  const { ready, grouped } = who.state;
  return groupSize(who) > 0 && ready && !grouped && inRound(table, who);
}

/** The action that would start or end a fighter's activation, if either can be done. */
export function turnAction(table: NecromundaTable, who: Fighter): "activate" | "endActivation" | null {
  const { state } = who;
  if (state.defeated) return null;
  if (turnOf(state)) return "endActivation";
  return isInAction(state) && (state.ready || !inRound(table, who)) ? "activate" : null;
}
