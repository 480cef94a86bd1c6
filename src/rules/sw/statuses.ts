import { recordFrom, type StatusSwitch } from "../core";
import { hindersRest, isHourly } from "./character/rest-times";
import { consequenceOf, ROUND, TRAITS, type ConsequenceName } from "./charts";
import type { State } from "./figure";
import { isBroken, isDead, rejuvenationOf } from "./stats";

const AFFLICTIONS = TRAITS.consequence.filter((name) => name !== "injury");
export const STATUSES = [...AFFLICTIONS, "concentrating", "resting", "robot", "broken", "dead"];

export function statusesOf(state: State): string[] {
  if (isDead(state)) return ["dead"];
  return [
    ...state.afflictions.map(({ name }) => name),
    ...(state.held.length ? ["concentrating"] : []),
    ...(state.resting ? ["resting"] : []),
    ...(state.master ? ["robot"] : []),
    ...(isBroken(state) ? ["broken"] : []),
  ];
}

/** Set by hand, it lasts for its dice's average, rounded up. */
const afflictionSwitch = (name: ConsequenceName): StatusSwitch<State> => ({
  on(state, { time }) {
    const { count, sides, bars } = consequenceOf(name);
    const affliction = { id: name, name, until: time + Math.ceil((count * (sides + 1)) / 2) * ROUND };
    state.afflictions.push(affliction);
    if (isHourly(state) && hindersRest(state, affliction)) state.resting = false;
    if (bars) state.held = [];
  },
  off: () => [{ action: "endAffliction", input: { name } }],
});

export const statusSwitches: Record<string, StatusSwitch<State>> = {
  ...recordFrom(AFFLICTIONS, afflictionSwitch),
  concentrating: { off: () => [{ action: "release" }] },
  resting: {
    on: (state) => (rejuvenationOf(state).takes ? [{ action: "rejuvenate" }] : []),
    off: () => [{ action: "stopResting" }],
  },
  robot: { off: () => [{ action: "freeRobot" }] },
  broken: {
    on: (state, { time }) => void (state.brokenAt = time),
    off: (state) => void (state.brokenAt = null),
  },
  dead: { on: ({ hitPoints }) => void (hitPoints.value = 0) },
};
