// How an action can end for a fighter, and how odds answer the questions on the way.
import type { Endings, Fate } from "../core";
import type { Necromunda } from "./game";

const grades = {
  unhurt: "none",
  perils: "strained",
  hurt: "hurt",
  serious: "down",
  out: "out",
} as const;

function endingOf({ before, after, has }: Fate<Necromunda>): keyof typeof grades {
  const hasBecome = (status: typeof after.status) => after.status === status && before.status !== status;
  if (hasBecome("outOfAction")) return "out";
  if (hasBecome("seriouslyInjured")) return "serious";
  if (after.wounds.value < before.wounds.value || after.fleshWounds > before.fleshWounds) return "hurt";
  return has("perils") ? "perils" : "unhurt";
}

export const endings: Endings<Necromunda, keyof typeof grades> = {
  grades,
  endingOf,
  answer: () => undefined,
  marksOf(event) {
    if (event.type === "perilSuffered") return [[event.figure, "perils"]];
    return event.type === "attacked" && event.hit ? [[event.target, "hit"]] : undefined;
  },
  shown: ["hit"],
  asKnown() {},
};
