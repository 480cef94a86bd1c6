import type { Chance, Exact, Outcome, Trial } from "../core";
import { asNumber, estimate, NEVER, OUTCOMES, range, recordFrom, sum, Z } from "../core";

/** A chance, and the range that holds the true one 19 times in 20. */
export interface Estimate {
  share: number;
  low: number;
  high: number;
  exact?: Chance;
}

export interface Finding {
  outcomes: Record<Outcome, Estimate>;
  harmed: Estimate;
  rounds: { mean: number; error: number };
  /** None when it is exact. */
  trials: number;
  /** The far tail of an endless roll is left out. */
  isCut?: boolean;
}

function known(exact: Chance = NEVER): Estimate {
  const share = asNumber(exact);
  return { share, low: share, high: share, exact };
}

const eachOutcome = <T>(of: (outcome: Outcome) => T) => recordFrom(OUTCOMES, of);

export function exactFinding({ outcomes, harmed, rounds, isCut }: Exact): Finding {
  return {
    outcomes: eachOutcome((outcome) => known(outcomes[outcome])),
    harmed: known(harmed),
    rounds: { mean: rounds, error: 0 },
    trials: 0,
    ...(isCut && { isCut }),
  };
}

export class Tally {
  trials = 0;
  /** How many trials took each number of rounds. */
  readonly lengths = new Map<number, number>();
  private harmed = 0;
  private readonly outcomes = eachOutcome(() => 0);

  add({ outcome, rounds, harmed }: Trial): void {
    this.trials++;
    this.outcomes[outcome]++;
    if (harmed) this.harmed++;
    this.lengths.set(rounds, (this.lengths.get(rounds) ?? 0) + 1);
  }

  /** Null until there are trials enough to have a spread. */
  finding(): Finding | null {
    const { trials } = this;
    if (trials < 2) return null;
    const total = (of: (rounds: number) => number) =>
      sum([...this.lengths].map(([rounds, count]) => of(rounds) * count));
    const mean = total((rounds) => rounds) / trials;
    const variance = total((rounds) => (rounds - mean) ** 2) / (trials - 1);
    return {
      outcomes: eachOutcome((outcome) => estimate(this.outcomes[outcome], trials)),
      harmed: estimate(this.harmed, trials),
      rounds: { mean, error: Z * Math.sqrt(variance / trials) },
      trials,
    };
  }
}

/** The share of trials by length, in at most `most` equal bands from the shortest to the longest. */
export function lengthsOf({ lengths, trials }: Tally, most: number): { from: number; to: number; share: number }[] {
  if (!trials) return [];
  const [shortest, longest] = [Math.min(...lengths.keys()), Math.max(...lengths.keys())];
  const width = Math.ceil((longest - shortest + 1) / most);
  return range(0, Math.floor((longest - shortest) / width)).map((band) => {
    const from = shortest + band * width;
    const to = Math.min(longest, from + width - 1);
    return { from, to, share: sum(range(from, to).map((rounds) => lengths.get(rounds) ?? 0)) / trials };
  });
}
