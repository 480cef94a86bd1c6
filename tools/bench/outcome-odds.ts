import { asFraction, NEVER } from "../../src/rules/core";
import { shotOdds } from "../answer/necromunda-shot";
import { Failure } from "../failure";
import type { Measured } from "./measure";
import { race } from "./timing";

const BURST = {
  ...{ ballisticSkill: 3, strength: 5, ap: 0, damage: 1, rapidFire: 3, shock: true },
  ...{ toughness: 4, wounds: 3, save: 5 },
};
/** By hand: a miss, or k hits that each fail to wound or are saved. On a 6 they wound with no roll. */
const UNHURT = (() => {
  const noneGetsThrough = (fails: number) => ((3 * fails + 2 * fails ** 2 + fails ** 3) / 6) ** 3;
  return 2 / 6 + (3 / 6) * noneGetsThrough(1 - (4 / 6) * (4 / 6)) + (1 / 6) * noneGetsThrough(2 / 6);
})();

/** Each call builds its own sandbox and works everything out afresh. */
export function measure(): Measured {
  const start = performance.now();
  const unhurt = shotOdds(BURST).get("unhurt") ?? NEVER;
  const first = performance.now() - start;
  if (!(Math.abs(unhurt.valueOf() - UNHURT) < 1e-12))
    throw new Failure(`The burst leaves its target unhurt ${asFraction(unhurt)} of the time, and not ${UNHURT}.`);
  const { usual, heavy } = race({
    usual: () => shotOdds(BURST),
    heavy: () => shotOdds({ ...BURST, damage: 3, rapidFire: 6, toughness: 6, wounds: 6 }),
  });
  return {
    results: { outcomeOddsMs: usual / 1000 },
    details: [
      `the first call of a process, with no code compiled yet: ${first.toFixed(1)} ms`,
      `Rapid Fire 6 and Damage 3 at Toughness 6 and 6 Wounds: ${(heavy / 1000).toFixed(1)} ms`,
    ],
  };
}
