import { flagSwitch, type StatusSwitch } from "../core";
import { ROUND } from "./charts";
import type { Character, Depth } from "./figure";
import { DEATH_WOUNDS, isDead, isOut, isSleep } from "./stats";

export const STATUSES: Record<string, (state: Character) => unknown> = {
  dead: isDead,
  knockedOut: (state) => isOut(state) && !isDead(state),
  knockedDown: (state) => state.knockedDown,
  concentrating: (state) => state.focus,
  running: (state) => state.running.length,
  outbreak: (state) => state.outbreaks.length,
  trance: ({ under }) => under && !isSleep(under.depth),
  asleep: ({ under }) => isSleep(under?.depth),
  disoriented: (state) => state.disorientedUntil !== null,
};
const sinking = (depth: Depth): StatusSwitch<Character> => ({
  on: () => [{ action: "sink", input: { depth } }],
  off: () => [{ action: "wake" }],
});

export const switches: Record<string, StatusSwitch<Character>> = {
  dead: { on: ({ wounds }) => void (wounds.value = DEATH_WOUNDS) },
  knockedOut: flagSwitch("ko"),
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
};
