import { flagSwitch, type StatusSwitch } from "../core";
import { ROUND } from "./charts";
import type { Character, Depth } from "./figure";
import { DEATH_WOUNDS, isDead, isOut, isSleep, MORTAL_WOUNDS } from "./stats";

const HAS_STATUS: Record<string, (state: Character) => unknown> = {
  dead: isDead,
  knockedOut: (state) => isOut(state) && !isDead(state),
  bleeding: (state) => state.bleedingSince !== null,
  knockedDown: (state) => state.knockedDown,
  concentrating: (state) => state.focus,
  running: (state) => state.running.length,
  outbreak: (state) => state.outbreaks.length,
  trance: ({ under }) => under && !isSleep(under.depth),
  asleep: ({ under }) => isSleep(under?.depth),
  disoriented: (state) => state.disorientedUntil !== null,
  defending: (state) => state.defending,
  exposed: (state) => state.exposedUntil !== null,
};

export const statuses = Object.keys(HAS_STATUS);
export const statusesOf = (state: Character): string[] => statuses.filter((status) => HAS_STATUS[status]?.(state));

const sinking = (depth: Depth): StatusSwitch<Character> => ({
  on: () => [{ action: "sink", input: { depth } }],
  off: () => [{ action: "wake" }],
});

export const statusSwitches: Record<string, StatusSwitch<Character>> = {
  dead: { on: ({ wounds }) => void (wounds.value = DEATH_WOUNDS) },
  knockedOut: flagSwitch("ko"),
  bleeding: {
    on(state, { time }) {
      state.wounds.value = MORTAL_WOUNDS;
      state.bleedingSince = time;
    },
    off: (state) => void (state.bleedingSince = null),
  },
  knockedDown: flagSwitch("knockedDown"),
  concentrating: { off: () => [{ action: "giveUp" }] },
  running: { off: ({ running }) => running.map(({ id }) => ({ action: "end", input: { running: id } })) },
  outbreak: {
    off: ({ outbreaks }, { id: figure }) =>
      outbreaks.map(({ id }) => ({ action: "calm", input: { figure, power: id } })),
  },
  trance: sinking("lightTrance"),
  asleep: sinking("lightSleep"),
  disoriented: {
    on: (state, { time }) => void (state.disorientedUntil = time + 2 * ROUND),
    off: (state) => void (state.disorientedUntil = null),
  },
  defending: { on: () => [{ action: "defend" }], off: (state) => void (state.defending = null) },
  exposed: {
    on: (state, { time }) => void (state.exposedUntil = time + ROUND),
    off: (state) => void (state.exposedUntil = null),
  },
};
