import { editByHand, Sandbox, setAt } from "../../../src/rules/core";
import { netepic } from "../../../src/rules/netepic";
import { fullScore } from "../../../src/rules/netepic/battle/score";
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

export function addSamples(world, units) {
  for (const { name, system, items } of samples) {
    if (units.includes(ids[name])) world.add(ids[name], system, items.map(asItem), name);
  }
}

/** The first turn of a battle between these sample units. */
export function battleOf(...units) {
  const world = new Sandbox(netepic);
  addSamples(world, units);
  world.newRound();
  return world;
}

export const scoreOf = (world) => ({ blue: fullScore(world.table(), "blue"), red: fullScore(world.table(), "red") });

/** Types a value on a unit's sheet. Gives the card that follows, if any. */
export function type(world, who, path, value) {
  const figure = world.figure(who);
  const { after } = editByHand(netepic, figure, (state) => setAt(state, path, value));
  world.add(who, after, figure.items, figure.name);
  return world.advance(0);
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
  log
    .findLast(({ kind }) => kind === "facts")
    .facts.map(({ value }) => value.data?.distance ?? value.data?.size ?? value);
