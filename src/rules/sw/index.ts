import type { TypesOf } from "../core";
import { catchUp, due, endAffliction } from "./clock";
import { callSave, concentrate, hold, release } from "./concentration";
import { attack, endure, lastPoint, sizedUp, sizeUp, strikeBack } from "./duel";
import { encounter, figure, power, ruleSet, settings, type State, type Sw } from "./game";
import { furtherPower, generate, rollScores } from "./generator";
import { tidy } from "./harm";
import { imports } from "./import";
import { endTurn, newRound, nextTurn, order, previousTurn } from "./initiative";
import { armourOf, damage, heal, strike, weaponBonus } from "./melee";
import { resist, save, use } from "./powers";
import { rejuvenate, rested, stopResting } from "./rest";
import { focusOf } from "./saves";
import { astralSpell } from "./spells";
import { focusScores, fuelOf, saveOf } from "./standing";
import { STATUSES, statusesOf, switches } from "./statuses";
import { ATTRIBUTES, SCORES } from "./charts";
import { bonusOf, ROUND } from "./white-box";

/** What a robot does at its master's word. */
const COMMANDED = ["strike", "save", "use", "attack", "release", "rejuvenate"];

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

function rollData(state: State, { bonusTable }: Sw["settings"]): Record<string, number> {
  const attributes = ATTRIBUTES.flatMap((name) => {
    const [short, { value, max }] = [name.slice(0, 3), state[name]];
    return [
      [name, value] as const,
      [short, value] as const,
      [`${short}Bonus`, max && bonusOf(value, bonusTable)] as const,
    ];
  });
  return {
    ...Object.fromEntries(attributes),
    hp: state.hitPoints.value,
    hitPoints: state.hitPoints.value,
    ac: armourOf(state, bonusTable),
    save: saveOf(state),
    toHit: weaponBonus(state),
    fuelLeft: fuelOf(state),
    focusBonus: focusOf(focusScores(state), bonusTable),
  };
}

export const sw = ruleSet({
  id: "sw",
  figure,
  items: { power },
  encounter,
  settings,
  unit: "ft",
  actions: {
    ...{ generate, furtherPower, rollScores },
    ...{ use, astralSpell, concentrate, callSave, release },
    ...{ attack, strike, save, damage, heal },
    ...{ rejuvenate, stopResting, endAffliction },
  },
  rounds: { seconds: ROUND, newRound },
  turns: { order, nextTurn, previousTurn, endTurn },
  catchUps: { due, catchUp },
  stages: [resist, hold, sizeUp, sizedUp, strikeBack, endure, lastPoint, rested],
  statuses: STATUSES,
  statusesOf,
  statusSwitches: switches,
  defeatedStatus: "dead",
  resetOnCopy: ["held", "master", "attackedIn"],
  rollData,
  cardPaths: SCORES.map((score) => `${score}.value`),
  publicPaths: ["defeated"],
  bars: ["hitPoints", "wisdom", "strength", "dexterity", "constitution"],
  recalculate: settle,
  controllerOf: ({ master }, step) => (master && COMMANDED.includes(step) ? master.id : null),
  guess: { shape: figure, labels: "sw.fields" },
  imports,
});

export type SwRules = TypesOf<typeof sw>;
