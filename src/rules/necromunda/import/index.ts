import type { ImportRules } from "../../import";
import { poolSize } from "../dice/power-dice";
import { STATS } from "../fighters/characteristics";
import type { Necromunda } from "../game";
import { vocabulary } from "./vocabulary";

export const imports: ImportRules<Necromunda> = {
  vocabulary,
  paths: {
    ...Object.fromEntries(STATS.map((stat) => [stat, [`stats.${stat}`]])),
    wounds: ["wounds.max", "wounds.value"],
    mastery: ["mastery"],
  },
  finish(state) {
    state.pool.value = state.pool.max = poolSize(state);
  },
};
