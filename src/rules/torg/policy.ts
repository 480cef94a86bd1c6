// How odds and the lab answer the questions on the way.
import { copyOf, type Policy } from "../core";
import { possibility } from "./checks/check";
import { questionsShape } from "./choices";
import { afterBlow, buyOffs, type Blow } from "./condition/blows";
import { buyOff, hitFields } from "./condition/damage";
import type { Character } from "./figure";
import type { Torg } from "./game";
import { DEATH_WOUNDS, isDead, isOut } from "./stats";

/** Death is worse than a knockout, and that is worse than any wounds. */
function gravityOf(state: Character, blow: Blow): number {
  const after = afterBlow(state, blow);
  return after.wounds.value + DEATH_WOUNDS * (Number(isOut(after)) + Number(isDead(after)));
}

/** The way of buying off a blow that leaves it least grave, unless none is better than taking it. */
function bestBuyOff(state: Character, blow: Blow): { choice: number } | null {
  const whole = gravityOf(state, blow);
  if (whole === state.wounds.value) return null;
  const left = buyOffs(blow).map((each) => gravityOf(state, each));
  const least = Math.min(...left);
  return least < whole ? { choice: left.indexOf(least) } : null;
}

const hitsShape = questionsShape(hitFields);

const answer: Policy<Torg> = (table, { stage, memory }, { who }) => {
  const hit = stage === buyOff.id && copyOf(hitsShape, memory).questions.find((each) => each.who === who);
  return hit ? bestBuyOff(table.figure(who).state, hit.blow) : undefined;
};

/** Every other question gets its default: a target resists, and nobody adds to a roll, counters or maintains. */
export const policy: Policy<Torg> = Object.assign(answer, { passes: [possibility.id] });
