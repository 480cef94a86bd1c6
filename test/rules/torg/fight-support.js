import { Sandbox } from "../../../src/rules/core";
import { torg } from "../../../src/rules/torg";
import { loadPack } from "../../../tools/packs/load";
import { lineOf } from "./support";

const PACKS = { weapon: "weapons", armour: "armour", power: "powers" };

/** A compendium entry, whose id is its key. */
export function entry(kind, key, changes = {}) {
  const { name, system } = loadPack("torg", PACKS[kind]).find(({ system }) => system.key === key);
  return { id: key, name, kind, state: { ...system, ...changes } };
}

export const skills = (adds) =>
  Object.entries(adds).map(([name, adds]) => ({ id: name, name, attribute: "dexterity", adds }));

export const PISTOL = entry("weapon", "pistol");

/** Rook has fire combat 12, melee weapons 11 and Strength 9. Thug is an Ord with 8 in all, `apart` metres away if that is given. */
export function fightWith(items = [PISTOL], { rook, thug, worn = [], apart } = {}) {
  const box = new Sandbox(torg);
  const otherSkills = skills({ fireCombat: 2, meleeWeapons: 1 });
  box.add("rook", { attributes: { dexterity: 10, strength: 9 }, otherSkills, ...rook }, items);
  box.add("thug", { rated: false, side: "villains", ...thug }, worn);
  if (apart !== undefined) {
    box.scene.put("rook", { x: 0, y: 0 });
    box.scene.put("thug", { x: apart, y: 0 });
  }
  box.attack = (input = {}, faces = [11]) =>
    box.start("attack", "rook", { weapon: items[0]?.id ?? "", target: "thug", ...input }, faces);
  return box;
}

/** The attack total, its difficulty, and the damage total if it hit. */
export function totalsOf(card) {
  const { sum, difficulty } = lineOf(card, "check.against").text.data;
  return [sum.data.total.value, difficulty.value, lineOf(card, "attack.damage")?.text.data.total.value];
}

/** The result points of each blow from outside. */
export const pointsOn = (card) =>
  card.log.filter(({ text }) => text?.key === "torg.harm.to").map(({ text }) => text.data.sum.data.points.value.value);
