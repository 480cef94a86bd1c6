// Damage and healing from anything that the system doesn't roll.
import { group, refuse, whole, type Task } from "../../core";
import { checkAlive, forbidDead } from "../character/checks";
import { restore, wound } from "../character/scores";
import { action, type SwFigure, type SwTable } from "../game";
import { who } from "../lines";
import { testConcentration } from "../powers/concentration";
import { pointsLost } from "../stats";
import { testMorale } from "./morale";

/** What follows once an action has done its harm to these figures. */
export const afterWounds = (table: SwTable, ...figures: SwFigure[]): Task[] =>
  figures.length ? [...testMorale(table), ...testConcentration(...figures)] : [];

const points = group({ points: whole(1, 999) });

export const damage = action(
  points,
  function* (table, figure, input) {
    checkAlive(figure);
    yield* wound(table, figure, input.points);
    return afterWounds(table, figure);
  },
  { anytime: true },
);

export const heal = action(
  points,
  (table, figure, input) => {
    forbidDead(table, figure);
    if (!pointsLost(figure.state, "hitPoints")) refuse("sw.refusal.unhurt", who(figure));
    restore(table, figure, "hitPoints", input.points);
  },
  { anytime: true },
);
