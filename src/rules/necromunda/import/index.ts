import type { RuleSet } from "../../core";
import type { Necromunda } from "../game";
import { STATS } from "../items";
import { poolSize } from "../dice/power-dice";

export const imports: RuleSet<Necromunda>["imports"] = {
  stats: {
    ...Object.fromEntries(STATS.map((stat) => [stat, [`stats.${stat}`]])),
    wounds: ["wounds.max", "wounds.value"],
    mastery: ["mastery"],
  },
  powers: ["power"],
  finish(state) {
    state.pool.value = state.pool.max = poolSize(state);
  },
};
