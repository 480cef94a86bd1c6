// How an action can end for a unit, and how odds answer the dispels on the way.
import type { Endings, Fate, Policy } from "../core";
import type { NetEpic } from "./game";
import { rolledAsKnown } from "./powers/as-known";
import type { RolledPower } from "./powers/casting";
import { diceToStop } from "./powers/dispel-odds";
import { isDestroyed, unusedDice } from "./stats";

const grades = {
  aided: "good",
  unaffected: "none",
  affected: "affected",
  backlash: "strained",
  losesStands: "hurt",
  destroyed: "out",
} as const;

function endingOf({ before, after, has }: Fate<NetEpic>): keyof typeof grades {
  if (after.stands.value < before.stands.value) return isDestroyed(after) ? "destroyed" : "losesStands";
  return (["backlash", "affected", "aided"] as const).find(has) ?? "unaffected";
}

const answer: Policy<NetEpic> = (table, { stage, memory }, { who }) => {
  if (stage !== "dispel") return undefined;
  const unit = table.figure(who);
  // A guess gives every unit stands, but all know which have been scored as destroyed.
  if (unit.state.scored) return null;
  return { dice: Math.min(unusedDice(unit), diceToStop(memory as RolledPower)) };
};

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
  shown: ["worked", "stopped"],
  asKnown(wait, known, viewer) {
    wait.offers = wait.offers.filter(({ who }) => viewer.knows(who));
    if (wait.stage !== "dispel") return;
    wait.memory = rolledAsKnown(wait.memory as RolledPower, known, viewer);
    // No card or sheet says where the later powers are aimed until they are rolled.
    wait.tasks = [];
  },
};
