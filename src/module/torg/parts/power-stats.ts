import { phrase, signed, timeSpan, type Localizable, type Phrase, type PhraseData } from "../../../rules/core";
import type { Figures } from "../../../rules/torg/builder/ledger";
import { RANK_HEIGHT, statName } from "../../../rules/torg/builder/options";
import { metres, secondsOf } from "../../../rules/torg/charts";

/** One of a power's figures as the chart has it, and in real units where it has any. */
export interface Reading {
  stat: string;
  label: Phrase;
  value: Localizable;
  real: Localizable | null;
}

const said = (key: string, data?: PhraseData) => phrase(`torg.figures.${key}`, data);

/** A figure that the power lacks has the value "none", so that base and final line up. */
export function readingsOf(figures: Figures): Reading[] {
  const { difficulty, strain, effect, rank, rangeShift, rangeMetres, duration, radius, radiusMetres } = figures;
  const ranked = phrase(`torg.ranks.${rank}`);
  const reach = RANK_HEIGHT[rank] && rangeMetres !== null ? metres(rangeMetres) : null;
  const readings: Record<string, [Localizable, (Localizable | null)?]> = {
    difficulty: [difficulty],
    strain: [figures.strainAddsEffect ? said("plusEffect", { strain }) : strain],
    effect: [effect ?? said("variable")],
    range: [rangeShift && reach ? said("shifted", { rank: ranked, shift: signed(rangeShift) }) : ranked, reach],
    duration: duration === null ? [said("none")] : [duration, timeSpan(secondsOf(duration))],
    radius: figures.aura ? [said("aura"), reach] : radius ? [radius, metres(radiusMetres ?? 0)] : [said("none")],
  };
  return Object.entries(readings).map(([stat, [value, real = null]]) => ({ stat, label: statName(stat), value, real }));
}

/** The figures that a power has, in a few words each. */
export const summaryOf = (figures: Figures): Phrase[] =>
  readingsOf(figures)
    .filter(({ value }) => (value as Phrase).key !== "torg.figures.none")
    .map(({ label, value, real }) => said("stat", { label, value: real ?? value }));
