/**
 * Makes `work` once for a run of synchronous code, in which no document can change. It is for an index that
 * hundreds of look-ups share, and that would go stale if it were kept.
 */
export function cachedBriefly<Key, T>(work: (key: Key) => T): (key: Key) => T {
  const known = new Map<Key, T>();
  return (key) => {
    if (known.size === 0) queueMicrotask(() => known.clear());
    if (!known.has(key)) known.set(key, work(key));
    return known.get(key) as T;
  };
}
