import type { StatusSwitch } from "../core";
import type { State } from "./game";
import { methodOf } from "./rest";
import { isDead } from "./standing";
import { consequenceOf, TRAITS, type ConsequenceName } from "./charts";
import { ROUND } from "./white-box";

const AFFLICTIONS = TRAITS.consequence.filter((name) => name !== "injury");
export const STATUSES = [...AFFLICTIONS, "concentrating", "resting", "robot", "dead"];

export function statusesOf(state: State): string[] {
  if (isDead(state)) return ["dead"];
  return [
    ...state.afflictions.map(({ name }) => name),
    ...(state.held.length ? ["concentrating"] : []),
    ...(state.resting ? ["resting"] : []),
    ...(state.master ? ["robot"] : []),
  ];
}

/** Set by hand, it lasts for its dice's average, rounded up. */
const affliction = (name: ConsequenceName): StatusSwitch<State> => ({
  on(state, { time }) {
    const { count, sides, bars } = consequenceOf(name);
    state.afflictions.push({ id: name, name, until: time + Math.ceil((count * (sides + 1)) / 2) * ROUND });
    if (bars) state.held = [];
  },
  off: () => [{ action: "endAffliction", input: { name } }],
});

export const switches: Record<string, StatusSwitch<State>> = {
  ...Object.fromEntries(AFFLICTIONS.map((name) => [name, affliction(name)])),
  concentrating: { off: () => [{ action: "release" }] },
  resting: {
    on: (state) => (methodOf(state).takes ? [{ action: "rejuvenate" }] : []),
    off: () => [{ action: "stopResting" }],
  },
  robot: { off: (state) => void (state.master = null) },
  dead: { on: ({ hitPoints }) => void (hitPoints.value = 0) },
};
