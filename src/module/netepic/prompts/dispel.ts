import { anyOf, chance, phrase, range, type Table } from "../../../rules/core";
import type { NetEpicRules } from "../../../rules/netepic";
import type { Pending } from "../../../rules/netepic/declaration/activate";
import type { NetEpic } from "../../../rules/netepic/game";
import { dispelOdds } from "../../../rules/netepic/odds";
import { successesToReach } from "../../../rules/netepic/powers/scaling";
import { unusedDice } from "../../../rules/netepic/stats";
import type { PromptScreen, PromptView } from "../../windows";
import { currentViewer } from "../../world";
import { assumeMastery } from "../guess";
import { reachWords } from "../parts";

type Input = { dice: number };
type View = PromptView<NetEpicRules, Input, Pending>;

/** The advice is the fewest dice that are this likely to stop the power. */
const LIKELY = chance(2, 3);

/** A power is stopped if it fizzles, or no longer reaches its target. */
function outcomes({ caster, casting, successes }: Pending, dice: number, guessed: Table<NetEpic>) {
  const guess = currentViewer.observes(caster.who) ? undefined : guessed.find(caster.who);
  const left = dispelOdds(dice, Math.max(1, guess?.state.mastery ?? caster.mastery), successes);
  const needed = successesToReach(casting.power, casting.distance);
  return {
    stopped: anyOf(left.slice(0, needed)),
    weakened: anyOf(left.slice(needed, -1)),
    whole: anyOf(left.slice(-1)),
  };
}

const countsOf = ({ figure }: View) => range(1, figure ? unusedDice(figure) : 0);

export const dispel: PromptScreen<NetEpicRules, Input, Pending> = {
  template: "netepic/dispel",
  width: 440,
  submit: "netepic.stages.dispel",
  guess: { paths: ["mastery"], about: ({ memory }) => [memory.caster.who] },
  initial(view) {
    assumeMastery(view, view.memory.caster.who);
    return { dice: Math.max(1, Math.min(view.memory.successes, countsOf(view).length)) };
  },
  context: ({ memory, figure }) => ({
    reach: reachWords(memory.casting.power, memory.successes),
    undeclared: figure && !figure.state.declared,
  }),
  picker: (view) => ({
    field: "dice",
    counts: countsOf(view),
    chances(dice, guessed) {
      const { stopped, weakened, whole } = outcomes(view.memory, dice, guessed);
      return [
        { label: phrase("netepic.odds.stopped"), chance: stopped, tone: "good" },
        { label: phrase("netepic.odds.weakened"), chance: weakened, tone: "warn" },
        { label: phrase("netepic.odds.whole"), chance: whole, tone: "bad" },
      ];
    },
    best: (guessed) => countsOf(view).find((dice) => outcomes(view.memory, dice, guessed).stopped.gte(LIKELY)) ?? null,
  }),
};
