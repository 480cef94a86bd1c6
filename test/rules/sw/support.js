import { expect } from "vitest";
import { editByHand, refusalOf, Sandbox } from "../../../src/rules/core";
import { sw } from "../../../src/rules/sw";
import { loadPack } from "../../../tools/packs/load";
import { unworded } from "../support/words";

const catalog = loadPack("sw", "powers").map(({ _id, name, system }) => ({
  id: _id,
  name,
  kind: "power",
  state: system,
}));

const gear = Object.entries({ weapons: "weapon", armour: "armour", abilities: "ability", kit: "kit" }).flatMap(
  ([pack, kind]) => loadPack("sw", pack).map(({ name, system }) => ({ id: system.key, name, kind, state: system })),
);

/** A compendium's weapon, armour, ability or kit, whose id is its key. */
export const item = (key, state = {}) => {
  const entry = gear.find(({ id }) => id === key);
  return { ...entry, state: { ...entry.state, ...state } };
};

/** Two claws of 1d3 and a bite of 1d6. */
export const ROUTINE = [
  { id: "claw", name: "Claw", kind: "weapon", state: { sides: 3, attacks: 2, routine: true } },
  { id: "bite", name: "Bite", kind: "weapon", state: { routine: true } },
];

export const score = (value, max = value) => ({ value, max });
export const power = (key, state = {}) => {
  const entry = catalog.find((item) => item.state.key === key);
  return { ...entry, id: key, state: { ...entry.state, ...state } };
};

/** A first-level fighter, who saves on 14, with no bonuses and 12 points of fuel. */
export const psychic = (state = {}) => ({
  ...Object.fromEntries(["intelligence", "wisdom", "charisma"].map((name) => [name, score(10)])),
  ...Object.fromEntries(["strength", "dexterity", "constitution", "hitPoints"].map((name) => [name, score(12)])),
  fuel: "strength",
  focus: "intelligence",
  rejuvenation: "meditation",
  enhancer: "crystal",
  consequence: "nosebleed",
  ...state,
});

/** Ann, a psychic with the named powers, and an ogre who saves on 15. */
export function scene(state = {}, powers = ["telepathy"]) {
  const box = new Sandbox(sw);
  box.catalog = catalog;
  box.add(
    "ann",
    psychic(state),
    powers.map((each) => (typeof each === "string" ? power(each) : each)),
  );
  box.add("ogre", { calling: "monster", level: 4, wisdom: score(11), hitPoints: score(20) });
  return box;
}

export const use = (box, faces, input = {}) =>
  box.start("use", "ann", { power: box.figure("ann").items[0].id, ...input }, faces);
export const statuses = (box, id = "ann") => sw.statusesOf(box.state(id));

/** Edits a figure by hand. */
export function edit(box, id, change) {
  const figure = box.figure(id);
  box.add(id, editByHand(sw, { ...figure, settings: box.settings }, change).after, figure.items);
}

/** Types over current scores, and lets the system catch up as it does after any change. */
export function type(box, id, values) {
  edit(box, id, (state) => Object.entries(values).forEach(([name, value]) => (state[name].value = value)));
  box.advance(0);
}

/** The sender for a player who owns these figures. */
export const playerOf = (...figures) => ({ mayAnswer: (who) => figures.includes(who) });

export const afflicted = (name, rounds) => ({ afflictions: [{ id: name, name, until: 60 * rounds }] });

/** What fills the slots of a card's line, or undefined if it has no such line. */
export function lineOf(card, key) {
  expect(unworded(card)).toEqual([]);
  const line = card.log.find(({ text }) => text?.key === `sw.card.${key}`);
  return line && (line.text.data ?? {});
}

/** The last part of the refusal's key, with its slots. */
export function refusal(work) {
  const { reason } = refusalOf(work) ?? {};
  expect(unworded(reason)).toEqual([]);
  return reason && { why: reason.key.split(".").at(-1), ...reason.data };
}
