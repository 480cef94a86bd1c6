import { anyOf, chance, phrase, range } from "../../../rules/core";
import type { NetEpicRules } from "../../../rules/netepic";
import type { NetEpicTable } from "../../../rules/netepic/game";
import { dispelOdds } from "../../../rules/netepic/odds";
import type { RolledPower } from "../../../rules/netepic/powers/casting";
import { successesToReach } from "../../../rules/netepic/powers/scaling";
import { unusedDice } from "../../../rules/netepic/stats";
import type { StagePrompt, StageView } from "../../windows";
import { currentViewer } from "../../world";
import { reachView } from "../parts";

/** The advice is the fewest dice that are this likely to stop the power. */
const LIKELY = chance(2, 3);

/** A power is stopped if it fizzles, or no longer reaches its target. */
function outcomes({ caster, casting, successes }: RolledPower, dice: number, known: NetEpicTable) {
  // Observers use the card's mastery, which counts even if the sheet has changed since the roll.
  const guess = currentViewer.observes(caster.who) ? undefined : known.find(caster.who);
  const left = dispelOdds(dice, Math.max(1, guess?.state.mastery ?? caster.mastery), successes);
  const needed = successesToReach(casting.power, casting.distance);
  return {
    stopped: anyOf(left.slice(0, needed)),
    weakened: anyOf(left.slice(needed, -1)),
    unchanged: anyOf(left.slice(-1)),
  };
}

const diceCounts = ({ figure }: StageView<NetEpicRules, "dispel">) => range(1, figure ? unusedDice(figure) : 0);

export const dispel: StagePrompt<NetEpicRules, "dispel"> = {
  template: "netepic/dispel",
  width: 440,
  submit: "netepic.stages.dispel",
  guess: { paths: ["mastery"], about: ({ memory }) => [memory.caster.who] },
  initial: (view) => ({ dice: Math.max(1, Math.min(view.memory.successes, diceCounts(view).length)) }),
  context: ({ memory, figure }) => ({
    reach: reachView(memory.casting.power, memory.successes),
    undeclared: figure && !figure.state.declared,
  }),
  picker: (view) => ({
    field: "dice",
    counts: diceCounts(view),
    chances(dice, known) {
      const { stopped, weakened, unchanged } = outcomes(view.memory, dice, known);
      return [
        { label: phrase("netepic.odds.stopped"), chance: stopped, tone: "good" },
        { label: phrase("netepic.odds.weakened"), chance: weakened, tone: "warn" },
        { label: phrase("netepic.odds.unchanged"), chance: unchanged, tone: "bad" },
      ];
    },
    best: (known) => diceCounts(view).find((dice) => outcomes(view.memory, dice, known).stopped.gte(LIKELY)) ?? null,
  }),
};
