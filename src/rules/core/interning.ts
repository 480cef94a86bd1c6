import { getOrCreate, type Plain } from "./plain";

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
    const isList = Array.isArray(value);
    const copy: Plain | unknown[] = isList ? [] : {};
    let key = isList ? "[" : "{";
    if (Array.isArray(copy)) {
      for (const entry of value as unknown[]) key += `${this.numberOf((copy[copy.length] = this.of(entry)))},`;
    } else {
      for (const name in value) {
        const entry = (value as Plain)[name];
        if (entry !== undefined) key += `${this.numberOf(name)}:${this.numberOf((copy[name] = this.of(entry)))},`;
      }
    }
    return getOrCreate(this.objects, key, () => (this.numberOf(copy), Object.freeze(copy)));
  }
}
