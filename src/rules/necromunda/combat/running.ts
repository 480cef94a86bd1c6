import { baseOf, byTotal, oneOf, sum } from "../../core";
import { rollTask } from "../dice/rerolls";
import { grantMovement } from "../fighters/movement";
import { figureTask, type Fighter, type NecromundaTable } from "../game";
import { phraseOf, say } from "../lines";
import { findEffect, isInAction, isProne, statOf } from "../stats";

function runUpTo(table: NecromundaTable, who: Fighter, line: string, inches: number): void {
  say(table, `runs.${line}`, who, { inches });
  grantMovement(table, who, inches);
}

export const run = rollTask(
  "run",
  { why: oneOf(["flames", "cover", "owner"], "necromunda.say.runs") },
  (table, who, { why }) => ({
    count: 2,
    label: phraseOf("roll.run"),
    alike: byTotal((total) => (baseOf(table, who) ? total : null)),
    worth: (faces) => (why === "flames" ? 0 : sum(faces)),
    apply: (faces) => runUpTo(table, who, why, sum(faces)),
  }),
);

/** What a Broken fighter does, unless held in close combat. */
export const runForCover = figureTask("runForCover", {}, (table, who) => {
  const { state } = who;
  if (!isInAction(state) || state.status === "engaged") return;
  if (isProne(state)) return runUpTo(table, who, "crawls", statOf(state, "movement") / 2);
  return [run({ who: who.id, why: findEffect(state, "pet") ? "owner" : "cover" })];
});
