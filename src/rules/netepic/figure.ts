import { amount, areaShape, figureShape, flag, gauge, group, list, maybe, oneOf, pool, text, whole } from "../core";
import type { Value } from "../core";

export const MOST_DICE = 40;
export const MOST_STANDS = 50;
export const MOST_BACKLASH = 999;

export const SIDES = ["blue", "red"] as const;
export type Side = (typeof SIDES)[number];

/** The statuses that a power can leave on a unit until the turn ends. */
export const POWER_STATUSES = ["empowered", "fearless", "guided", "shielded", "doomed", "locked", "silenced"] as const;
export type PowerStatus = (typeof POWER_STATUSES)[number];

export const masteryShape = whole(0, 4);
export const sideShape = oneOf(SIDES, "netepic.side");
const victoryPointsShape = whole(0, 99, 1);
export const powerPointsShape = whole(0, 100);
export const powerStatusShape = oneOf(POWER_STATUSES, "netepic.status");
export const saveShape = oneOf(["tabletop", "none", "6", "5", "4", "3", "2", "1"], "netepic.save");
export const stopsShape = oneOf(["nothing", "sight", "everything"], "netepic.stops");

/** What a unit's loss is worth, and to which side. */
export const prizeShape = group({ side: sideShape, points: victoryPointsShape });
export type Prize = Value<typeof prizeShape>;

export const unitShape = figureShape({
  mastery: masteryShape,
  race: oneOf(["ordinary", "eldar", "ork"], "netepic.race"),
  side: sideShape,
  stands: gauge(MOST_STANDS, 1),
  victoryPoints: victoryPointsShape,
  daemon: flag(),
  greyKnights: flag(),
  inorganic: flag(),
  save: saveShape,
  /** For Orks: what each stand gives a psyker. */
  troops: oneOf(["infantry", "vehicle", "gargant", "flyer"], "netepic.troops"),
  powerPoints: powerPointsShape,
  dice: pool(MOST_DICE),
  /** Dice spent this turn that the pool has since become too small to show. */
  overspent: whole(0, MOST_DICE),
  backlash: amount(0, MOST_BACKLASH),
  declared: flag(),
  /** Its loss has been dealt with, in this battle or an earlier one. */
  scored: flag(),
  /** What it was worth then, so that an edit is noticed. Format 1 didn't store that. */
  scoredAs: maybe(prizeShape),
  effects: list(
    group({
      id: text(),
      status: powerStatusShape,
      power: text(),
      /** The power's printed values, at the successes that it had. */
      figures: list(group({ label: text(), value: whole(-1e5, 1e5) })),
    }),
  ),
  /** The areas of its powers that last the turn. One that has no `area` is an aura. */
  zones: list(
    group({
      id: text(),
      power: text(),
      area: maybe(areaShape),
      stops: stopsShape,
      radius: whole(0, 1e5),
      /** The id of the effect that an aura ends with, if it has one. */
      effect: text(),
    }),
  ),
});
export type UnitState = Value<typeof unitShape>;
