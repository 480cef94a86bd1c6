import { baseOf, byTotal, flag, oneOf, optional, sum } from "../../core";
import { rollTask } from "../dice/rerolls";
import { freeMovement, grantMovement } from "../fighters/movement";
import { ownerOf } from "../fighters/pets";
import { figureTask, type Fighter, type NecromundaTable } from "../game";
import { phraseOf, say } from "../lines";
import { isInAction, isProne, statOf } from "../stats";

function runUpTo(table: NecromundaTable, who: Fighter, line: string, inches: number, uncounted = false): void {
  say(table, `runs.${line}`, who, { inches });
  if (uncounted) freeMovement(table, who);
  else grantMovement(table, who, inches);
}

/** The card gives the distance, but the drag isn't held to it. */
const counting = { uncounted: optional(flag()) };

export const run = rollTask(
  "run",
  { why: oneOf(["flames", "cover", "owner"], "necromunda.say.runs"), ...counting },
  (table, who, { why, uncounted }) => ({
    count: 2,
    label: phraseOf("roll.run"),
    alike: byTotal((total) => (baseOf(table, who) && !uncounted ? total : null)),
    worth: (faces) => (why === "flames" ? 0 : sum(faces)),
    apply: (faces) => runUpTo(table, who, why, sum(faces), uncounted),
  }),
);

/** What a Broken fighter does, unless held in close combat. */
export const runForCover = figureTask("runForCover", counting, (table, who, { uncounted }) => {
  const { state } = who;
  if (!isInAction(state) || state.status === "engaged") return;
  if (isProne(state)) return runUpTo(table, who, "crawls", statOf(state, "movement") / 2);
  return [run({ who: who.id, why: ownerOf(table, who) ? "owner" : "cover", uncounted })];
});
