import { clamp } from "../../core";
import type { ImportRules } from "../../import";
import { ATTRIBUTES, SKILL_ATTRIBUTES, SKILLS } from "../figure";
import type { Torg } from "../game";
import { recalculate } from "../stats";
import { vocabulary } from "./vocabulary";

export const imports: ImportRules<Torg> = {
  vocabulary,
  paths: Object.fromEntries([
    ...ATTRIBUTES.map((key) => [key, [`attributes.${key}`]]),
    ...SKILLS.map((key) => [key, [`skills.${key}.value`]]),
    ["possibilities", ["possibilities"]],
  ]),
  finish(state, read) {
    for (const skill of SKILLS) {
      const value = read[skill];
      if (value !== undefined)
        state.skills[skill].adds = clamp(value - state.attributes[SKILL_ATTRIBUTES[skill]], 0, 99);
    }
    state.rated = (read.possibilities ?? state.possibilities) > 0;
    recalculate(state);
  },
};
