// One attack, with every number worked out but its roll.
import { figureId, flag, group, itemId, oneOf, phrase, signed, sum, whole } from "../../core";
import type { Localizable, Phrase, Value } from "../../core";
import { modifierShape } from "../figure";
import type { TorgFigure, TorgTable } from "../game";
import { ratingWith } from "../specialisations";
import type { Rating } from "../stats";
import { BARE_HANDS, damageValueOf, kindOf } from "./gear";
import { BANDS, type AttackKind, type Band, type Shift, type Weapon } from "./shapes";
import { isExposed } from "./stance";

export const attackShape = group({
  /** Empty for an unarmed attack. */
  weapon: itemId("weapon"),
  target: figureId(),
  /** Where nothing can be measured, `measured` is short range. */
  range: oneOf(["measured", ...BANDS], "torg.bands"),
  allOut: flag(),
  aim: flag(),
  sweep: flag(),
  /** How many steps of a vital blow. */
  vital: whole(0, 20),
  modifier: modifierShape,
});
export type Attack = Value<typeof attackShape>;

export interface AttackProfile {
  name: Localizable;
  weapon: Weapon;
  kind: AttackKind;
  rating: Rating;
  /** Null for a blow. */
  band: Band | null;
  /** All that is added to the skill. */
  modifier: number;
  /** The damage total, before the bonus. */
  damage: number;
  leastBonus: number | undefined;
  /** The range, the options and the target's exposure, each with what it adds. */
  terms: Phrase[];
}

export function weaponOf(figure: TorgFigure, id: string): Pick<AttackProfile, "name" | "weapon"> {
  if (!id) return { name: phrase("torg.attack.unarmed"), weapon: BARE_HANDS };
  const { name, state } = figure.item("weapon", id);
  return { name, weapon: state };
}

/** In metres. */
export const bandLimits = ({ settings }: TorgTable, { range }: Weapon): Record<Band, number> => ({
  ...range,
  pointBlank: settings.rangeBands.pointBlank.metres,
});

/** Null where it can't be measured. A target that is out of range counts as at long range, for the GM's overrule. */
export function measuredBand(table: TorgTable, from: TorgFigure, to: TorgFigure, weapon: Weapon): Band | null {
  const distance = table.distance(from, to);
  if (distance === null) return null;
  const limits = bandLimits(table, weapon);
  return BANDS.find((band) => distance <= limits[band]) ?? "long";
}

const shiftText = (name: Localizable, { attack, damage }: Shift): Phrase =>
  phrase("torg.attack.shift", { name, attack: signed(attack), damage: signed(damage) });

export const vitalShift = ({ settings }: TorgTable, steps: number): Shift => ({
  attack: steps * settings.combatOptions.vital.attack,
  damage: steps * settings.combatOptions.vital.damage,
});

export function attackProfileOf(table: TorgTable, figure: TorgFigure, input: Attack): AttackProfile {
  const { rangeBands, combatOptions } = table.settings;
  const { name, weapon } = weaponOf(figure, input.weapon);
  const kind = kindOf(weapon);
  const target = table.find(input.target);
  const shotBand = input.range === "measured" ? target && measuredBand(table, figure, target, weapon) : input.range;
  const band = kind === "blows" ? null : (shotBand ?? "short");
  const shifts = Object.entries({
    ...(band && { [band]: rangeBands[band === "pointBlank" ? "short" : band] }),
    allOut: input.allOut && combatOptions.allOut,
    aim: input.aim && combatOptions.aim,
    sweep: input.sweep && combatOptions.sweep,
    vital: vitalShift(table, input.vital),
    exposed: !!target && isExposed(target.state, table.time) && combatOptions.exposed,
  }).flatMap(([key, shift]) => (shift && (shift.attack || shift.damage) ? [{ key, ...shift }] : []));
  return {
    name,
    weapon,
    kind,
    rating: ratingWith(table.settings, figure.state, typeof name === "string" ? name : "", weapon),
    band,
    modifier: input.modifier + sum(shifts.map(({ attack }) => attack)),
    damage: damageValueOf(figure.state, weapon) + sum(shifts.map(({ damage }) => damage)),
    leastBonus: band === "pointBlank" ? rangeBands.pointBlank.leastBonus : undefined,
    terms: shifts.map(({ key, ...shift }) => shiftText(phrase(`torg.attack.terms.${key}`), shift)),
  };
}
