// The dialogs in which the players say where fighters stand, and what they ran into.
import type { NecromundaRules } from "../../../rules/necromunda";
import { MOST_FRIENDS, steadyingFriends } from "../../../rules/necromunda/fighters/nerve";
import { sideName } from "../../../rules/necromunda/fighters/sides";
import type { Fighter } from "../../../rules/necromunda/game";
import { phraseOf } from "../../../rules/necromunda/lines";
import { shakenSides } from "../../../rules/necromunda/phases/bottle";
import { assistingFriends, brokenFighters, injuredFighters } from "../../../rules/necromunda/phases/end-phase";
import { endPhaseOdds } from "../../../rules/necromunda/phases/end-phase-odds";
import type { ClearPush } from "../../../rules/necromunda/powers/collisions";
import type { ActionPrompt, StagePrompt } from "../../windows";
import { DEFENDER_PATHS } from "./guesses";

export const area: StagePrompt<NecromundaRules, "area"> = {
  submit: "necromunda.apply",
  initial: ({ memory }) => ({ targets: memory.targets }),
};

const reportContext = (step: ClearPush["step"] | undefined, outcome: string) => ({
  ledge: step?.ledge,
  falling: outcome === "ledge",
  thrown: step?.collision === "momentum",
});

const reportPaths = (isFalling: boolean) => (isFalling ? ["stats.initiative", ...DEFENDER_PATHS] : DEFENDER_PATHS);

export const collision: StagePrompt<NecromundaRules, "collision"> = {
  template: "necromunda/collision",
  submit: "necromunda.apply",
  initial: () => ({ others: [] }),
  context: ({ memory: { step }, input }) => reportContext(step, input.outcome),
  guess: {
    about: ({ memory, input }) => [memory.moved, ...input.others],
    paths: ({ memory, input }, figure) => reportPaths(input.outcome === "ledge" && figure === memory.moved),
  },
};

export const terrain: StagePrompt<NecromundaRules, "terrain"> = {
  template: "necromunda/collision",
  submit: "necromunda.apply",
  initial: ({
    memory: {
      pushed: [first],
    },
  }) => ({ moved: first?.id ?? "", outcome: first?.step.ledge ? "ledge" : "collision", others: [] }),
  context: ({ memory: { pushed }, input }) => ({
    ...reportContext(pushed.find(({ id }) => id === input.moved)?.step, input.outcome),
    several: pushed.length > 1,
  }),
  guess: {
    about: ({ input }) => [input.moved, ...input.others],
    paths: ({ input }, figure) => reportPaths(input.outcome === "ledge" && figure === input.moved),
  },
};

export const groupActivation: ActionPrompt<NecromundaRules, "groupActivation"> = {
  submit: "necromunda.actions.activate",
  uncompared: ["members"],
};

const friendCount = ({ id }: Fighter, friends: number) => ({ id, friends: Math.min(MOST_FRIENDS, friends) });

export const endPhase: ActionPrompt<NecromundaRules, "endPhase"> = {
  template: "necromunda/end-phase",
  submit: "necromunda.actions.endPhase",
  initial: ({ table }) => ({
    assisting: injuredFighters(table).map((who) => friendCount(who, assistingFriends(table, who))),
    steadying: brokenFighters(table).map((who) => friendCount(who, steadyingFriends(table, who))),
  }),
  context: ({ table, input }) => ({
    bottling: shakenSides(table).flatMap(({ fighters: [first], check }) =>
      first
        ? phraseOf(check ? "bottleDue" : "say.stillBottled", {
            side: sideName(first),
            ...(check && { down: check.down, crew: check.crew }),
          })
        : [],
    ),
    lists: Object.entries(input)
      .filter(([, rows]) => rows.length > 0)
      .map(([list, rows]) => ({
        label: `necromunda.inputs.endPhase.${list}`,
        hint: `necromunda.inputs.endPhase.${list}.friends`,
        rows: rows.map(({ id }, at) => ({ name: table.figure(id).name, path: `${list}.${at}.friends` })),
      })),
  }),
  sides: (known, { assisting, steadying }) => endPhaseOdds(known, assisting, steadying),
};
