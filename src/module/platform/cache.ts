import { getOrCreate } from "../../rules/core";

/**
 * Makes `work` once for a run of synchronous code, in which no document can change. It is for an index that
 * hundreds of look-ups share, and that would go stale if it were stored.
 */
export function cachedBriefly<Key, T>(work: (key: Key) => T): (key: Key) => T {
  const known = new Map<Key, { value: T }>();
  return (key) => {
    if (known.size === 0) queueMicrotask(() => known.clear());
    return getOrCreate(known, key, () => ({ value: work(key) })).value;
  };
}
