import { areTouching, baseOf, type Where } from "../../core";
import type { TftFigure, TftTable } from "../game";
import { isArmed } from "../gear/weapons";
import { areFriends, isProne } from "../stats";
import { arcOf } from "./facing";

/** Those who could engage a figure: its enemies in the encounter who are on their feet. None if it has no token. */
export const standingEnemies = (table: TftTable, figure: TftFigure): TftFigure[] =>
  table.encounter && baseOf(table, figure)
    ? table.inPlay((state) => !isProne(state) && !areFriends(state, figure.state)).filter((other) => other !== figure)
    : [];

/** Whether a figure is armed and has something in one of its front hexes, with no wall between. */
export const engages = (table: TftTable, figure: TftFigure, other: Where): boolean =>
  areTouching(table, figure, other) === true && arcOf(table, figure, other) === "front" && isArmed(figure);

export const engagersOf = (table: TftTable, figure: TftFigure): TftFigure[] =>
  standingEnemies(table, figure).filter((enemy) => engages(table, enemy, figure));
