import type { TypesOf } from "../core";
import { stages } from "./agenda";
import { propose } from "./builder/approval";
import { catchUp, due, end } from "./catch-up";
import { ROUND } from "./charts";
import { roll } from "./checks/check";
import { damage, heal, rest } from "./condition/damage";
import { sink, wake } from "./condition/trance";
import { ATTRIBUTES, characterShape, TRAITS } from "./figure";
import { encounterShape, ruleSet, settingsShape } from "./game";
import { powerShape } from "./items";
import { finish, giveUp, use } from "./powers/activation";
import { calm, stress } from "./powers/outbreak";
import { ratingOf, recalculate } from "./stats";
import { STATUSES, switches } from "./statuses";
import { endTurn, firstSide, lead, newRound, nextTurn, order, previousTurn } from "./turns";

export const torg = ruleSet({
  id: "torg",
  figure: characterShape,
  items: { power: powerShape },
  encounter: encounterShape,
  settings: settingsShape,
  unit: "m",
  actions: {
    ...{ use, finish, giveUp, end, propose, roll, damage, heal, rest, sink, wake },
    ...{ stress, calm, lead },
  },
  rounds: { seconds: ROUND, newRound },
  turns: { order, nextTurn, previousTurn, endTurn },
  catchUps: { due, catchUp },
  stages: [...Object.values(stages), firstSide],
  statuses: Object.keys(STATUSES),
  statusesOf: (state) => Object.keys(STATUSES).filter((status) => STATUSES[status]?.(state)),
  statusSwitches: switches,
  defeatedStatus: "dead",
  resetOnCopy: ["running", "focus", "traces"],
  rollData(state) {
    const values = Object.fromEntries(TRAITS.map((trait) => [trait, ratingOf(state, trait).value]));
    const short = ATTRIBUTES.map((key) => [key.slice(0, 3), state.attributes[key]] as const);
    return { ...values, ...Object.fromEntries(short), shock: state.shock.value, wounds: state.wounds.value };
  },
  cardPaths: ["possibilities", "shock.value", "wounds.value"],
  publicPaths: ["defeated", "side"],
  bars: ["shock", "wounds"],
  barsAboveMax: ["shock"],
  recalculate,
  guess: { shape: characterShape, labels: "torg.fields" },
  powerKinds: ["power"],
});

export type TorgRules = TypesOf<typeof torg>;
