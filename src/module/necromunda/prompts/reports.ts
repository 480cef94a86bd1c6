import { mention } from "../../../rules/core";
import type { NecromundaRules } from "../../../rules/necromunda";
import type { Memory } from "../../../rules/necromunda/agenda";
import type { Area } from "../../../rules/necromunda/combat/area";
import { found, word } from "../../../rules/necromunda/game";
import type { Shove } from "../../../rules/necromunda/powers/pushes";
import { recoveryOdds, testOdds } from "../../../rules/necromunda/odds";
import { assistants, steadyFriends } from "../../../rules/necromunda/rounds";
import { sideOf } from "../../../rules/necromunda/fighters/sides";
import { onTable, statOf } from "../../../rules/necromunda/stats";
import { isReady } from "../../../rules/necromunda/activation/order";
import type { PromptScreen } from "../../windows";
import { byName } from "./combat";

/** The dialogs in which the table says what only it can see. */
const area: PromptScreen<NecromundaRules, { targets: string[] }, Memory<Area>> = {
  submit: "necromunda.apply",
  initial: ({ memory }) => ({ targets: memory.given.targets }),
  candidates: ({ table, memory }) => ({ targets: byName(found(table, memory.given.candidates)) }),
};

const collision: PromptScreen<NecromundaRules, { outcome: string; others: string[] }, Memory<Shove>> = {
  template: "necromunda/collision",
  submit: "necromunda.apply",
  initial: () => ({ others: [] }),
  candidates: ({ table, memory }) => ({
    others: byName(table.inPlay(onTable)).filter(({ id }) => id !== memory.given.moved),
  }),
  context: ({ memory: { given }, input }) => ({
    ledge: given.step.ledge,
    falling: input.outcome === "ledge",
    thrown: given.step.collision === "momentum",
  }),
};

const groupActivation: PromptScreen<NecromundaRules, { members: string[] }> = {
  submit: "necromunda.actions.activate",
  candidates: ({ table, figure }) => ({
    members: table
      .inPlay()
      .filter((other) => figure && other !== figure && sideOf(other) === sideOf(figure) && isReady(other)),
  }),
};

type Help = { id: string; friends: number }[];

const endPhase: PromptScreen<NecromundaRules, { assisting: Help; steadying: Help }> = {
  template: "necromunda/end-phase",
  submit: "necromunda.actions.endPhase",
  initial: ({ table }) => ({
    assisting: table
      .inPlay(({ status }) => status === "seriouslyInjured")
      .map((who) => ({ id: who.id, friends: Math.min(20, assistants(table, who)) })),
    steadying: table
      .inPlay((state) => state.broken && onTable(state))
      .map((who) => ({ id: who.id, friends: Math.min(20, steadyFriends(table, who)) })),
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
  odds({ table, input }) {
    const recovering = input.assisting.map(({ id, friends }) => {
      const who = table.figure(id);
      const { flesh, out } = recoveryOdds(friends > 0, statOf(who.state, "toughness"));
      const bars = [
        { label: word("odds.recovers"), chance: flesh, tone: "good" as const },
        { label: word("status.outOfAction"), chance: out, tone: "bad" as const },
      ];
      return { label: mention(who), bars };
    });
    const rallying = input.steadying.map(({ id, friends }) => {
      const who = table.figure(id);
      const chance = testOdds("cool", statOf(who.state, "cool"), friends);
      return { label: mention(who), bars: [{ label: word("odds.rallies"), chance, tone: "good" as const }] };
    });
    return { charts: [...recovering, ...rallying] };
  },
};

export const tablePrompts = { area, collision, groupActivation, endPhase };
