import {
  bareKey,
  deepClone,
  duplicate,
  effectiveChanges,
  equal,
  expandObject,
  getProperty,
  isNewerVersion,
  isPlain,
  randomID,
  setProperty,
} from "../../common/objects.js";
import { track } from "./boot.js";
import { Collection } from "./collection.js";
import { complain } from "./faults.js";

export { Collection, deepClone, duplicate, expandObject, getProperty, isNewerVersion, randomID, setProperty };

export const objectsEqual = equal;
export const diffObject = effectiveChanges;
export const hasProperty = (object, path) => getProperty(object, path) !== undefined;
export const logCompatibilityWarning = (message) => complain(`Deprecated API: ${message}`);
export const isSubclass = (cls, parent) => cls === parent || Object.prototype.isPrototypeOf.call(parent, cls);
export const getRoute = (path) => new URL(path.replace(/^\//, ""), document.baseURI).pathname;

export function getType(value) {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isPlain(value)) return "Object";
  return [Array, Set, Map, Promise, Error, HTMLElement].find((cls) => value instanceof cls)?.name ?? "Unknown";
}

export function isEmpty(value) {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlain(value) && Object.keys(value).length === 0;
}

export function flattenObject(object) {
  const flat = {};
  for (const [key, value] of Object.entries(object ?? {})) {
    if (!isPlain(value) || isEmpty(value)) flat[key] = value;
    else for (const [inner, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${inner}`] = leaf;
  }
  return flat;
}

export function deleteProperty(object, path) {
  const keys = path.split(".");
  const last = keys.pop();
  const owner = keys.length ? getProperty(object, keys.join(".")) : object;
  return Boolean(owner) && last in owner && delete owner[last];
}

export function mergeObject(original, other = {}, options = {}) {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const merge = (target, changes, insert) => {
    for (const [key, value] of Object.entries(changes)) {
      if (options.performDeletions && key.startsWith("-=")) delete target[bareKey(key)];
      else if (options.performDeletions && key.startsWith("==")) target[bareKey(key)] = value;
      else if (!(key in target)) {
        if (insert) target[key] = isPlain(value) ? merge({}, value, true) : value;
      } else if (recursive && isPlain(value) && isPlain(target[key])) merge(target[key], value, insertValues);
      else if (overwrite) target[key] = value;
    }
    return target;
  };
  const dotted = (object) => Object.keys(object).some((key) => key.includes("."));
  const target = inplace ? original : deepClone(original);
  return merge(target, dotted(other ?? {}) ? expandObject(other) : (other ?? {}), insertKeys);
}

/** Goes by `sort` alone, not by the order on screen: with equal values, the source lands after its target. */
export function performIntegerSort(source, { target, siblings = [], sortKey = "sort", sortBefore } = {}) {
  const step = CONST.SORT_INTEGER_DENSITY;
  const order = siblings.toSorted((a, b) => a[sortKey] - b[sortKey]);
  const before = sortBefore ?? source[sortKey] > target?.[sortKey];
  const place = target ? order.indexOf(target) + (before ? 0 : 1) : order.length;
  const [previous, next] = [order[place - 1]?.[sortKey], order[place]?.[sortKey]];
  const low = previous ?? (next ?? 0) - 2 * step;
  const high = next ?? low + 2 * step;
  const moved = (entry, value) => ({ target: entry, update: { [sortKey]: value } });
  if (high - low > 1) return [moved(source, Math.round((low + high) / 2))];
  return order.toSpliced(place, 0, source).map((entry, index) => moved(entry, (index + 1) * step));
}

export function escapeHTML(value) {
  const entities = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
  return String(value).replace(/[&<>"']/g, (character) => entities[character]);
}

export function debounce(action, delay) {
  let timer;
  return function (...args) {
    clearTimeout(timer);
    timer = setTimeout(() => action.apply(this, args), delay);
  };
}

const reloadSoon = debounce(() => location.reload(), 250);

export function debouncedReload() {
  // The page counts as busy until it is gone.
  track(new Promise(() => {}));
  reloadSoon();
}

export async function fetchJsonWithTimeout(url, init) {
  const read = async () => {
    const response = await fetch(url, init);
    if (!response.ok) throw new Error(`${url} answered ${response.status}`);
    return response.json();
  };
  return track(read());
}

export function saveDataToFile(data, type, filename) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([data], { type }));
  link.download = filename;
  link.click();
}

export const readTextFromFile = (file) => track(file.text());

/** Runs asynchronous tasks in order, a few at a time. */
export class Semaphore {
  #lanes;
  #next = 0;
  constructor(max = 1) {
    this.#lanes = Array.from({ length: max }, () => Promise.resolve());
  }
  add(task, ...args) {
    const lane = this.#next++ % this.#lanes.length;
    const result = this.#lanes[lane].then(() => task(...args));
    this.#lanes[lane] = result.catch(() => {});
    return result;
  }
}
