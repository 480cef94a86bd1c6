import { eventsOfType } from "../../../src/rules/core";
import { loadPack } from "../../../tools/packs/load";
import { Fight, hex } from "./table";

const KINDS = { tftWeapon: "weapon", tftArmour: "armour" };
const entries = loadPack("tft", "gear").filter(({ type }) => type in KINDS);

/** A compendium entry as an item whose id is its name. */
export function gear(name, more) {
  const { type, system } = entries.find((entry) => entry.name === name);
  return { id: name, name, kind: KINDS[type], state: { ...system, ...more } };
}

/** Each figure is `[state, items, [q, r, facing]]`, and has no token without the last. An item may be just its name. */
export function armed(figures, settings) {
  const fight = new Fight({}, settings);
  for (const [id, [state, items = [], at]] of Object.entries(figures)) {
    const carried = items.map((item) => (typeof item === "string" ? gear(item) : item));
    fight.add(id, state, carried);
    fight.type(id, {});
    if (at) fight.scene.put(id, { ...hex(at[0], at[1]), facing: at[2] ?? null });
  }
  return fight;
}

/** A new turn, up to its actions. `move` is what the figures do before them. */
export function begin(fight, move) {
  fight.deal({});
  move?.(fight);
  fight.next();
  return fight;
}

export const itemState = (fight, id, name) => fight.figure(id).items.find((item) => item.id === name).state;

/** Dice that roll this total to hit, and then show `face`. They keep the size of each roll as `counts`. */
export function rolling(total, face = 3) {
  const counts = [];
  const spread = (count) => Array.from({ length: count }, (_, at) => Math.floor((total + at) / count));
  const dice = ({ count }) => (counts.push(count) === 1 ? spread(count) : Array(count).fill(face));
  return Object.assign(dice, { counts });
}

/** The highest total on which `a` hits `b`, in a fight that is made afresh for each. */
export const highestHit = (make, input) =>
  [6, 7, 8, 9, 10, 11, 12, 13, 14, 15].findLast(
    (total) =>
      eventsOfType(make().start("strike", "a", { target: "b", ...input }, rolling(total)).events, "attacked")[0].hit,
  );

/** The ST that `b` loses to a hit by `a`. */
export function hitsDealt(fight, input, face) {
  const before = fight.state("b").st.value;
  fight.start("strike", "a", { target: "b", ...input }, rolling(5, face));
  return before - fight.state("b").st.value;
}
