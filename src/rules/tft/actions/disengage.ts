import { areTouching, baseOf, mention, nothing, refuse } from "../../core";
import { action, type TftFigure, type TftTable } from "../game";
import { countOutsideDamage } from "../harm/edits";
import { standingEnemies } from "../map/engagement";
import { hexAwayFrom, stepTo } from "../map/stepping";
import { beginAction } from "../turn/acting";
import { markDone, type Participant } from "../turn/participants";

/** Those whom a figure could step away from. Null if it has no token, and so may always say that it does. */
export const enemiesBeside = (table: TftTable, figure: TftFigure): TftFigure[] | null =>
  baseOf(table, figure)
    ? table.seen(standingEnemies(table, figure)).filter((enemy) => areTouching(table, figure, enemy))
    : null;

export function markDisengaged(table: TftTable, participant: Participant): void {
  markDone(participant);
  Object.assign(participant.seat, { disengaged: true, stepped: true });
  table.say("tft.turn.disengages", { who: mention(participant.figure) });
}

/** A step of one hex, at the figure's moment, as its action. */
export const disengage = action(
  nothing,
  (table, figure) => {
    const who = mention(figure);
    countOutsideDamage(table);
    const participant = beginAction(table, figure) ?? refuse("tft.refusal.noEncounter");
    if (figure.state.fallen) table.forbid("tft.refusal.fallen", { who });
    if (participant.seat.ran) table.forbid("tft.refusal.ranToAct", { who });
    const enemies = enemiesBeside(table, figure);
    const hex = enemies && hexAwayFrom(table, figure, enemies);
    if (hex) stepTo(table, figure, hex);
    else if (enemies) table.forbid(enemies.length ? "tft.refusal.noRoom" : "tft.refusal.notEngaged", { who });
    markDisengaged(table, participant);
  },
  { unnoticed: true, audience: "everyone" },
);
