import { Sandbox } from "../../../src/rules/core";
import { netepic } from "../../../src/rules/netepic";
import { loadPack } from "../../../tools/packs/load";

const asItem = ({ name, type, system }) => ({
  id: system.key,
  name,
  kind: type === "netepicGear" ? "gear" : "power",
  state: system,
});
export const powers = loadPack("netepic", "powers").map(asItem);
const samples = loadPack("netepic", "actors");

const ids = {
  Librarian: "librarian",
  "Grey Knights": "knights",
  Farseer: "farseer",
  "Warlock Titan": "titan",
  Weirdboy: "weirdboy",
  "Greater Daemon": "daemon",
  "Ork Boyz": "boyz",
};
export const everyone = Object.values(ids);

/** The first turn of a battle between these sample units. */
export function battleOf(...units) {
  const world = new Sandbox(netepic);
  for (const { name, system, items } of samples) {
    if (units.includes(ids[name])) world.add(ids[name], system, items.map(asItem), name);
  }
  world.newRound();
  return world;
}

/** Each declared power is `[power, dice, target, distance]`. */
export function declare(world, who, declared, faces = [], more = {}) {
  const input = declared.map(([power, dice, target = "", distance = null]) => ({ power, dice, target, distance }));
  return world.start("activate", who, { powers: input, ...more }, faces);
}

export function teach(world, who, key, changes = {}) {
  const power = powers.find(({ id }) => id === key);
  const { state, items, name } = world.figure(who);
  world.add(who, state, [...items, { ...power, state: { ...power.state, ...changes } }], name);
}

const short = ({ text }) => text.key.replace("netepic.card.", "");
export const verdicts = ({ log }) => log.filter(({ kind }) => kind === "verdict").map(short);
export const lineKeys = ({ log }) => log.filter(({ text }) => text).map(short);
export const asked = ({ wait }) => wait?.offers.map(({ who }) => who) ?? [];
export const lastFacts = ({ log }) =>
  log.findLast(({ kind }) => kind === "facts").facts.map(({ value }) => value.data?.distance ?? value);
