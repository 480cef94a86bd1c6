import { type TypesOf } from "../core";
import { finish, giveUp, use } from "./activation";
import { stages } from "./agenda";
import { propose } from "./approval";
import { ratingOf, settle } from "./character";
import { ROUND } from "./chart";
import { roll } from "./check";
import { damage, heal, rest } from "./harm";
import { imports } from "./import";
import { ATTRIBUTES, encounter, figure, powerShape, ruleSet, settings, TRAITS } from "./model";
import { calm, stress } from "./outbreak";
import { endTurn, firstSide, lead, newRound, nextTurn, order, previousTurn } from "./sides";
import { STATUSES, switches } from "./statuses";
import { sink, wake } from "./trance";
import { catchUp, due, end } from "./upkeep";

export const torg = ruleSet({
  id: "torg",
  figure,
  items: { power: powerShape },
  encounter,
  settings,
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
  recalculate: settle,
  guess: { shape: figure, labels: "torg.fields" },
  imports,
});

export type TorgRules = TypesOf<typeof torg>;
