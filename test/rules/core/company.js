// A small rule set with a party: a blow takes life unless it is parried, and life comes back by the day.
import * as core from "../../../src/rules/core";

const { DAY, flag, group, nothing, number, phrase, text, whole } = core;
const makers = core.rulesOf();
const { action, gmAction, figureStage, ruleSet } = makers;

const healing = ({ life }, { days }) => ({ isHurt: life.value > 0 && life.value < life.max, every: days * DAY });

function wound(table, { state }, points) {
  state.life.value = Math.max(0, state.life.value - points);
  core.startHealing(state, table.time);
}

const parry = figureStage(
  "parry",
  { damage: number() },
  {
    input: nothing,
    lasts: "action",
    offers(_, { id, state }, { damage }) {
      const standing = [{ name: "always", input: {} }, ...(damage < 3 ? [{ name: "notScratches" }] : [])];
      return state.parries ? [{ who: id, prompt: phrase("company.parry"), standing }] : [];
    },
    restsOn: () => [],
    answer: (_, { state }) => void state.parries--,
    otherwise: (table, figure, { damage }) => wound(table, figure, damage),
  },
);

const definition = core.define({
  id: "company",
  figure: core.figureShape({
    life: core.gauge(99, 10),
    parries: core.amount(0, 9),
    foe: flag(),
    xp: core.amount(0, 9999),
    ...core.partyFields,
  }),
  items: core.partyItems,
  encounter: nothing,
  settings: group({ days: whole(1, 9, 2) }),
  unit: "in",
  measure: "centres",
  roundSeconds: 6,
  experience: "xp",
  due: (state, time, _stateOf, _itemIds, settings) =>
    core.healingDue(state, time, healing(state, settings())) ?? core.usesDue(state, time),
  statusesOf: ({ life }) => (life.value ? [] : ["dead"]),
  defeatedStatus: "dead",
});

const strike = action(group({ target: text() }), function* (table, figure, input) {
  const target = table.figure(input.target);
  figure.state.money++;
  core.checkRange(table, figure, target, { range: 1, tooFar: () => phrase("company.tooFar") });
  const damage = yield* core.rollOne(6);
  table.report({ type: "attacked", figure: figure.id, target: target.id, hit: true });
  return [parry({ who: target.id, damage })];
});

export const rules = ruleSet(definition, {
  rounds: { newRound: gmAction(nothing, () => {}) },
  catchUp: gmAction(group({ figures: core.list(text()) }), (table, { figures }) => {
    for (const figure of table.findAll(figures)) {
      const { life } = figure.state;
      const periods = core.periodsHealed(figure.state, table.time, healing(figure.state, table.settings));
      life.value = Math.min(life.max, life.value + periods);
      core.restoreUses(table, figure);
    }
  }),
  stages: [parry],
  actions: {
    strike,
    train: action(nothing, (table, figure) => core.spendExperience(table, figure, 100, { note: "Training" })),
    ...core.partyActions(makers, {
      beginUse: (_, { state }) => void (state.life.value || core.refuse("company.dead")),
      damage: wound,
      heal: (_, { state: { life } }, points) => void (life.value = Math.min(life.max, life.value + points)),
      isStanding: (_, { state }) => state.life.value > 0,
      areEnemies: (one, other) => one.state.foe !== other.state.foe,
      attacksOn: (_table, _member, { id }) => [{ action: "strike", input: { target: id } }],
    }),
  },
});
