import { GM, nothing, type TypesOf } from "../core";
import { stages } from "./agenda";
import { isSpent } from "./fighters/conditions";
import { act, charge, fight, reload, shoot } from "./actions/ordinary";
import { disruptMaintained } from "./powers/disrupt";
import { fighter } from "./figure";
import { encounter, idsOf, ruleSet, type Necromunda } from "./game";
import { manifest } from "./powers/manifest";
import { power, skill, STATS } from "./items";
import { poolSize } from "./dice/power-dice";
import { catchUp, endGame, endPhase, newRound, startGame } from "./rounds";
import { giftsOf, isDown, statOf, turnOf } from "./stats";
import { STATUSES, statusesOf, switches } from "./statuses";
import { takeTest } from "./dice/tests";
import { looseTies } from "./catch-up";
import { endActivation, endOwnTurn, nextTurn, previousTurn } from "./tracker";
import { order } from "./activation/order";
import { activate, channel, groupActivation, release } from "./actions/activate";
import { weapon } from "./weapon";

export type { Necromunda };

/** What stays with a fighter's owner while someone else runs its actions. */
const NEVER_LENT = ["disrupt", "reroll", "resist", "frontArc", "release", "channel", "activate", "groupActivation"];

const SHORT_NAMES = {
  movement: "m",
  weaponSkill: "ws",
  ballisticSkill: "bs",
  strength: "s",
  toughness: "t",
  initiative: "i",
  attacks: "a",
  leadership: "ld",
  cool: "cl",
  willpower: "wil",
  intelligence: "int",
};

export const necromunda = ruleSet({
  id: "necromunda",
  figure: fighter,
  items: { power, skill, weapon },
  encounter,
  settings: nothing,
  unit: "in",
  actions: {
    manifest,
    disrupt: disruptMaintained,
    release,
    channel,
    test: takeTest,
    activate,
    groupActivation,
    endActivation,
    act,
    shoot,
    fight,
    charge,
    reload,
    startGame,
    endPhase,
    endGame,
  },
  rounds: { seconds: 0, newRound },
  turns: { order, nextTurn, previousTurn, endTurn: endOwnTurn },
  catchUps: {
    due(state, _, stateOf) {
      const loose = looseTies(state, stateOf);
      if (loose.length) return `loose ${state.pool.filled} ${state.activated} ${loose.join()}`;
      const lapsed = isDown(state) || state.broken ? idsOf(state.maintained).join() : "";
      return lapsed || (isSpent(state) ? `spent ${state.pool.filled} ${state.fleshWounds}` : null);
    },
    catchUp,
  },
  stages,
  statuses: STATUSES,
  statusesOf,
  statusSwitches: switches,
  defeatedStatus: "outOfAction",
  resetOnCopy: [
    "foes",
    "effects",
    "maintained",
    "activation",
    "borrowed",
    "ended",
    "activated",
    "grouped",
    "gifted",
    "link",
  ],
  clearCopy(state) {
    if (state.status === "engaged") state.status = "active";
    state.ready = true;
  },
  rollData: (state) => ({
    ...Object.fromEntries(
      STATS.flatMap((stat) => [stat, SHORT_NAMES[stat]].map((name) => [name, statOf(state, stat)])),
    ),
    w: state.wounds.value,
    wounds: state.wounds.value,
    pool: state.pool.value,
  }),
  cardPaths: ["pool.value", "wounds.value", "fleshWounds", "corruption", "rerolls"],
  publicPaths: ["defeated", "pool.value", "pool.max", "side", "status", "ready"],
  bars: ["wounds", "pool"],
  barsAboveMax: ["pool"],

  recalculate(state, items, before) {
    const { pool, wounds } = state;
    const size = poolSize(giftsOf(state, items));
    if (size !== pool.max) {
      // Dice already spent this round stay spent.
      if (pool.value === before.pool.value) pool.value = Math.min(size, Math.max(0, pool.value + size - pool.max));
      pool.max = size;
    }
    const unhurt = wounds.value === before.wounds.max && wounds.value === before.wounds.value;
    if (unhurt || wounds.value > wounds.max) wounds.value = wounds.max;
  },
  controllerOf: (state, step) => (state.possessed ? GM : (!NEVER_LENT.includes(step) && turnOf(state)?.by) || null),

  guess: { shape: fighter, labels: "necromunda.fields" },
  powerKinds: ["power"],
});

export type NecromundaRules = TypesOf<typeof necromunda>;
