// A power that has been paid for, and what it does once nothing stops it.
import type { Ground, Rolling, Tasks, Value } from "../../core";
import { figureExists, figureInPlay, flag, group, maybe, number, optional, pick, text } from "../../core";
import { spellOf } from "../charts";
import { afterWounds } from "../combat/wounds";
import { spellName } from "../figure";
import type { SwFigure, SwTable } from "../game";
import { power as powerShape } from "../items";
import { who } from "../lines";
import { barringAffliction, isDead } from "../stats";
import { castAs, rollOwnDice } from "./spells";
import { sayThoughts } from "./thoughts";

/** One use of a power, with all that is needed to finish it if the item is deleted. `id` and `name` are the item's. */
export const powerUse = group({
  psychic: text(),
  level: number(),
  target: text(),
  id: text(),
  name: text(),
  power: pick(powerShape, ["key", "sustained", "dice"]),
  spell: maybe(spellName),
  /** The psychic was out of play once it was paid for, as by a last point of fuel. It works all the same. */
  psychicOut: optional(flag()),
  /** The psychic takes the target to be willing, though its owner decides. */
  willing: optional(flag()),
  /** Where on the map its subject is to go. */
  point: optional(group({ x: number(), y: number() })),
});
export type PowerUse = Value<typeof powerUse>;

export function reportUse(table: SwTable, { psychic, name }: PowerUse, result: "worked" | "failed" | "stopped"): void {
  table.report({ type: "powerUsed", figure: psychic, power: name, result });
}

/** Adds a power that lasts to those that its psychic concentrates on. */
export function keepUp(table: SwTable, used: PowerUse, subject: SwFigure | null): void {
  const { id, name, power, spell } = used;
  const psychic = table.find(used.psychic);
  const able = psychic && !isDead(psychic.state) && !barringAffliction(psychic.state, table.time);
  if (able && power.sustained && !spellOf(spell).instant) {
    const held = { id, name, power: power.key, spell, subject: subject?.id ?? "" };
    psychic.state.held = [...psychic.state.held.filter((each) => each.id !== id), held];
    table.say("sw.card.lasts", who(psychic), { tone: "quiet" });
  }
}

export function* takeEffect(table: SwTable, used: PowerUse): Rolling<Tasks> {
  const { name, power, spell, level, target, point } = used;
  const subject = table.find(target || used.psychic) ?? null;
  reportUse(table, used, "worked");
  if (target && subject) table.report({ type: "affected", figure: target, power: name });
  if (spell) yield* castAs(table, spell, level, subject, point);
  if (spell === "detectThoughts" && !target && subject) sayThoughts(table, subject);
  // With no target, a power's damage is only a number: it never falls on the psychic by default.
  const wounded = yield* rollOwnDice(table, power.dice, target || power.dice.does === "heal" ? subject : null);

  keepUp(table, used, subject);
  if (wounded && subject) return afterWounds(table, subject);
}

export const psychicGround = (table: SwTable, { psychic, psychicOut }: PowerUse): Ground =>
  (psychicOut ? figureExists : figureInPlay)(table, psychic);
