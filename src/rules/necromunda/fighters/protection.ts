// What the armour that a fighter wears does for it, and costs it.
import { isInUse, sum } from "../../core";
import type { Armour } from "../armour";
import type { Fighter } from "../game";
import { statOf } from "../stats";
import type { Stat } from "./characteristics";

export const NO_SAVE = 7;

const worn = (who: Fighter): Armour[] =>
  who.stored.items.some(({ kind }) => kind === "armour")
    ? who.items("armour").flatMap((item) => (isInUse(item) ? item.state : []))
    : [];

interface Threat {
  inFront?: boolean | undefined;
  /** A Blast marker or a template. */
  blast?: boolean | undefined;
}

/** The best of the typed save and those worn, with the best improvement. Null is no save. */
export function saveOf(who: Fighter, { inFront, blast }: Threat = {}): number | null {
  const pieces = worn(who);
  const saves = pieces.flatMap(({ save, frontSave, blastSave }) => [save, inFront && frontSave, blast && blastSave]);
  const best = Math.min(...[who.state.save, ...saves].map((save) => save || NO_SAVE));
  const improved = Math.max(2, best - Math.max(0, ...pieces.map(({ improves }) => improves)));
  return improved < NO_SAVE ? improved : null;
}

export const hasFrontSave = (who: Fighter): boolean => worn(who).some(({ frontSave }) => frontSave);
export const isFireproof = (who: Fighter): boolean => worn(who).some(({ fireproof }) => fireproof);
export const chargePenalty = (who: Fighter): number => sum(worn(who).map((each) => each.chargePenalty));

/** A characteristic as it is tested, under the weight of armour. */
export const statInArmour = (who: Fighter, stat: Stat): number =>
  statOf(who.state, stat) + (stat === "initiative" ? sum(worn(who).map((each) => each.initiativePenalty)) : 0);
