// The times that healing and bleeding are counted from.
import { healingDue, HOUR, MINUTE, startHealing, stopHealing } from "../../core";
import type { CampaignCharts } from "../campaign/charts";
import { ROUND } from "../charts";
import type { Character } from "../figure";
import { dropOutdated, isDead } from "../stats";

type Rates = CampaignCharts["healing"];

/** Each kind of harm heals by a count of its own. A KO goes with the O. */
function countsOf(state: Character) {
  const { shock, o, ko, k, wounds, recovery } = state;
  const isAlive = !isDead(state);
  return {
    shock: { count: recovery.shock, isHurt: isAlive && shock.value > 0 },
    o: { count: recovery.o, isHurt: isAlive && (o || ko) },
    k: { count: recovery.k, isHurt: isAlive && k },
    wounds: { count: state, isHurt: isAlive && wounds.value > 0 },
  };
}

export function healingOf(state: Character, rates: Rates) {
  const { shock, o, k, wounds } = countsOf(state);
  return {
    shock: { ...shock, every: rates.shockMinutes * MINUTE },
    o: { ...o, every: rates.oMinutes * MINUTE },
    k: { ...k, every: rates.kMinutes * MINUTE },
    wounds: { ...wounds, every: rates.woundHours * HOUR },
  };
}

/** After any harm or cure: starts the count of what is newly hurt, and stops that of what is whole. */
export function keepCounts(state: Character, time: number): void {
  for (const { count, isHurt } of Object.values(countsOf(state))) {
    if (isHurt) startHealing(count, time);
    else stopHealing(count);
  }
  dropOutdated(state);
}

/** When a character who is bleeding dies of it. */
export const bleedsOutAt = ({ bleedingSince, attributes }: Character, { bleedingRounds }: Rates): number | null =>
  bleedingSince === null || !bleedingRounds
    ? null
    : bleedingSince + Math.max(1, attributes.toughness) * bleedingRounds * ROUND;

/** For `due`. Most characters are unhurt, and for them the chart isn't read. */
export function healingNames(state: Character, time: number, rates: () => Rates): string[] {
  if (Object.values(countsOf(state)).every(({ count, isHurt }) => !isHurt && count.healingSince === null)) return [];
  const names = Object.entries(healingOf(state, rates())).flatMap(([harm, { count, ...healing }]) => {
    const name = healingDue(count, time, healing);
    return name ? `${harm} ${name}` : [];
  });
  return time >= (bleedsOutAt(state, rates()) ?? Infinity) ? [...names, "bled"] : names;
}
