import { addWays, roll, type Phrase, type Rolling, type RollKind, type Rolls } from "../../core";
import type { PowerProfile } from "../items";
import { rollsOf, waysToHit } from "../ways";
import { successesOf } from "./rolls";

export interface Contestant {
  mastery: number;
  /** An Ork's extra mastery dice. They are rolled, and don't raise the face that the other side needs. */
  orkDice?: number | undefined;
  /** The surviving stands of Grey Knights who are purging a daemon; otherwise 0. */
  stands?: number;
}

export type Winner = "first" | "second" | "draw";

export interface Contest {
  first: number;
  second: number;
  winner: Winner;
  /** Grey Knights' only. */
  standsLost: number;
}

/** Purge Daemon, whatever it is called: the contest in which Grey Knights count their stands. */
export const isPurgeDaemon = ({ effect, targets }: PowerProfile): boolean =>
  effect === "contest" && targets === "daemon";

export const contestLevel = ({ mastery }: Contestant): number => Math.max(1, mastery);
export const masteryDice = (side: Contestant): number => contestLevel(side) + (side.orkDice ?? 0);
export const contestDice = (side: Contestant): number => masteryDice(side) + (side.stands ?? 0);

/** Judges a contest by each side's successes. */
export function judgeContest(first: number, second: number, stands = 0): Contest {
  const winner = first === second ? "draw" : first > second ? "first" : "second";
  return { first, second, winner, standsLost: Math.min(stands, Math.max(0, second - first)) };
}

const showing = (dice: number, successes: number): number[] => Array<number>(dice).fill(1).fill(6, 0, successes);

/** Both sides' dice, once for each way that a contest can be judged. Two Orks' pools pair up in hundreds of ways. */
export function contestRolls(first: Contestant, second: Contestant): Rolls {
  const [ownDice, theirDice] = [contestDice(first), masteryDice(second)];
  const theirs = waysToHit(theirDice, 7 - contestLevel(first));
  const kinds = new Map<string | number, RollKind>();
  waysToHit(ownDice, 7 - contestLevel(second)).forEach((ownWays, own) => {
    theirs.forEach((otherWays, other) => {
      const { winner, standsLost } = judgeContest(own, other, first.stands);
      const ways = ownWays * otherWays;
      const faces = () => [...showing(ownDice, own), ...showing(theirDice, other)];
      if (ways) addWays(kinds, standsLost || winner, ways, faces);
    });
  });
  return { rolls: [...kinds.values()], outOf: rollsOf(ownDice + theirDice) };
}

export function* rollContest(first: Contestant, second: Contestant, labels: Phrase[] = []): Rolling<Contest> {
  const alike = { closedForm: () => contestRolls(first, second) };
  const own = successesOf(yield* roll(contestDice(first), 6, labels[0], alike), contestLevel(second));
  const theirs = successesOf(yield* roll(masteryDice(second), 6, labels[1]), contestLevel(first));
  return judgeContest(own, theirs, first.stands);
}
