import { forObservers, ground, group, mention, phrase, sum, whole, type Ground, type Offer } from "../../core";
import { MOST_DICE } from "../figure";
import { stage, type NetEpicTable, type Unit } from "../game";
import { showReach } from "../lines";
import { isPsyker, spendDice, unusedDice } from "../stats";
import { rolledPowerShape, type RolledPower } from "./casting";
import { dispelAiming } from "./dispel-aiming";
import { DISPEL_RANGE, isInDispelRange } from "./dispel-range";
import { hasLostTarget, resolvePower, successesOfUse } from "./effects";
import { checkHasDice, rollDispel } from "./rolls";
import { areaGrows, successesToReach } from "./scaling";

/** A unit may dispel if it is an enemy psyker who has dice, and isn't known to be too far away. */
function groundsToDispel(table: NetEpicTable, rolled: RolledPower, unit: Unit): Ground[] {
  const { caster, side } = rolled;
  const who = mention(unit);
  return [
    ground(isPsyker(unit.state), "netepic.lapse.noPsyker", { who }),
    ground(unit.state.side !== side && unit.id !== caster.who, "netepic.lapse.noEnemy", { who }),
    ground(unusedDice(unit) > 0, "netepic.lapse.noDice", { who }),
    ground(isInDispelRange(table, unit, rolled) !== false, "netepic.lapse.tooFar", { who, range: DISPEL_RANGE }),
  ];
}

const dispellers = (table: NetEpicTable, rolled: RolledPower): Unit[] =>
  table
    .inPlay((state) => isPsyker(state) && state.side !== rolled.side)
    .filter((unit) => groundsToDispel(table, rolled, unit).every(({ holds }) => holds));

/** Whether losing up to `dice` successes would change what the power does. */
function couldMatter(table: NetEpicTable, rolled: RolledPower, dice: number): boolean {
  const { casting, successes } = rolled;
  const { power, distance } = casting;
  const needed = successesToReach(power, distance);
  if (successes < needed || hasLostTarget(table, rolled)) return false;
  const weakens =
    areaGrows(power) ||
    power.figures.some((value) => value.step !== 0) ||
    (power.effect === "stands" && power.stands.step > 0) ||
    (power.range.step > 0 && (distance === null || power.effect === "figures"));
  return weakens || successes - dice < needed;
}

/**
 * Gives the same for numbers of successes that lead to the same play. `dispelling` is a unit that won't be asked again.
 * Only odds call what this gives, so play doesn't look for dispellers twice.
 */
export function successesAlike(table: NetEpicTable, rolled: RolledPower, dispelling = ""): (count: number) => number {
  const { power, distance, area } = rolled.casting;
  // The size of an area decides who is caught, and who is near enough to dispel.
  let most = area ? Infinity : undefined;
  return (count) => {
    most ??= dispellers(table, rolled).some(({ id }) => id !== dispelling) ? Infinity : successesOfUse(table, rolled);
    return count < successesToReach(power, distance) ? 0 : Math.min(count, most);
  };
}

/** None, if all of these units together could change nothing. */
function offersTo(table: NetEpicTable, rolled: RolledPower, units: readonly Unit[]): Offer[] {
  if (!couldMatter(table, rolled, sum(units.map(unusedDice)))) return [];
  const { casting, successes } = rolled;
  return units.map((unit) => ({
    who: unit.id,
    prompt: phrase(`netepic.card.${isInDispelRange(table, unit, rolled) ? "mayDispel" : "mayDispelIfNear"}`, {
      who: mention(unit),
      power: casting.name,
      count: successes,
      range: DISPEL_RANGE,
      target: casting.target ?? casting.point,
    }),
    standing: [...(unusedDice(unit) === 1 ? [{ name: "keepLastDie" }] : []), { name: "neverDispel" }],
  }));
}

function sayResult(table: NetEpicTable, unit: Unit, { casting, successes }: RolledPower, cancelled: number): void {
  const who = mention(unit);
  if (successes === 0) table.verdict("netepic.card.dispelled", { power: casting.name }, { tone: "bad" });
  else if (cancelled === 0) table.say("netepic.card.holds", { who });
  else {
    table.say("netepic.card.cancels", { who, count: cancelled, left: successes }, { tone: "warn" });
    showReach(table, casting.power, successes);
  }
}

/** Waits for whoever may dispel a rolled power, and then resolves it. It happens even if its psyker has fallen since. */
export const dispel = stage("dispel", {
  data: rolledPowerShape,
  input: group({ dice: whole(1, MOST_DICE) }),
  lasts: "action",
  sideBySide: true,
  asksMany: true,
  topic: ({ powersLeft }) => `${powersLeft}`,
  offers: (table, rolled) => offersTo(table, rolled, dispellers(table, rolled)),
  restsOn: (table, rolled, who) => [
    ground(!hasLostTarget(table, rolled), "netepic.lapse.targetGone"),
    ...groundsToDispel(table, rolled, table.figure(who)),
  ],
  offersLeft(table, rolled, rest) {
    const undecided = dispellers(table, rolled).filter(({ id }) => rest.some(({ who }) => who === id));
    return offersTo(table, rolled, undecided);
  },
  *answer(table, rolled, who, { dice }) {
    const unit = table.figure(who);
    checkHasDice(unit, dice);
    spendDice(unit, dice);
    table.expose(unit);
    const { caster, successes } = rolled;
    const needs = forObservers({ id: caster.who }, caster.mastery);
    const label = phrase("netepic.card.dispelRoll", { who: mention(unit), needs });
    rolled.successes = yield* rollDispel(dice, caster.mastery, successes, label, successesAlike(table, rolled, who));
    const cancelled = successes - rolled.successes;
    rolled.cancelled += cancelled;
    table.report({ type: "dispelRolled", figure: who, target: caster.who, cancelled });
    sayResult(table, unit, rolled, cancelled);
  },
  otherwise: resolvePower,
  aiming: dispelAiming,
});
