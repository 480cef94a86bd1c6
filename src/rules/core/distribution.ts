const gcd = (a: bigint, b: bigint): bigint => (b ? gcd(b, a % b) : a);

/** The ways that each of some things can come about. Nothing is reduced, since that is the slow part of a fraction. */
export class Distribution<T> {
  readonly ways = new Map<T, bigint>();
  outOf = 1n;

  static certain<T>(thing: T): Distribution<T> {
    const certain = new Distribution<T>();
    certain.ways.set(thing, 1n);
    return certain;
  }

  /** Adds all of `part`, which is reached `ways` times in `outOf`. */
  add(part: Distribution<T>, ways: bigint, outOf: bigint): void {
    const denominator = outOf * part.outOf;
    if (this.outOf % denominator) {
      const scale = denominator / gcd(this.outOf, denominator);
      for (const [thing, count] of this.ways) this.ways.set(thing, count * scale);
      this.outOf *= scale;
    }
    const weight = ways * (this.outOf / denominator);
    for (const [thing, count] of part.ways) this.ways.set(thing, (this.ways.get(thing) ?? 0n) + count * weight);
  }
}
