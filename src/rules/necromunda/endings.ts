// How an action can end for a fighter.
import type { Endings, Fate, Mark } from "../core";
import { asKnown } from "./as-known";
import type { Necromunda, NecromundaTable } from "./game";
import { policy } from "./policy";
import { turnOf } from "./stats";

const grades = {
  passed: "good",
  helped: "good",
  failed: "none",
  unhurt: "none",
  affected: "affected",
  corrupted: "strained",
  perils: "strained",
  hurt: "hurt",
  possessed: "down",
  serious: "down",
  out: "out",
} as const;
export type Ending = keyof typeof grades;

function harmTo({ before, after }: Fate<Necromunda>): Ending | undefined {
  const hasBecome = (status: typeof after.status) => after.status === status && before.status !== status;
  if (hasBecome("outOfAction")) return "out";
  if (hasBecome("seriouslyInjured")) return "serious";
  if (after.possessed && !before.possessed) return "possessed";
  return after.wounds.value < before.wounds.value || after.fleshWounds > before.fleshWounds ? "hurt" : undefined;
}

/** What its own choice has cost a fighter, or else how the test went that it chose to take. */
function ownResult({ before, after, has, end }: Fate<Necromunda>): Ending | undefined {
  if (has("perils")) return "perils";
  if (after.corruption > before.corruption) return "corrupted";
  if (has("reloaded") || has("empty")) return has("reloaded") ? "passed" : "failed";
  const isTestForced =
    has("shaken") || end.marks.some(([, mark]) => mark === "works") || (turnOf(before)?.sanityTest && !turnOf(after));
  if (isTestForced || !(has("passed") || has("failed"))) return undefined;
  return has("passed") ? "passed" : "failed";
}

function effectOn({ isActor, before, after, has }: Fate<Necromunda>): Ending {
  if (has("affected") || (after.blaze && !before.blaze) || (has("outOfAmmo") && !isActor)) return "affected";
  return has("helped") ? "helped" : "unhurt";
}

function marksOf(event: NecromundaTable["events"][number]): Mark[] | undefined {
  switch (event.type) {
    case "attacked":
      return event.hit ? [[event.target, "hit"]] : undefined;
    case "powerUsed":
      return event.result === "worked" ? [[event.figure, "works"]] : undefined;
    case "powerLanded":
      return [[event.target, event.helps ? "helped" : "affected"]];
    case "disruptRolled":
      return event.disrupted ? [[event.figure, "disrupts"]] : undefined;
    case "perilSuffered":
      return [[event.figure, "perils"]];
    case "tested":
      return [[event.figure, event.passed ? "passed" : "failed"]];
    case "shaken":
      return [[event.figure, "shaken"]];
    case "ammoChecked":
      if (event.reloading) return [[event.figure, event.passed ? "reloaded" : "empty"]];
      return event.passed ? undefined : [[event.figure, "outOfAmmo"]];
    default:
      return undefined;
  }
}

export const endings: Endings<Necromunda, Ending> = {
  grades,
  endingOf: (fate) => harmTo(fate) ?? (fate.isActor ? ownResult(fate) : undefined) ?? effectOn(fate),
  answer: policy,
  marksOf,
  shown: ["works", "hit", "disrupts", "perils", "outOfAmmo"],
  asKnown,
};
