// How an action can end for a figure, and how odds answer the questions on the way.
import { entriesIn, valueAt, type Endings, type Fate, type Mark, type Policy } from "../core";
import { asKnown } from "./known-waits";
import type { Sw, SwTable } from "./game";
import { fuelOf, isBroken, isDead } from "./stats";

const grades = {
  healed: "good",
  worked: "good",
  saved: "good",
  unhurt: "none",
  steady: "none",
  stopped: "none",
  affected: "affected",
  failed: "strained",
  afflicted: "strained",
  astray: "hurt",
  hurt: "hurt",
  broken: "down",
  robot: "down",
  dead: "out",
} as const;
type Ending = keyof typeof grades;

/** The endings that are marks. A figure that has several ends as the first. */
const MARKED: readonly Ending[] = [
  "hurt",
  "afflicted",
  "astray",
  "healed",
  "affected",
  "failed",
  "worked",
  "stopped",
  "steady",
];

function endingOf({ before, after, has, isActor }: Fate<Sw>): Ending {
  if (isDead(after) && !isDead(before)) return "dead";
  if (after.master && after.master.id !== before.master?.id) return "robot";
  if (isBroken(after) && !isBroken(before)) return "broken";
  // A list of targets should compare what a power does to each, and not who saves.
  return MARKED.find(has) ?? (isActor && has("saved") ? "saved" : "unhurt");
}

type Event = SwTable["events"][number];

function markOf(event: Event): Ending | "obeys" | null {
  switch (event.type) {
    case "damaged":
      return "hurt";
    case "restored":
      return "healed";
    case "affected":
      return "affected";
    case "moraleChecked":
      return event.success ? "steady" : null;
    case "powerUsed":
      return event.result === "failed" ? null : event.result;
    case "saveRolled":
      // A power that is paid for may still be stopped.
      if (event.success) return event.purpose === "use" ? null : "saved";
      return event.purpose === "use" || event.purpose === "hold" ? "afflicted" : "failed";
    case "percentileRolled":
      if (event.purpose === "astral") return event.success ? "worked" : "failed";
      if (event.purpose === "suggestion") return event.success ? "obeys" : null;
      return event.success ? null : "astray";
    default:
      return null;
  }
}

function marksOf(event: Event): Mark[] | undefined {
  if (event.type === "attacked") return event.hit ? [[event.target, "hit"]] : undefined;
  const mark = markOf(event);
  return mark && "figure" in event ? [[event.figure, mark]] : undefined;
}

const answer: Policy<Sw> = (table, { stage, memory }, { who }) => {
  if (stage === "resist") return entriesIn(memory).willing ? null : {};
  if (stage === "endure" || stage === "resistCrowd") return {};
  if (stage !== "strikeBack") return undefined;
  return fuelOf(table.figure(who).state) > 1 ? { toEnd: valueAt(memory, "attacker.toEnd") } : null;
};

export const endings: Endings<Sw, Ending> = { grades, endingOf, answer, marksOf, shown: ["hit", "obeys"], asKnown };
