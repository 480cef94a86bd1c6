// How odds and the lab answer the questions on the way.
import { copyOf, type Policy } from "../core";
import { possibility } from "./checks/check";
import { questionsShape } from "./choices";
import { neededBuyOff } from "./condition/blows";
import { buyOff, hitFields } from "./condition/hits";
import type { Torg } from "./game";

const hitsShape = questionsShape(hitFields);

const answer: Policy<Torg> = (table, { stage, memory }, { who }) => {
  const hit = stage === buyOff.id && copyOf(hitsShape, memory).questions.find((each) => each.who === who);
  if (!hit) return undefined;
  const choice = neededBuyOff(table.figure(who).state, hit.blow);
  return choice === null ? null : { choice };
};

/** Every other question gets its default: a target resists, and nobody adds to a roll, counters or maintains. */
export const policy: Policy<Torg> = Object.assign(answer, { passes: [possibility.id] });
