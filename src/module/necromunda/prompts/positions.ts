// The dialogs in which the players say where fighters stand, and what they ran into.
import { mention } from "../../../rules/core";
import type { NecromundaRules } from "../../../rules/necromunda";
import type { Fighter } from "../../../rules/necromunda/game";
import { phraseOf } from "../../../rules/necromunda/lines";
import { recoveryOdds, testOdds } from "../../../rules/necromunda/odds";
import {
  assistingFriends,
  brokenFighters,
  injuredFighters,
  MOST_FRIENDS,
  steadyingFriends,
} from "../../../rules/necromunda/phases/end-phase";
import { statOf } from "../../../rules/necromunda/stats";
import type { ActionPrompt, Bar, StagePrompt } from "../../windows";

export const area: StagePrompt<NecromundaRules, "area"> = {
  submit: "necromunda.apply",
  initial: ({ memory }) => ({ targets: memory.targets }),
};

export const collision: StagePrompt<NecromundaRules, "collision"> = {
  template: "necromunda/collision",
  submit: "necromunda.apply",
  initial: () => ({ others: [] }),
  context: ({ memory: { step }, input }) => ({
    ledge: step.ledge,
    falling: input.outcome === "ledge",
    thrown: step.collision === "momentum",
  }),
};

export const groupActivation: ActionPrompt<NecromundaRules, "groupActivation"> = {
  submit: "necromunda.actions.activate",
};

const friendCount = ({ id }: Fighter, friends: number) => ({ id, friends: Math.min(MOST_FRIENDS, friends) });

function recoveryBars({ state }: Fighter, friends: number): Bar[] {
  const { flesh, out } = recoveryOdds(friends > 0, statOf(state, "toughness"));
  return [
    { label: phraseOf("odds.recovers"), chance: flesh, tone: "good" },
    { label: phraseOf("status.outOfAction"), chance: out, tone: "bad" },
  ];
}

const rallyBars = ({ state }: Fighter, friends: number): Bar[] => [
  { label: phraseOf("odds.rallies"), chance: testOdds("cool", statOf(state, "cool"), friends), tone: "good" },
];

export const endPhase: ActionPrompt<NecromundaRules, "endPhase"> = {
  template: "necromunda/end-phase",
  submit: "necromunda.actions.endPhase",
  initial: ({ table }) => ({
    assisting: injuredFighters(table).map((who) => friendCount(who, assistingFriends(table, who))),
    steadying: brokenFighters(table).map((who) => friendCount(who, steadyingFriends(table, who))),
  }),
  context: ({ table, input }) => ({
    lists: Object.entries(input)
      .filter(([, rows]) => rows.length > 0)
      .map(([list, rows]) => ({
        label: `necromunda.inputs.endPhase.${list}`,
        hint: `necromunda.inputs.endPhase.${list}.friends`,
        rows: rows.map(({ id }, at) => ({ name: table.figure(id).name, path: `${list}.${at}.friends` })),
      })),
  }),
  odds({ table, input: { assisting, steadying } }) {
    const chartsOf = (counts: typeof assisting, barsOf: typeof rallyBars) =>
      counts.map(({ id, friends }) => ({ label: mention(table.figure(id)), bars: barsOf(table.figure(id), friends) }));
    return { charts: [...chartsOf(assisting, recoveryBars), ...chartsOf(steadying, rallyBars)] };
  },
};
