import { group, initialOf, whole, type GameEvent, type Guessing, type Sightings, type Value } from "../core";
import { masteryShape, MOST_STANDS, powerPointsShape, saveShape } from "./figure";
import type { NetEpic, NetEpicTable } from "./game";
import { areaOf, gearShape, type PowerProfile } from "./items";
import { caughtBy } from "./powers/areas";
import type { AimedPower } from "./powers/dispel-range";
import { dicePerTurn, isDestroyed, POINTS_PER_DIE } from "./stats";

/** Mastery matters only for a unit that casts, dispels or is drawn into a contest, and that is likely to have some. */
export const LIKELY_MASTERY = 2;
const LIKELY_STANDS = 5;

const shape = group({
  mastery: { ...masteryShape, initial: LIKELY_MASTERY },
  orkDice: whole(0, powerPointsShape.max / POINTS_PER_DIE),
  dispelDice: whole(0, 20),
  stands: whole(1, MOST_STANDS, LIKELY_STANDS),
  save: { ...saveShape, initial: "none" as const },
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
  apply(figure, { mastery, orkDice, dispelDice, stands, save }) {
    const { state } = figure;
    state.mastery = mastery;
    state.save = save;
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
function guessedAtTarget({ effect, targets }: PowerProfile): string[] {
  if (effect === "contest") return ["mastery", "orkDice"];
  return [...(targets === "psyker" ? ["mastery"] : []), ...(effect === "stands" ? ["stands"] : [])];
}

/** The units that a power may fall on, and the parts of a guess at each that decide how it ends. */
export function guessesFor(known: NetEpicTable, aimed: AimedPower): { units: string[]; paths: string[] } {
  const { power, target, area } = aimed.casting;
  const paths = guessedAtTarget(power);
  if (!area) return { units: target ? [target.who] : [], paths };
  // One that is guessed to be no psyker stays listed, so that the guess can be changed back.
  const anyKind = { ...aimed, casting: { ...aimed.casting, power: { ...power, targets: "any" as const } } };
  const units = caughtBy(known, anyKind).map(({ id }) => id);
  return { units, paths: areaOf(power)?.wounds ? [...paths, "stands", "save"] : paths };
}
