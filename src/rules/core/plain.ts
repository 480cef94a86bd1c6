export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json | undefined };
export type Plain = Record<string, unknown>;

export function isPlain(value: unknown): value is Plain {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A value's entries by key. Anything but an object has none. */
export const entriesIn = (value: unknown): Plain => (isPlain(value) ? value : {});

/** An object's own keys, with their types. */
export const keysOf = <Key extends string>(record: Readonly<Partial<Record<Key, unknown>>>) =>
  Object.keys(record) as Key[];

/** A record with a value for each of some keys. */
export const recordFrom = <Key extends string, T>(keys: readonly Key[], valueOf: (key: Key) => T) =>
  Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, T>;

export function equal(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((each, i) => equal(each, b[i]));
  if (!isPlain(a) || !isPlain(b)) return false;
  let count = 0;
  for (const key in a) {
    if (!Object.hasOwn(a, key)) continue;
    if (a[key] !== b[key] && !equal(a[key], b[key])) return false;
    count++;
  }
  return count === Object.keys(b).length;
}

/** A deep copy that is exactly what storage would give back. */
export const asStored = <T>(value: T): T => JSON.parse(JSON.stringify(value ?? null)) as T;

/** Rules use the same few paths over and over, and splitting one costs far more than following it. */
const splitPaths = new Map<string, readonly string[]>();
const keysAlong = (path: string) => getOrCreate(splitPaths, path, () => path.split("."));

function follow(root: unknown, keys: readonly string[], count: number): unknown {
  let value = root;
  for (let at = 0; at < count; at++) value = (value as Plain | null | undefined)?.[keys[at] ?? ""];
  return value;
}

export function valueAt(root: unknown, path: string): unknown {
  const keys = keysAlong(path);
  return follow(root, keys, keys.length);
}

export function setAt(root: unknown, path: string, value: unknown): void {
  const keys = keysAlong(path);
  const parent = follow(root, keys, keys.length - 1);
  if (typeof parent !== "object" || parent === null) throw new Error(`Nothing holds ${path}`);
  Reflect.set(parent, keys.at(-1) ?? "", value);
}

/** Every string in a value, however deep. */
export function textsIn(value: unknown): string[] {
  if (typeof value === "object") return Object.values(value ?? {}).flatMap(textsIn);
  return typeof value === "string" ? [value] : [];
}

/** The top-level entries of `after` that differ from `before`. */
export function changedKeys(before: object, after: object): Plain {
  const [was, is] = [entriesIn(before), entriesIn(after)];
  const changed: Plain = {};
  for (const key of Object.keys(is)) if (!equal(was[key], is[key])) changed[key] = is[key];
  return changed;
}

/** Sixteen alphanumerics that follow from `seed`, so a retry names the same things. Not for secrets. */
export function idFrom(seed: string): string {
  let id = "";
  for (let hash of [0x811c9dc5, 0x9e3779b9, 0x85ebca6b]) {
    for (let i = 0; i < seed.length; i++) {
      hash = Math.imul(hash ^ seed.charCodeAt(i), 0x5bd1e995);
      hash ^= hash >>> 15;
    }
    id += (hash >>> 0).toString(36).padStart(7, "0").slice(-6);
  }
  return id.slice(0, 16);
}

/** What a map holds for a key, made and stored if it holds nothing yet. */
export function getOrCreate<Key, T>(
  store: { get(key: Key): T | undefined; set(key: Key, value: T): unknown },
  key: Key,
  make: () => NoInfer<T>,
): T {
  const known = store.get(key);
  if (known !== undefined && known !== null) return known;
  const made = make();
  store.set(key, made);
  return made;
}
