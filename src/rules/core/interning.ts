import { entriesIn, getOrCreate, type Plain } from "./plain";

/** Gives one frozen object for all plain values that are equal, so that a map can find them by identity. */
export class Interning {
  /** For the frozen objects, and for what they hold. */
  private readonly numbers = new Map<unknown, number>();
  private readonly objects = new Map<string, object>();

  private numberOf(value: unknown): number {
    return this.numbers.get(value) ?? this.numbers.set(value, this.numbers.size).size - 1;
  }

  of<T>(value: T): T;
  of(value: unknown): unknown {
    if (typeof value !== "object" || value === null || this.numbers.has(value)) return value;
    if (Array.isArray(value)) {
      const copy = value.map((entry: unknown) => this.of(entry));
      return this.objectFor(`[${copy.map((entry) => this.numberOf(entry)).join()}`, copy);
    }
    const [entries, copy]: [Plain, Plain] = [entriesIn(value), {}];
    let key = "{";
    for (const name in entries) {
      const entry = entries[name];
      if (entry !== undefined) key += `${this.numberOf(name)}:${this.numberOf((copy[name] = this.of(entry)))},`;
    }
    return this.objectFor(key, copy);
  }

  private objectFor(key: string, copy: object): object {
    return getOrCreate(this.objects, key, () => (this.numberOf(copy), Object.freeze(copy)));
  }
}
