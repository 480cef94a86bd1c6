import { clamp, type RuleSet } from "../core";
import { finish, giveUp, use } from "./activation";
import { stages } from "./agenda";
import { propose } from "./approval";
import { ratingOf, settle } from "./character";
import { ROUND } from "./chart";
import { roll } from "./check";
import { damage, heal, rest } from "./harm";
import { ATTRIBUTES, encounter, figure, powerShape, settings, SKILLS, TRAITS, type Skill, type Torg } from "./model";
import { calm, stress } from "./outbreak";
import { endTurn, firstSide, lead, newRound, nextTurn, order, previousTurn } from "./sides";
import { STATUSES, switches } from "./statuses";
import { sink, wake } from "./trance";
import { catchUp, due, end } from "./upkeep";

const skills = Object.keys(SKILLS) as Skill[];

export const torg: RuleSet<Torg> = {
  id: "torg",
  figure,
  items: { power: powerShape },
  encounter,
  settings,
  unit: "m",
  roundSeconds: ROUND,
  actions: {
    ...{ use, finish, giveUp, end, propose, roll, damage, heal, rest, sink, wake },
    ...{ stress, calm, lead, newRound, nextTurn, previousTurn, endTurn, catchUp },
  },
  stages: [...Object.values(stages), firstSide],
  unnoticed: ["endTurn", "giveUp", "end", "rest", "sink", "wake"],
  statuses: Object.keys(STATUSES),
  statusesOf: (state) => Object.keys(STATUSES).filter((status) => STATUSES[status]?.(state)),
  switches,
  defeatedBy: "dead",
  ties: ["running", "focus", "traces"],
  rollData(state) {
    const values = Object.fromEntries(TRAITS.map((trait) => [trait, ratingOf(state, trait).value]));
    const short = ATTRIBUTES.map((key) => [key.slice(0, 3), state.attributes[key]] as const);
    return { ...values, ...Object.fromEntries(short), shock: state.shock.value, wounds: state.wounds.value };
  },
  shown: ["possibilities", "shock.value", "wounds.value"],
  open: ["defeated", "side"],
  bars: ["shock", "wounds"],
  overfilled: ["shock"],
  settle,
  due,
  order,
  imports: {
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
  },
};
