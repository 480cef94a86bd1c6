// How an action can end for a unit, and how odds answer the dispels on the way.
import type { Endings, Fate, Policy } from "../core";
import type { NetEpic } from "./game";
import { rolledAsKnown } from "./powers/as-known";
import type { RolledPower } from "./powers/casting";
import { diceToStop } from "./powers/dispel-odds";
import { isDestroyed, unusedDice } from "./stats";

const grades = {
  dispels: "good",
  aided: "good",
  unaffected: "none",
  affected: "affected",
  backlash: "strained",
  losesStands: "hurt",
  destroyed: "out",
} as const;

function endingOf({ id, isActor, before, after, has, end }: Fate<NetEpic>): keyof typeof grades {
  if (after.stands.value < before.stands.value) return isDestroyed(after) ? "destroyed" : "losesStands";
  if (isActor && end.marks.some(([caster, mark]) => mark === "stopped" && caster !== id)) return "dispels";
  // A psyker who aids himself must compare fairly with a friend, so the backlash that this hides is also a mark.
  return (["affected", "aided", "backlash"] as const).find(has) ?? "unaffected";
}

const answer: Policy<NetEpic> = (table, { stage, memory }, { who }) =>
  stage === "dispel" ? { dice: Math.min(unusedDice(table.figure(who)), diceToStop(memory as RolledPower)) } : undefined;

export const endings: Endings<NetEpic, keyof typeof grades> = {
  grades,
  endingOf,
  answer,
  marksOf(event) {
    switch (event.type) {
      case "powerUsed":
        return event.result === "failed" ? undefined : [[event.figure, event.result]];
      case "powerLanded":
        return [[event.target, event.friendly ? "aided" : "affected"]];
      case "contestRolled":
        if (event.winner === "draw") return undefined;
        return [[event.winner === "first" ? event.target : event.figure, "affected"]];
      case "backlashSuffered":
        return [[event.figure, "backlash"]];
      default:
        return undefined;
    }
  },
  shown: ["worked", "stopped", "backlash"],
  asKnown(wait, known, viewer) {
    wait.offers = wait.offers.filter(({ who }) => viewer.knows(who));
    if (wait.stage !== "dispel") return;
    wait.memory = rolledAsKnown(wait.memory as RolledPower, known, viewer);
    // No card or sheet says where the later powers are aimed until they are rolled.
    wait.tasks = [];
  },
};
