import type { RuleSet } from "../core";
import { catchUp, due, endAffliction } from "./clock";
import { callSave, concentrate, hold, release } from "./concentration";
import { attack, endure, lastPoint, sizedUp, sizeUp, strikeBack } from "./duel";
import { encounter, figure, power, settings, type State, type SwGame } from "./game";
import { furtherPower, generate, rollScores } from "./generator";
import { tidy } from "./harm";
import { newRound, nextTurn, order } from "./initiative";
import { damage, heal, strike } from "./melee";
import { resist, save, use } from "./powers";
import { rejuvenate, rested, stopResting } from "./rest";
import { astralSpell } from "./spells";
import { isDead } from "./standing";
import { SCORES, TRAITS } from "./tables";
import { ROUND } from "./white-box";

/** What a robot does at its master's word. */
const COMMANDED = ["strike", "save", "use", "attack", "release", "rejuvenate"];

function statusesOf(state: State): string[] {
  if (isDead(state)) return ["dead"];
  return [
    ...state.afflictions.map(({ name }) => name),
    ...(state.held.length ? ["concentrating"] : []),
    ...(state.resting ? ["resting"] : []),
    ...(state.master ? ["robot"] : []),
  ];
}

/** The halves of an undrained or missing score follow each other, unless the current one is typed lower. */
function settle(state: State, _: unknown, before: State): void {
  for (const score of SCORES) {
    const [now, was] = [state[score], before[score]];
    const undrained = was.value === was.max;
    if (undrained && now.value === was.value) now.value = now.max;
    if (undrained && now.max === was.max) now.max = Math.max(now.max, now.value);
    now.value = Math.min(now.value, now.max);
  }
  if (state.rejuvenation !== before.rejuvenation) state.resting = false;
  tidy(state);
}

export const sw: RuleSet<SwGame> = {
  id: "sw",
  figure,
  items: { power },
  encounter,
  settings,
  unit: "ft",
  roundSeconds: ROUND,
  actions: {
    ...{ generate, furtherPower, rollScores },
    ...{ use, astralSpell, concentrate, callSave, release },
    ...{ attack, strike, save, damage, heal },
    ...{ rejuvenate, stopResting, endAffliction },
    ...{ newRound, nextTurn, catchUp },
  },
  stages: [resist, hold, sizeUp, sizedUp, strikeBack, endure, lastPoint, rested],
  statuses: [...TRAITS.consequence.filter((name) => name !== "injury"), "concentrating", "resting", "robot", "dead"],
  statusesOf,
  shown: SCORES.map((score) => `${score}.value`),
  open: [],
  bars: ["hitPoints", "wisdom", "strength", "dexterity", "constitution"],
  settle,
  due,
  lentTo: ({ master }, step) => (master && COMMANDED.includes(step) ? master.id : null),
  order,
  imports: {
    stats: {
      level: ["level"],
      save: ["save"],
      ...Object.fromEntries(SCORES.map((score) => [score, [`${score}.max`, `${score}.value`]])),
    },
    powers: ["power"],
    isRankAndFile: ({ calling }) => calling === "monster",
    finish(state, read) {
      // A stat line gives no class, and only a character's gives attributes.
      if (SCORES.every((score) => score === "hitPoints" || score === "wisdom" || !(score in read))) {
        state.calling = "monster";
      }
    },
  },
};
