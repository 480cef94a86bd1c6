import { expect } from "vitest";
import { editByHand, Sandbox } from "../../../src/rules/core";
import { necromunda } from "../../../src/rules/necromunda";
import { statOf } from "../../../src/rules/necromunda/stats";
import { loadPack } from "../../../tools/packs/load";
import { unworded } from "../support/words";

const asItem = ({ name, type, system }) => ({
  id: system.key,
  name,
  kind: type.replace("necromunda", "").toLowerCase(),
  state: system,
});
export const catalog = ["powers", "skills", "weapons", "armour", "kit"].flatMap((pack) =>
  loadPack("necromunda", pack).map(asItem),
);
export const item = (key) => catalog.find(({ id }) => id === key) ?? expect.fail(`No ${key} in the packs`);

/** Checks the wording of every card on the way. */
class Scene extends Sandbox {
  move(...given) {
    const card = super.move(...given);
    expect(unworded(card)).toEqual([]);
    return card;
  }

  /** Sets the scene: nothing follows from it. */
  set(id, changes) {
    Object.assign(this.state(id), changes);
    return this;
  }

  /** Types over a fighter's values, and plays what follows. */
  edit(id, changes, faces = []) {
    const figure = this.figure(id);
    this.add(id, editByHand(necromunda, figure, (state) => Object.assign(state, changes)).after, figure.items);
    return this.advance(0, faces);
  }

  delete(id, faces = []) {
    this.figures.delete(id);
    return this.advance(0, faces);
  }

  /** Places tokens an inch wide, by id, each at `[x, y]` in inches. */
  lay(places) {
    for (const [id, [x, y = 0]] of Object.entries(places)) this.scene.put(id, { x, y, width: 1 });
    return this;
  }

  /** Where a token is, to the nearest hundredth. */
  at(id) {
    const { x, y } = this.scene.bases.get(id);
    return [x, y].map((each) => Math.round(each * 100) / 100 + 0);
  }

  give(id, item) {
    this.add(id, this.state(id), [...this.figure(id).items, item]);
    return this;
  }

  stat(id, stat) {
    return statOf(this.state(id), stat);
  }

  /** A Mastery 3 psyker, with Willpower 7+. */
  psyker(id, side, keys = []) {
    this.add(id, { side, mastery: 3, pool: { value: 5, max: 5 }, wounds: { value: 3, max: 3 } }, keys.map(item));
    return this;
  }

  fighter(id, side, keys = []) {
    this.add(id, { side, wounds: { value: 3, max: 3 } }, keys.map(item));
    return this;
  }

  /** `dice` are the power dice, and `then` every die after them. */
  cast(power, dice, then = [], input = {}, who = "orla") {
    return this.start("manifest", who, { power, count: dice.length, ...input }, [...dice, ...then]);
  }

  gun(id, key) {
    return this.figure(id).items.find((each) => each.id === key).state;
  }
}

/** Orla, who has these items, her friend Pim and their enemy Dredge. Each has S3, T3, three Wounds and no armour. */
export const scene = (...keys) =>
  new Scene(necromunda).psyker("orla", "Watch", keys).fighter("pim", "Watch").fighter("dredge", "Choir");

export const AT_DREDGE = { targets: ["dredge"] };
export const askedOf = ({ wait }) => wait && [wait.stage, ...wait.offers.map(({ who }) => who)];
export const lineOf = ({ log }, key) => log.find(({ text }) => text?.key === `necromunda.say.${key}`)?.text.data;

/** A power of the GM's own making, with these steps. */
export const composed = (steps, rules = {}) => ({ id: "own", name: "Own", kind: "power", state: { steps, ...rules } });
export const eventsIn = ({ events }, type) => events.filter((event) => event.type === type);
export const lapseIn = ({ log }) => log.find(({ text }) => text?.key === "card.lapsed")?.text.data.reason.key;
