// Damage and healing from anything that the system doesn't roll.
import { group, refuse, whole } from "../../core";
import { checkAlive } from "../character/checks";
import { restore, wound } from "../character/scores";
import { action } from "../game";
import { who } from "../lines";
import { testConcentration } from "../powers/concentration";
import { isDead, pointsLost } from "../stats";

const points = group({ points: whole(1, 999) });

export const damage = action(points, function* (table, figure, input) {
  checkAlive(figure);
  yield* wound(table, figure, input.points);
  return testConcentration(figure);
});

export const heal = action(points, (table, figure, input) => {
  if (isDead(figure.state)) table.forbid("sw.refusal.dead", who(figure));
  if (!pointsLost(figure.state, "hitPoints")) refuse("sw.refusal.unhurt", who(figure));
  restore(table, figure, "hitPoints", input.points);
});
