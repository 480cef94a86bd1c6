import type { ActionCall } from "./play";
import type { RuleSet } from "./rule-set";
import type { FigureBase } from "./stored";

/** The status that every rule set has. */
export const DEFEATED = "defeated";

// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- lets an edit end without `return`
type Calls = readonly ActionCall[] | void;

/** Each edits the state, where the sheet has a field for the status. Where it has a button, each gives that one's actions. */
export interface StatusSwitch<State> {
  on?(state: State, given: { id: string; time: number }): Calls;
  off?(state: State, given: { id: string; time: number }): Calls;
}

/** For a status that is one stored flag. */
export const flagSwitch = <Key extends string>(key: Key): StatusSwitch<Record<Key, boolean>> => ({
  on: (state) => void (state[key] = true),
  off: (state) => void (state[key] = false),
});

type Statuses<State> = Pick<RuleSet, "defeatedStatus"> & { statusesOf(state: State): readonly string[] };

export const isOutByRule = <State>(rules: Statuses<State>, state: State) =>
  rules.statusesOf(state).includes(rules.defeatedStatus);

export const isDefeated = <State extends FigureBase>(rules: Statuses<State>, state: State): boolean =>
  state.defeated || isOutByRule(rules, state);

/** A rule set's own statuses, and Defeated. */
export const allStatusesOf = <State extends FigureBase>(rules: Statuses<State>, state: State): string[] => [
  ...rules.statusesOf(state),
  ...(isDefeated(rules, state) ? [DEFEATED] : []),
];
