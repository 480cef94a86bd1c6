// Finishing off a Seriously Injured enemy, and what else the winner of a fight may do.
import { figureInPlay, isWithin, mention, nothing, number, optional, text } from "../../core";
import { recordTakeOut } from "../campaign/take-outs";
import { takeOut } from "../fighters/conditions";
import { addMovement } from "../fighters/movement";
import { areFriends } from "../fighters/sides";
import { figureStage, figureTask, type Fighter, type NecromundaTable } from "../game";
import { groundAbout, phraseAbout, phraseOf, say } from "../lines";
import { standing } from "../standing";
import { isDown, isInPlay } from "../stats";

export const COUP_RANGE = 1;
const MOVE_AFTER_FIGHT = 2;

const isUnengaged = ({ state }: Fighter) => state.status === "active" && isInPlay(state);

export const coupTargets = (table: NecromundaTable, who: Fighter): Fighter[] =>
  table.inPlay(({ status }) => status === "seriouslyInjured").filter((other) => !areFriends(table, who, other));

/** One that players see, and that isn't measured to be out of reach. */
export const victimInReach = (table: NecromundaTable, who: Fighter): Fighter | undefined =>
  table.seen(coupTargets(table, who)).find((each) => isWithin(table, who, each, COUP_RANGE) !== false);

export function finishOff(table: NecromundaTable, who: Fighter, target: Fighter): void {
  say(table, "coup", who, { target: mention(target) });
  table.report({ type: "attacked", figure: who.id, target: target.id, hit: true });
  takeOut(table, target);
  recordTakeOut(table, target, who.id);
}

function moveOn(table: NecromundaTable, who: Fighter): void {
  if (!isUnengaged(who)) return;
  say(table, "movesOn", who, { inches: MOVE_AFTER_FIGHT }, "quiet");
  addMovement(table, who, MOVE_AFTER_FIGHT);
}

export const coup = figureStage(
  "coup",
  { target: text() },
  {
    input: nothing,
    lasts: "action",
    offers(table, who, data) {
      const target = table.find(data.target);
      if (target?.state.status !== "seriouslyInjured") return [];
      return [
        {
          who: who.id,
          prompt: phraseAbout("ask.coup", who, { target: mention(target) }),
          choices: [{ label: phraseOf("deed.coupDeGrace"), input: {} }],
          pass: phraseOf("ask.moveOn", { inches: MOVE_AFTER_FIGHT }),
          standing: [...standing("alwaysCoup", true, {}), ...standing("neverCoup")],
        },
      ];
    },
    restsOn: (table, who, { target }) => [
      figureInPlay(table, target),
      groundAbout(isUnengaged(who) && table.find(target)?.state.status === "seriouslyInjured", "noCoup", who),
    ],
    answer: (table, who, { target }) => finishOff(table, who, table.figure(target)),
    otherwise: moveOn,
  },
);

export const afterFight = figureTask(
  "afterFight",
  { target: text(), gap: optional(number()) },
  (table, who, { target, gap = 0 }) => {
    const foe = table.find(target);
    if (!foe || !isDown(foe.state) || !isUnengaged(who)) return;
    return gap > COUP_RANGE ? moveOn(table, who) : [coup({ who: who.id, target })];
  },
);
