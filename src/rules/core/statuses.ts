import { editByHand } from "./figure";
import { mention, phrase } from "./phrase";
import { changedKeys, type Plain } from "./plain";
import type { ActionCall } from "./play";
import { refuse } from "./refusal";
import type { RuleSet } from "./rule-set";
import type { FigureBase } from "./stored";
import type { FigureData } from "./world";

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

const isOutByRule = <State>(rules: Statuses<State>, state: State) =>
  rules.statusesOf(state).includes(rules.defeatedStatus);

export const isDefeated = <State extends FigureBase>(rules: Statuses<State>, state: State): boolean =>
  state.defeated || isOutByRule(rules, state);

/** A rule set's own statuses, and Defeated. */
export const allStatusesOf = <State extends FigureBase>(rules: Statuses<State>, state: State): string[] => [
  ...rules.statusesOf(state),
  ...(isDefeated(rules, state) ? [DEFEATED] : []),
];

function defeatSwitch(rules: RuleSet): StatusSwitch<FigureBase> {
  return {
    on: (state) => void (state.defeated = true),
    off(state, given) {
      state.defeated = false;
      return isOutByRule(rules, state) ? rules.statusSwitches[rules.defeatedStatus]?.off?.(state, given) : undefined;
    },
  };
}

/** What sets or clears a status by hand: an edit, or actions to take. Refuses where neither would. */
export function switchStatus(
  rules: RuleSet,
  figure: FigureData,
  status: string,
  active: boolean,
  time: number,
): { edit: Plain; actions: readonly ActionCall[] } {
  const setter = (status === DEFEATED ? defeatSwitch(rules) : rules.statusSwitches[status])?.[active ? "on" : "off"];
  let actions: readonly ActionCall[] = [];
  const { before, after } = editByHand(rules, figure, (state) => {
    actions = setter?.(state, { id: figure.id, time }) || [];
  });
  if (actions.length || allStatusesOf(rules, after).includes(status) === active) {
    return { edit: changedKeys(before, after), actions };
  }
  // The dead show no other status.
  const cause = status === DEFEATED || (setter && isOutByRule(rules, after)) ? rules.defeatedStatus : status;
  return refuse(allStatusesOf(rules, before).includes(cause) ? "status.stays" : "status.unset", {
    who: mention(figure),
    status: phrase(`${rules.id}.status.${cause}`),
    why: phrase(`${rules.id}.statusHint.${cause}`),
  });
}
