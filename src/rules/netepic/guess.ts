import { group, initialOf, whole, type GameEvent, type Guessing, type Sightings, type Value } from "../core";
import { masteryShape, MOST_STANDS, powerPointsShape } from "./figure";
import type { NetEpic } from "./game";
import { gearShape, type PowerProfile } from "./items";
import { dicePerTurn, isDestroyed, POINTS_PER_DIE } from "./stats";

/** Mastery matters only for a unit that casts, dispels or is drawn into a contest, and that is likely to have some. */
export const LIKELY_MASTERY = 2;
const LIKELY_STANDS = 5;

const shape = group({
  mastery: { ...masteryShape, initial: LIKELY_MASTERY },
  orkDice: whole(0, powerPointsShape.max / POINTS_PER_DIE),
  dispelDice: whole(0, 20),
  stands: whole(1, MOST_STANDS, LIKELY_STANDS),
});

/** Only a psyker is asked to dispel. */
const showsMastery = (id: string, event: GameEvent): boolean =>
  ["dispelRolled", "passed"].includes(event.type) && "figure" in event && event.figure === id;

export function hasShownMastery(id: string, seenIn: Sightings): boolean {
  for (const { actor, events } of seenIn("activate")) {
    if (actor === id || events.some((event) => showsMastery(id, event))) return true;
  }
  return false;
}

export const guess: Guessing<NetEpic, Value<typeof shape>> = {
  shape,
  labels: "netepic.guess",
  // Most units are detachments that can't dispel, and most psykers stand alone.
  firstGuess: (id, seenIn) => (hasShownMastery(id, seenIn) ? { dispelDice: LIKELY_MASTERY, stands: 1 } : {}),
  apply(figure, { mastery, orkDice, dispelDice, stands }) {
    const { state } = figure;
    state.mastery = mastery;
    if (orkDice) state.race = "ork";
    state.powerPoints = orkDice * POINTS_PER_DIE;
    Object.assign(state.stands, { value: stands, max: stands });
    const bonusDice = dispelDice - mastery - orkDice;
    if (bonusDice > 0) {
      figure.addItem({ id: "gear", name: "", kind: "gear", state: { ...initialOf(gearShape), bonusDice } });
    }
    const max = dicePerTurn(state, figure.allItems);
    Object.assign(state.dice, { value: Math.min(dispelDice, max), max });
  },
  showPublic(known, real) {
    if (isDestroyed(real.state)) known.state.stands.value = 0;
  },
};

/** The parts of a guess at a power's target that decide how the power ends. */
export function guessedAtTarget({ effect, targets }: PowerProfile): string[] {
  if (effect === "contest") return ["mastery", "orkDice"];
  return [...(targets === "psyker" ? ["mastery"] : []), ...(effect === "stands" ? ["stands"] : [])];
}
