// A mob's attack takes its side's turn, and each member's whole activation.
import type { ActionCall, Tasks } from "../../core";
import { spendAction } from "../activation/cost";
import { endTurn } from "../activation/end";
import { inRound } from "../activation/order";
import { activateByActing } from "../activation/start";
import { chargeRange } from "../combat/charge";
import { closeWeapons } from "../combat/close-weapons";
import { pulledBack } from "../combat/outlines";
import { gapBetween } from "../combat/reach";
import { gunInput, loadedGuns } from "../combat/weapons";
import { areEngaged } from "../fighters/engagement";
import type { Fighter, NecromundaTable } from "../game";
import { say } from "../lines";
import { turnOf } from "../stats";
import { actionName, COSTS } from "./ordinary";

export const hasActionsLeft = (table: NecromundaTable, who: Fighter): boolean =>
  !inRound(table, who) || (turnOf(who.state)?.actions ?? Number(who.state.ready)) > 0;

/** Whose turn it is was checked once, for the whole mob. */
function activate(table: NecromundaTable, who: Fighter): void {
  const { sender } = table;
  table.sender = { ...sender, confirmed: "all" };
  activateByActing(table, who);
  table.sender = sender;
}

export function beginPart(table: NecromundaTable, who: Fighter): void {
  const { state } = who;
  if (inRound(table, who) && !turnOf(state)) activate(table, who);
  if (state.activation && !state.borrowed) state.activation.inMob = true;
  if (state.status !== "pinned") return;
  spendAction(table, who, { id: "standUp", name: actionName("standUp") }, COSTS.standUp);
  state.status = "active";
  say(table, "standUp", who);
}

export const endPart = (_: NecromundaTable, { id, state }: Fighter): Tasks =>
  turnOf(state)?.inMob ? [endTurn({ who: id })] : [];

/** Nobody lobs a grenade into a volley or lets a Blast fall short, and a Charge is for a target that it could reach. */
export function attacksOn(table: NecromundaTable, who: Fighter, target: Fighter): ActionCall[] {
  const fights = closeWeapons(who).map(({ id }) => ({ action: "fight", input: { weapon: id, target: target.id } }));
  if (who.state.status === "engaged") return areEngaged(who, target) || !who.state.foes.length ? fights : [];
  const shots = loadedGuns(who)
    .filter(({ profile }) => !profile.traits.grenade && !pulledBack(table, who, profile, { targets: [target.id] }))
    .map((gun) => ({ action: "shoot", input: { ...gunInput(gun), targets: [target.id] } }));
  const couldReach = (gapBetween(table, who, target) ?? Infinity) <= chargeRange(who, 6);
  return [...shots, ...fights, ...(couldReach ? [{ action: "charge", input: { target: target.id } }] : [])];
}
