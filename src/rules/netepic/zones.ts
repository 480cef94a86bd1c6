import type { Zone } from "../core";
import type { UnitState } from "./figure";
import { isDestroyed } from "./stats";

/** An aura ends with its psyker, and with the status that it gave him. An area that was placed stays for the turn. */
export const zonesOf = (state: UnitState): Zone[] =>
  state.zones.flatMap(({ id, power: name, area, radius, effect }): Zone | [] => {
    if (area) return { id, name, area };
    const hasEnded = isDestroyed(state) || (effect !== "" && !state.effects.some((each) => each.id === effect));
    return hasEnded ? [] : { id, name, radius };
  });
