// How an action can end for a character.
import type { Endings, Fate } from "../core";
import { asKnown } from "./as-known";
import type { Character } from "./figure";
import type { Torg } from "./game";
import { policy } from "./policy";
import { isDead, isOut } from "./stats";

const grades = {
  succeeded: "good",
  recovered: "good",
  unhurt: "none",
  unaffected: "none",
  failed: "none",
  affected: "affected",
  shock: "strained",
  outbreak: "strained",
  wounded: "hurt",
  knockedOut: "down",
  dead: "out",
} as const;

const damageOf = ({ wounds, shock, k, o, ko, knockedDown, bleedingSince }: Character) =>
  wounds.value + shock.value + [k, o, ko, knockedDown, bleedingSince !== null].filter(Boolean).length;

function endingOf({ before, after, has, isActor }: Fate<Torg>): keyof typeof grades {
  if (isDead(after) && !isDead(before)) return "dead";
  if (isOut(after) && !isOut(before)) return "knockedOut";
  if (after.wounds.value > before.wounds.value) return "wounded";
  if (after.outbreaks.length > before.outbreaks.length) return "outbreak";
  if (damageOf(after) > damageOf(before)) return "shock";
  if (damageOf(after) < damageOf(before)) return "recovered";
  return (["affected", "failed", "succeeded"] as const).find(has) ?? (isActor ? "unhurt" : "unaffected");
}

export const endings: Endings<Torg, keyof typeof grades> = {
  grades,
  endingOf,
  answer: policy,
  marksOf(event) {
    switch (event.type) {
      case "powerUsed":
        return event.result === "worked" ? [[event.figure, "activates"]] : undefined;
      case "powerTookHold":
        return [[event.figure, "affected"]];
      case "attacked":
        return event.hit ? [[event.target, "hit"]] : undefined;
      case "checked":
        return [[event.figure, event.succeeded ? "succeeded" : "failed"]];
      case "possibilitySpent":
        return event.on === "damage" ? [[event.figure, "buysOff"]] : undefined;
      default:
        return undefined;
    }
  },
  shown: ["activates", "hit", "buysOff"],
  asKnown,
};
