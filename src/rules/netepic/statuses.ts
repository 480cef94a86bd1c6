import { recordFrom, type StatusSwitch } from "../core";
import { POWER_STATUSES, type PowerStatus, type UnitState } from "./figure";
import { isDestroyed } from "./stats";

export const statuses = ["destroyed", ...POWER_STATUSES];

export const statusesOf = (state: UnitState): string[] =>
  isDestroyed(state) ? ["destroyed"] : [...new Set(state.effects.map(({ status }) => status))];

const effectSwitch = (status: PowerStatus): StatusSwitch<UnitState> => ({
  on: ({ effects }) => void effects.push({ id: status, status, power: "", figures: [] }),
  off: (state) => void (state.effects = state.effects.filter((effect) => effect.status !== status)),
});

export const statusSwitches: Record<string, StatusSwitch<UnitState>> = {
  ...recordFrom(POWER_STATUSES, effectSwitch),
  destroyed: { on: ({ stands }) => void (stands.value = 0) },
};
