import { mention } from "../../core";
import type { TftFigure, TftTable } from "../game";
import { areFriends, isDown } from "../stats";
import { participantInTurn } from "../turn/participants";

/** The fight is over once no enemy stands, even if the GM has yet to end the encounter. */
function isFighting(table: TftTable, figure: TftFigure): boolean {
  if (!participantInTurn(table, figure.id)) return false;
  const foes = table.inPlay((state) => !isDown(state) && !areFriends(figure.state, state));
  return table.seen(foes).some((foe) => foe !== figure);
}

/** For what only an awake figure does, and only between fights. */
export function checkBetweenFights(table: TftTable, figure: TftFigure): void {
  const who = mention(figure);
  if (isDown(figure.state)) table.forbid("tft.refusal.down", { who });
  if (isFighting(table, figure)) table.forbid("tft.refusal.fighting", { who });
}
