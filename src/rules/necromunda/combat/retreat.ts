// A Retreat: the fighter's Initiative test, each foe's for its Reaction attacks, and then the move.
import { baseOf, flag, mention, text, type Task } from "../../core";
import { rollTask } from "../dice/rerolls";
import { test } from "../dice/tests";
import { disengage, foesOf } from "../fighters/engagement";
import { addMovement } from "../fighters/movement";
import { figureTask, type Fighter } from "../game";
import { phraseOf, say } from "../lines";
import { isProne, isUp } from "../stats";
import { canStrikeBack, reaction } from "./melee";

const getAway = rollTask("getAway", {}, (table, who) => {
  if (!isUp(who.state) || isProne(who.state)) return;
  return {
    label: phraseOf("roll.retreat"),
    ownAction: true,
    alike: { face: (face) => (baseOf(table, who) ? face : 0) },
    worth: ([face = 0]) => face,
    apply([inches = 0]) {
      disengage(table, who);
      say(table, "retreat", who, { inches });
      addMovement(table, who, inches);
    },
  };
});

const partingBlow = figureTask("partingBlow", { target: text(), failed: flag() }, (_, foe, { target, failed }) =>
  failed ? [] : [reaction({ who: foe.id, target })],
);

const tryToStrike = figureTask("tryToStrike", { target: text() }, (table, foe, data) => {
  const target = table.find(data.target);
  if (!target || !canStrikeBack(foe, target)) return;
  say(table, "triesToStrike", foe, { target: mention(target) }, "quiet");
  const next = partingBlow.pending<"failed">({ who: foe.id, target: target.id });
  return [test({ who: foe.id, stat: "initiative", passOrFail: true, rival: target.id, next })];
});

const breakOff = figureTask("breakOff", { failed: flag() }, (table, who, { failed }) => {
  if (failed) return say(table, "held", who, {}, "bad");
  return [...foesOf(table, who).map(({ id }) => tryToStrike({ who: id, target: who.id })), getAway({ who: who.id })];
});

export const retreat = ({ id: who }: Fighter): Task =>
  test({ who, stat: "initiative", passOrFail: true, next: breakOff.pending<"failed">({ who }) });
