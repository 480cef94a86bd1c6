import { Die } from "dice-pool-calc";
import { asNumber, range } from "../../src/rules/core";
import { manifestOdds } from "../../src/rules/necromunda/odds";
import { Failure } from "../failure";
import type { Measured } from "./measure";
import { race } from "./timing";

const DICE = 12;
const NEEDS = range(36, 47);

// The peer's state is packed into one integer, which its maps hash fastest.
const [SIX, ONE, POINT] = [1, 2, 4];
const [DOUBLE_SIX, DOUBLE_ONE, DOUBLE_ONE_AND_SIX] = [-1, -2, -3];

/** Like ours, it keeps the total only while there is no double. */
function withFace(state: number, face: number): number {
  if (state === DOUBLE_SIX) return state;
  if (state < 0) return face < 6 ? state : state === DOUBLE_ONE ? DOUBLE_ONE_AND_SIX : DOUBLE_SIX;
  if (face === 6 && state & SIX) return DOUBLE_SIX;
  if (face === 1 && state & ONE) return state & SIX ? DOUBLE_ONE_AND_SIX : DOUBLE_ONE;
  return state + face * POINT + (face === 6 ? SIX : face === 1 ? ONE : 0);
}

function theirs(needs: number) {
  let [success, perils] = [0, 0];
  for (const [state, share] of Die.pool(withFace, 0, Die.nd(DICE, 6)).outcomes) {
    if (state < 0) perils += share;
    if (state === DOUBLE_SIX || state >= needs * POINT) success += share;
  }
  return { success, perils };
}

const ours = (needs: number) => manifestOdds({ willpower: 7, difficulty: needs - 7, concentrated: false }, DICE);

/** Each call asks about the next total, so that no answer can be kept. */
function inTurn(work: (needs: number) => unknown): () => unknown {
  let at = 0;
  return () => work(NEEDS[at++ % NEEDS.length] as number);
}

export function measure(): Measured {
  for (const needs of NEEDS) {
    for (const key of ["success", "perils"] as const) {
      const [exact, peer] = [asNumber(ours(needs)[key]), theirs(needs)[key]];
      if (!(Math.abs(exact - peer) < 1e-12))
        throw new Failure(`For ${key} at ${needs} we get ${exact}, and dice-pool-calc ${peer}.`);
    }
  }
  const times = race({ ours: inTurn(ours), theirs: inTurn(theirs) });
  return {
    results: { oddsSpeedup: times.theirs / times.ours },
    details: [`ours ${times.ours.toFixed(1)} µs, dice-pool-calc ${times.theirs.toFixed(0)} µs`],
  };
}
