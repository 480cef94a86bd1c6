import { getOrCreate } from "../../rules/core";

/** Something that a screen remembers for as long as its window is open. Gives the way to reach it from a view. */
export function windowState<State extends object>(initial: () => State): (view: { window: object }) => State {
  const states = new WeakMap<object, State>();
  return ({ window }) => getOrCreate(states, window, initial);
}
