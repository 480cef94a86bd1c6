// With `trace` on, notes each member of the host's classes that the system calls, reads or overrides.
import { touch, noteTouched } from "./core/trace.js";
import { DataField } from "./data/field.js";
import { Document } from "./documents/document.js";

const PUBLIC_NAMES = { ClientDocument: "Document", DocumentCollection: "Collection", Group: "RollTerm" };
const ON_EVERY_DOCUMENT = ["_id", "_stats", "flags", "folder", "img", "name", "ownership", "sort", "system", "type"];
const NOT_IN_A_SCHEMA = { User: ["active", "targets"], Combat: ["turns"], Actor: ["statuses"] };
const GLOBALS = ["fromUuid", "fromUuidSync", "getDocumentClass", "Handlebars", "_del", "_replace", "_loc"];
const BUILT_IN = ["constructor", "prototype", "name", "length"];

/** The host's classes and their prototypes, each with the prefix of its members' names. */
const owners = new Map();
const inspected = new WeakSet();
let hostSource;

const chainOf = (object) => (object ? [object, ...chainOf(Object.getPrototypeOf(object))] : []);
const membersOf = (object) => Object.getOwnPropertyNames(object).filter((key) => !BUILT_IN.includes(key));

function noteOverrides(cls) {
  if (typeof cls !== "function" || inspected.has(cls)) return;
  inspected.add(cls);
  if (hostSource.includes(Function.prototype.toString.call(cls))) return;
  for (const chain of [chainOf(cls), chainOf(cls.prototype)]) {
    const hosts = chain.filter((link) => owners.has(link));
    for (const key of chain.slice(0, chain.indexOf(hosts[0])).flatMap(membersOf)) {
      const first = hosts.findLast((link) => Object.hasOwn(link, key));
      if (first) noteTouched(owners.get(first) + key);
    }
  }
}

function watched(name, action) {
  return function (...args) {
    touch(name);
    noteOverrides(typeof this === "function" ? this : this?.constructor);
    return action.apply(this, args);
  };
}

function watchMembers(owner) {
  for (const key of membersOf(owner)) {
    const descriptor = Object.getOwnPropertyDescriptor(owner, key);
    const first = chainOf(owner).findLast((link) => owners.has(link) && Object.hasOwn(link, key));
    const part = descriptor.get ? "get" : "value";
    if (typeof descriptor[part] !== "function" || isClass(descriptor[part])) continue;
    Object.defineProperty(owner, key, { ...descriptor, [part]: watched(owners.get(first) + key, descriptor[part]) });
  }
}

function watchProperty(owner, key, name) {
  const descriptor = Object.getOwnPropertyDescriptor(owner, key);
  if (!descriptor) return;
  let { value } = descriptor;
  const get = watched(name, descriptor.get ?? (() => value));
  const set = descriptor.set ?? ((next) => (value = next));
  Object.defineProperty(owner, key, { get, set, enumerable: descriptor.enumerable, configurable: true });
}

const isClass = (value) => typeof value === "function" && /^class\b/.test(Function.prototype.toString.call(value));

function classesIn(namespace) {
  return Object.values(namespace).flatMap((member) => {
    if (isClass(member)) return [member];
    return member?.constructor === Object ? classesIn(member) : [];
  });
}

export async function installTracing(moreClasses) {
  hostSource = await (await fetch(import.meta.url)).text();
  const services = [game.settings, game.socket, game.keybindings, game.tours, game.tooltip, ui.notifications];
  const classes = [...classesIn(foundry), ...services.map(({ constructor }) => constructor), ...moreClasses];
  for (const cls of classes.flatMap(chainOf).filter(isClass)) {
    const name = PUBLIC_NAMES[cls.name] ?? cls.name;
    owners.set(cls, `${name}.`).set(cls.prototype, `${name}#`);
  }

  const initialize = Object.getPrototypeOf(Document.prototype)._initialize;
  Document.prototype._initialize = function (options) {
    initialize.call(this, options);
    const { documentName } = this;
    for (const key of [...this.schema.keys(), ...(NOT_IN_A_SCHEMA[documentName] ?? [])]) {
      watchProperty(this, key, `${ON_EVERY_DOCUMENT.includes(key) ? "Document" : documentName}#${key}`);
    }
  };
  // Fields are noted when they are named. Their methods run for every value read, and would make tracing five times slower.
  const isField = (owner) => chainOf(owner).some((link) => link === DataField || link === DataField.prototype);
  for (const owner of owners.keys()) if (!isField(owner)) watchMembers(owner);
  for (const name of GLOBALS) watchProperty(globalThis, name, name);
}
