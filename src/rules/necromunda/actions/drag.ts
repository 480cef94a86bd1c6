// A token that a user has moved: which actions pay for that, and whom it engages. Nothing here may refuse.
import {
  checkFinished,
  dragAction,
  flag,
  mention,
  number,
  optional,
  refusalOf,
  type Spot,
  type Task,
  type Tasks,
} from "../../core";
import { actionsFor, canAfford, endAbsorbing } from "../activation/cost";
import { endTurn, endTurnIfOver } from "../activation/end";
import { rallyNearOwner } from "../activation/leash";
import { actingNow, inRound } from "../activation/order";
import { mayActivateNext, startActivation } from "../activation/start";
import { chargeRoll, contact } from "../combat/charge";
import { endSlowing, startSlowing } from "../fighters/conditions";
import { engage, leaveDistantFoes, newContacts, touchesFoe } from "../fighters/engagement";
import { movementLeft, movementOf } from "../fighters/movement";
import { depthIn, forgetCorrections, isSlowed, sanctuariesAgainst } from "../fighters/zones";
import { newMovement, type Movement } from "../figure";
import { figureTask, type Fighter, type Necromunda, type NecromundaTable } from "../game";
import { say } from "../lines";
import { isInPlay, isProne, statOf, turnOf } from "../stats";
import { openingTasks } from "./activate";
import { actionName, COSTS, payFor, startMoving, type MovingAction } from "./ordinary";

/** The inches by which a hand may miss. */
const SLACK = 0.2;

const rounded = (inches: number) => Math.round(inches * 10) / 10;
const isCounted = (table: NecromundaTable, who: Fighter) => inRound(table, who) || !!turnOf(who.state);

function movingActionOf({ state }: Fighter): MovingAction {
  if (state.broken) return "flee";
  if (isProne(state)) return "crawl";
  return state.status === "engaged" ? "retreat" : "move";
}

/** Pays for a Charge, for which the Moves just made count. Gives the inches that it has covered before this step, or null. */
function payForCharge(table: NecromundaTable, who: Fighter, { allowed, gone, moves }: Movement): number | null {
  const turn = turnOf(who.state);
  const fromMoves = Math.max(0, actionsFor(COSTS.charge.type) - (turn?.actions ?? 0));
  if (fromMoves > moves || movingActionOf(who) !== "move" || turn?.used.includes("charge")) return null;
  // The second Move has ended the turn already.
  if (!turn) table.title = actionName("charge");
  else {
    turn.actions += fromMoves;
    payFor(table, who, "charge");
  }
  who.state.movement = null;
  return Math.max(0, gone - Math.max(0, allowed - fromMoves * statOf(who.state, "movement")));
}

/** Says once that a token has gone further than was paid for. The GM's moves out of turn are tidying up. */
function reportExcess(table: NecromundaTable, who: Fighter, movement: Movement, excess: number): void {
  const isActing = !!turnOf(who.state);
  if (!movement.allowed && !isActing && table.sender.isGM) return;
  endAbsorbing(table, who);
  if (movement.warned) return;
  const data = { excess: rounded(excess), allowed: movement.allowed, name: actionName(movingActionOf(who)) };
  say(table, movement.allowed ? "overruns" : isActing ? "cannotPay" : "outOfTurn", who, data, "warn");
  who.state.movement = Object.assign(movement, { gone: movement.allowed, warned: true });
}

function followContact(table: NecromundaTable, who: Fighter, touched: readonly Fighter[]): void {
  for (const foe of touched) engage(who, foe);
  const freed = leaveDistantFoes(table, who);
  // While tokens are being set up, their icons say enough.
  if (!isCounted(table, who)) return;
  for (const each of freed) say(table, "disengaged", each);
  for (const foe of touched) say(table, "engaged", who, { foe: mention(foe) });
}

/** The end of a Charge that has brought the token into contact. */
function arrive(table: NecromundaTable, who: Fighter, movement: Movement, target: Fighter, excess: number): Task[] {
  Object.assign(movement, { gone: movement.allowed, charging: false, warned: true });
  if (excess > SLACK) {
    say(table, "chargeShort", who, { target: mention(target), excess: rounded(excess) }, "warn");
    return [];
  }
  followContact(table, who, newContacts(table, who));
  return [contact({ who: who.id, target: target.id, arrived: true })];
}

