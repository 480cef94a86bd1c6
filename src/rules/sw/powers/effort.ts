// What using a power, keeping it up and attacking have in common.
import { refuse, type Rolling } from "../../core";
import { suffer } from "../character/afflictions";
import { checkAwake, forbidWhile } from "../character/checks";
import { d20, modifierOf, type Adjustments, type D20Roll } from "../character/d20";
import { completeTalent } from "../character/missing";
import { recordSave } from "../character/saves";
import { setFuel } from "../character/scores";
import type { SwFigure, SwTable } from "../game";
import { who } from "../lines";
import {
  barringAffliction,
  effortBonus,
  fuelOf,
  hasTalent,
  isDead,
  isSuspended,
  mindOf,
  saveOf,
  type Effort,
} from "../stats";

export function checkEffort(table: SwTable, figure: SwFigure): void {
  const { state } = figure;
  if (!hasTalent(figure)) refuse("sw.refusal.notPsychic", who(figure));
  checkAwake(table, figure);
  forbidWhile(table, figure, barringAffliction(state, table.time));
  if (fuelOf(state) === 1) table.warn("sw.warning.lastPoint", who(figure));
}

/** Whether an effort would meet no refusal or question, so that a standing answer may make it. */
export const canSpareEffort = (table: SwTable, figure: SwFigure): boolean =>
  fuelOf(figure.state) > 1 && !isSuspended(figure.state) && !barringAffliction(figure.state, table.time);

/** Rolls what the psychic lacks. False if that leaves a last point of fuel, which nobody has agreed to spend. */
export function* prepareEffort(table: SwTable, figure: SwFigure): Rolling<boolean> {
  const agreed = fuelOf(figure.state) === 1;
  yield* completeTalent(table, figure);
  if (!isDead(figure.state) && (agreed || fuelOf(figure.state) > 1)) return true;
  table.say("sw.card.tooWeak", who(figure), { tone: "warn" });
  return false;
}

/** The saving throw to use a power or to keep it up. It drains a point however it falls. */
export function* powerSave(effort: Effort, save: number): Rolling<D20Roll & { fuel: number; dead: boolean }> {
  if (effort.fuel < 1) refuse("sw.refusal.noFuel");
  const roll = yield* d20(effortBonus(effort), save, "sw.dice.save");
  return { ...roll, fuel: effort.fuel - 1, dead: effort.fuel === 1 };
}

/** Makes the saving throw, pays for it and suffers any failure. */
export function* makeEffort(table: SwTable, figure: SwFigure, purpose: "use" | "hold", input: Adjustments) {
  const { state } = figure;
  const modifier = modifierOf(state, table.time, input);
  const mind = mindOf(table, figure, modifier);
  const roll = yield* powerSave(mind, saveOf(state, table.settings));
  recordSave(table, figure, purpose, roll, { focus: mind.focus, enhancer: Number(mind.enhancer), modifier });
  setFuel(table, figure, roll.fuel);
  const consequence = roll.success || roll.dead ? null : state.consequence;
  if (consequence) yield* suffer(table, figure, consequence);
  return { success: roll.success, injured: consequence === "injury" };
}
