// A small rule set: a hex takes life unless it is warded off, and life comes back by the hour.
import * as core from "../../../src/rules/core";

const { amount, group, HOUR, maybe, moment, nothing, number, phrase, text } = core;
const { action, gmAction, figureStage, ruleSet, stage } = core.rulesOf();

const ward = figureStage(
  "ward",
  { damage: number() },
  {
    input: nothing,
    lasts: "action",
    offers: (_, { id }) => [{ who: id, prompt: phrase("hexers.ward") }],
    restsOn: (_, { state }) => [core.ground(state.wards > 0, "hexers.noWard")],
    answer: (_, { state }) => void state.wards--,
    otherwise({ time }, { state }, { damage }) {
      state.life.value = Math.max(0, state.life.value - damage);
      state.hexedAt = time;
    },
  },
);

const grant = stage("grant", {
  data: text(),
  input: nothing,
  lasts: "untilAnswered",
  offers: (_, about) => [{ who: core.GM, about, prompt: phrase("hexers.grant") }],
  restsOn: () => [],
  answer() {},
});

const hoursDue = ({ life, hexedAt }, time) =>
  hexedAt === null || !life.value ? 0 : Math.min(life.max - life.value, Math.floor((time - hexedAt) / HOUR));

const definition = core.define({
  id: "hexers",
  figure: core.figureShape({ life: core.gauge(20, 10), wards: amount(0, 9, 2), hexedAt: maybe(moment()) }),
  items: {},
  encounter: nothing,
  settings: nothing,
  unit: "in",
  measure: "edges",
  roundSeconds: 6,
  due: (state, time) => (hoursDue(state, time) > 0 ? "healing" : null),
  cardPaths: ["life.value"],
  statusesOf: ({ life }) => (life.value ? [] : ["dead"]),
  defeatedStatus: "dead",
});

export const rules = ruleSet(definition, {
  rounds: { newRound: gmAction(nothing, () => {}) },
  catchUp: gmAction(group({ figures: core.list(text()) }), (table, { figures }) => {
    for (const { state } of table.findAll(figures)) {
      const hours = hoursDue(state, table.time);
      state.life.value += hours;
      state.hexedAt += hours * HOUR;
    }
  }),
  tokenMoved: core.dragAction((_, { state }, { distance }) => void (distance > 5 && state.wards--)),
  stages: [ward, grant],
  actions: {
    hex: action(group({ target: text() }), function* (table, _, { target }) {
      return [ward({ who: table.figure(target).id, damage: yield* core.rollOne(20) })];
    }),
    shove: action(group({ target: text() }), function* (table, who, { target }) {
      const [victim, inches] = [table.figure(target), yield* core.rollOne(6)];
      const push = core.pushOf(table, victim, core.bearingOf(table, who, victim), inches, core.onMap(table));
      table.move(push.base, push.to);
      if (push.hitsWall) victim.state.life.value--;
    }),
    ward: action(nothing, () => {}, { answers: (_, wait) => wait.stage === ward.id }),
    wish: action(group({ topic: text() }), (_, { id }, { topic }) => [grant(id + topic)], { anytime: true }),
    end: gmAction(
      nothing,
      (table) => {
        table.remind("hexers.sure");
        if (table.encounter) table.encounter.round = 0;
      },
      { settles: true },
    ),
  },
});