/** Pays for the inches an action at a time, and then plays what follows from where the token stands. */
const countInches = figureTask(
  "countInches",
  { inches: number(), paid: optional(flag()) },
  (table, who, { inches, paid }): Tasks => {
    const { id, state } = who;
    if (!isInPlay(state)) return [endTurnIfOver({ who: id })];
    if (!paid) endSlowing(table);
    const movement = movementOf(table, who) ?? newMovement();
    const excess = movement.gone + inches - movement.allowed;
    const touched = newContacts(table, who);
    const [target] = touched;
    const again = (total: number) => countInches({ who: id, inches: total, paid: true });
    // An action whose card is still open ends the turn itself.
    const mayEnd = (paid || movement.allowed > 0) && !refusalOf(() => checkFinished(table, who));
    const ending = mayEnd ? [endTurnIfOver({ who: id })] : [];
    if (target && movement.charging) return [...arrive(table, who, movement, target, excess), ...ending];
    const deed = movingActionOf(who);
    // A Retreat that has failed, or been cut short, leaves the close combat as it is.
    if (paid && !movement.allowed && turnOf(state)?.used.includes("retreat")) {
      say(table, "moveBack", who, {}, "warn");
      return ending;
    }
    const isPayable = excess > SLACK && canAfford(who, deed, COSTS[deed]);
    // Paying would ask first.
    if (isPayable || (target && turnOf(state)) || (excess > SLACK && !isCounted(table, who))) endAbsorbing(table, who);
    const charged = target && isCounted(table, who) ? payForCharge(table, who, movement) : null;
    if (charged !== null) return [chargeRoll({ who: id, target: "" }), again(charged + inches)];
    if (isPayable) return [...startMoving(table, who, deed), again(inches)];
    if (excess <= SLACK) movement.gone = Math.round((movement.gone + inches) * 100) / 100;
    if (excess <= SLACK && paid)
      say(table, "hasMoved", who, { gone: rounded(movement.gone), allowed: movement.allowed });
    if (excess > SLACK && isCounted(table, who)) reportExcess(table, who, movement, excess);
    followContact(table, who, touched);
    if (target && movement.moves && isCounted(table, who)) say(table, "noCharge", who, {}, "warn");
    startSlowing(table);
    rallyNearOwner(table, who);
    return ending;
  },
);

/** Whether it is `slowed` goes by where the token started. */
const activateByDrag = figureTask("activateByDrag", { slowed: flag() }, (table, who, { slowed }) => {
  if (actingNow(table) || !mayActivateNext(table, who)) return;
  startActivation(table, who, slowed);
  endAbsorbing(table, who);
  return openingTasks(who.id);
});

function warnOfSanctuaries(table: NecromundaTable, who: Fighter, from: Spot): void {
  for (const held of sanctuariesAgainst(table, who)) {
    const [wasIn, isIn] = [from, who].map((where) => (depthIn(table, where, held) ?? -1) >= 0);
    const data = { name: held.power.name, psyker: mention(held.psyker) };
    if (isIn && !wasIn) say(table, "trespasses", who, data, "warn");
  }
}

export const tokenMoved = dragAction<Necromunda>((table, who, { from, distance }) => {
  const { id, state } = who;
  if (!isInPlay(state)) return;
  const slowed = isSlowed(table, who, from);
  forgetCorrections(table, who);
  if (isCounted(table, who)) warnOfSanctuaries(table, who, from);
  // Shifting round a foe's base is part of the close combat.
  const inches = touchesFoe(table, who) ? 0 : distance;
  const unpaid = inches - Math.max(0, movementLeft(table, who));
  const acting = actingNow(table);
  // A turn that has no actions left ends when the next fighter moves.
  const isBusy = acting && (acting.state.borrowed || acting.state.activation?.actions);
  if (unpaid <= SLACK || isBusy || !mayActivateNext(table, who)) return [countInches({ who: id, inches })];
  const ending = acting ? [endTurn({ who: acting.id })] : [];
  return [...ending, activateByDrag({ who: id, slowed }), countInches({ who: id, inches: unpaid })];
});
