import { byTotal, oneOf, sum } from "../../core";
import { rollTask } from "../dice/rerolls";
import { figureTask } from "../game";
import { phraseOf, say } from "../lines";
import { isInAction, isProne, statOf } from "../stats";

export const run = rollTask(
  "run",
  { why: oneOf(["flames", "cover"], "necromunda.say.runs") },
  (table, who, { why }) => ({
    count: 2,
    label: phraseOf("roll.run"),
    alike: byTotal(() => null),
    worth: (faces) => (why === "cover" ? sum(faces) : 0),
    apply: (faces) => say(table, `runs.${why}`, who, { inches: sum(faces) }),
  }),
);

/** What a Broken fighter does, unless held in close combat. */
export const runForCover = figureTask("runForCover", {}, (table, who) => {
  const { state } = who;
  if (!isInAction(state) || state.status === "engaged") return;
  if (isProne(state)) return say(table, "runs.crawls", who, { inches: statOf(state, "movement") / 2 });
  return [run({ who: who.id, why: "cover" })];
});
