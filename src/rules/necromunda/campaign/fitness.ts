// The dead, and those in Recovery, stay Out of Action whatever else happens.
import type { FighterState } from "../figure";

type State = Readonly<FighterState>;

export const isFit = ({ fitness }: State): boolean => fitness === "fit";

/** Brings the status into step with a fitness that `was` something else. */
export function followFitness(state: FighterState, was: State["fitness"]): void {
  if (!isFit(state)) Object.assign(state, { status: "outOfAction", ready: false });
  else if (was !== "fit") Object.assign(state, { status: "active", ready: true });
}

export function setFitness(state: FighterState, fitness: State["fitness"]): void {
  const was = state.fitness;
  state.fitness = fitness;
  followFitness(state, was);
}
