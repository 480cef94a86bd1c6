// How an action can end for a figure, and how odds answer the questions on the way.
import type { Endings, Fate, Mark, Viewer, Wait } from "../core";
import { copyOf } from "../core";
import { halfFought, resist } from "./actions/contests";
import { bestDice } from "./advice";
import type { State } from "./figure";
import type { Tft, TftTable } from "./game";
import { battle } from "./slot/stages";
import { isDead, isDown, willOf, willStat } from "./stats";

const grades = {
  success: "good",
  made: "good",
  unhurt: "none",
  tie: "none",
  missed: "none",
  failure: "affected",
  beaten: "affected",
  affected: "affected",
  empty: "strained",
  fumbled: "strained",
  hurt: "hurt",
  fallen: "down",
  unconscious: "down",
  dead: "out",
} as const;
type Ending = keyof typeof grades;

function harmOf({ before, after, has }: Fate<Tft>): Ending | null {
  const hasBecome = (isSo: (state: State) => boolean) => isSo(after) && !isSo(before);
  if (hasBecome(isDead)) return "dead";
  if (hasBecome(isDown)) return "unconscious";
  if (hasBecome(({ fallen }) => fallen)) return "fallen";
  if (after.st.value < before.st.value) return "hurt";
  if (!has("beaten")) return null;
  // A battle outside the cards does nothing by itself.
  return has("hit") ? "affected" : "beaten";
}

/** Each is a mark too. */
const RESULTS = ["made", "missed", "fumbled", "success", "tie", "failure"] as const;

function resultOf({ before, after, has }: Fate<Tft>): Ending {
  if (before.pool.value && !after.pool.value) return "empty";
  // A mode's battles show in how its victims end, and one that is lost costs nothing more.
  return (!has("usedMode") && RESULTS.find(has)) || "unhurt";
}

function marksOf(event: TftTable["events"][number]): Mark[] | undefined {
  switch (event.type) {
    case "attacked":
      return event.hit ? [[event.target, "hit"]] : undefined;
    case "willsFought": {
      const { figure, target, outcome } = event;
      const result: Mark = [figure, outcome];
      return target && outcome === "success" ? [result, [target, "beaten"]] : [result];
    }
    case "attributeRolled":
      return [[event.figure, event.made ? "made" : "missed"]];
    case "powerUsed":
      return [[event.figure, "usedMode"]];
    case "fumbled":
    case "brainDamaged":
      return [[event.figure, event.type]];
    default:
      return undefined;
  }
}

/** A slot's card stores only its turn. A battle outside the cards stores both scores. */
function asKnown(wait: Wait, known: TftTable, viewer: Viewer): void {
  wait.offers = wait.offers.filter(({ who }) => !known.find(who) || viewer.knows(who));
  if (wait.stage !== resist.id) return;
  const memory = copyOf(halfFought, wait.memory);
  const { attacker, attack, defender, stat } = memory;
  const scoreOf = (id: string, stored: number) => {
    const figure = known.find(id);
    if (viewer.observes(id)) return stored;
    return figure ? willOf(figure.state, stat === willStat(true)) : 0;
  };
  attack.attribute = scoreOf(attacker.id, attack.attribute);
  if (defender) memory.will = scoreOf(defender.id, memory.will);
  wait.memory = memory;
}

export const endings: Endings<Tft, Ending> = {
  grades,
  endingOf: (fate) => harmOf(fate) ?? (fate.isActor ? resultOf(fate) : "unhurt"),
  answer: (table, { stage }, { who }) => (stage === battle.id ? { x: bestDice(table, who) } : undefined),
  marksOf,
  shown: ["hit", "brainDamaged"],
  asKnown,
};
