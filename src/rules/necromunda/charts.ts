// The game's charts, as functions of plain numbers.
import { clamp, refuse } from "../core";

export const toHit = (skill: number, modifier: number): number => Math.max(2, skill - modifier);

export interface Force {
  strength: number;
  ap?: number;
  damage: number;
}

export function toWound(strength: number, toughness: number): number {
  if (strength >= 2 * toughness) return 2;
  if (strength > toughness) return 3;
  if (strength === toughness) return 4;
  return 2 * strength <= toughness ? 6 : 5;
}

/** Above 6 there is no save. No armour counts as 7+, so that cover can still give one. */
export const toSave = (armour: number | null, ap: number, cover = 0): number => Math.max(2, (armour ?? 7) - ap - cover);

export const d3 = (face: number): number => Math.ceil(face / 2);

export const INJURIES = ["flesh", "serious", "out"] as const;
export type Injury = (typeof INJURIES)[number];
export const injuryOf = (face: number): Injury => (face <= 2 ? "flesh" : face <= 5 ? "serious" : "out");

/** Worst first. With one Toughness left, another Flesh Wound is worse than staying down. */
export const recoveries = (toughness: number): Injury[] =>
  toughness > 1 ? ["out", "serious", "flesh"] : ["out", "flesh", "serious"];

/** The best of the dice counts. */
export const recoveryOf = (faces: readonly number[], toughness: number): Injury =>
  recoveries(toughness).findLast((injury) => faces.map(injuryOf).includes(injury)) ?? "out";

/** The point that takes the last Wound rolls an Injury die, and so does each one after it. */
export const injuryDice = (wounds: number, damage: number): number => Math.max(0, damage - Math.max(0, wounds - 1));

export const firepowerHits = (face: number): number => (face <= 3 ? 1 : face <= 5 ? 2 : 3);

export function fallOf(inches: number): Force | null {
  const height = Math.ceil(inches);
  if (height < 3) return null;
  const band = height <= 5 ? 0 : Math.min(3, (height - 4) >> 1);
  return { strength: 3 + 2 * band, ap: 0 - band, damage: Math.max(1, band) };
}

/** A collision after being thrown so far. */
export function momentum(inches: number, large: boolean): Force {
  const times = large ? 2 : 1;
  return { strength: (2 + Math.floor(inches)) * times, damage: Math.ceil(inches / 6) * times };
}

export function telekinesis(margin: number, large: boolean): Force & { inches: number } {
  if (margin < 0) refuse("necromunda.no.margin");
  const inches = large ? margin / 2 : margin;
  return { inches, ...momentum(inches, large) };
}

export const PERILS = ["tear", "inverse", "seared", "whispers", "surge", "possession"] as const;
export type Peril = (typeof PERILS)[number];

/** Each result takes two totals of 2D6, and the last takes 12. `shift` is Soul-Bound's, up to mastery either way. */
export function perilOf(total: number, shift = 0, mastery = 0): Peril {
  if (!Number.isInteger(shift) || Math.abs(shift) > mastery) refuse("necromunda.no.shift", { mastery });
  return PERILS[(clamp(total + shift, 2, 12) >> 1) - 1] ?? "possession";
}
