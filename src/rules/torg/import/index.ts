import type { RuleSet } from "../../core";
import { clamp } from "../../core";
import { settle } from "../character";
import type { Torg } from "../model";
import { ATTRIBUTES, SKILLS, type Skill } from "../model";

const skills = Object.keys(SKILLS) as Skill[];

export const imports: RuleSet<Torg>["imports"] = {
  stats: Object.fromEntries([
    ...ATTRIBUTES.map((key) => [key, [`attributes.${key}`]]),
    ...skills.map((key) => [key, [`skills.${key}.value`]]),
    ["possibilities", ["possibilities"]],
  ]),
  powers: ["power"],
  finish(state, read) {
    for (const skill of skills) {
      const value = read[skill];
      if (value !== undefined) state.skills[skill].adds = clamp(value - state.attributes[SKILLS[skill]], 0, 99);
    }
    state.rated = (read.possibilities ?? state.possibilities) > 0;
    settle(state);
  },
};
