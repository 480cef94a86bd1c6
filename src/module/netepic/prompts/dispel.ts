import { phrase, range } from "../../../rules/core";
import type { NetEpicRules } from "../../../rules/netepic";
import { guessesFor } from "../../../rules/netepic/guess";
import { rolledAsKnown } from "../../../rules/netepic/powers/as-known";
import { isPurgeDaemon } from "../../../rules/netepic/powers/contest";
import { diceToStop, dispelChances } from "../../../rules/netepic/powers/dispel-odds";
import { unusedDice } from "../../../rules/netepic/stats";
import type { StagePrompt, StageView } from "../../windows";
import { currentViewer } from "../../world";
import { reachView } from "../parts";

type DispelView = StageView<NetEpicRules, "dispel">;

const diceCounts = ({ figure }: DispelView) => range(1, figure ? unusedDice(figure) : 0);
const asked = ({ card }: DispelView): string[] => card?.wait?.offers.map(({ who }) => who) ?? [];

/** From the power as it is known, since the fields would otherwise tell what it does. */
function guessedPaths(view: DispelView, id: string): string[] {
  const known = view.known();
  const rolled = rolledAsKnown(view.memory, known, currentViewer);
  const [{ caster }, { power }, struck] = [rolled, rolled.casting, guessesFor(known, rolled)];
  const paths = struck.units.includes(id) ? struck.paths : [];
  if (id === caster.who) paths.push("mastery", ...(power.effect === "contest" ? ["orkDice"] : []));
  if (id === caster.who && isPurgeDaemon(power) && caster.knights) paths.push("stands");
  if (asked(view).includes(id)) paths.push("dispelDice");
  return [...new Set(paths)];
}

function guessedUnits(view: DispelView): string[] {
  const known = view.known();
  const { units } = guessesFor(known, rolledAsKnown(view.memory, known, currentViewer));
  return [view.memory.caster.who, ...units, ...asked(view)];
}

export const dispel: StagePrompt<NetEpicRules, "dispel"> = {
  template: "netepic/dispel",
  width: 440,
  submit: "netepic.stages.dispel",
  guess: {
    paths: guessedPaths,
    about: guessedUnits,
  },
  initial: (view) => ({ dice: Math.max(1, Math.min(view.memory.successes, diceCounts(view).length)) }),
  context: ({ memory, figure }) => ({
    reach: reachView(memory.casting.power, memory.successes),
    undeclared: figure && !figure.state.declared,
    hasLater: memory.powersLeft > 0,
  }),
  picker: (view) => ({
    field: "dice",
    counts: diceCounts(view),
    chances(dice, known) {
      const { stopped, weakened, unchanged } = dispelChances(rolledAsKnown(view.memory, known, currentViewer), dice);
      return [
        { label: phrase("netepic.odds.stopped"), chance: stopped, tone: "good" },
        { label: phrase("netepic.odds.weakened"), chance: weakened, tone: "warn" },
        { label: phrase("netepic.odds.unchanged"), chance: unchanged, tone: "bad" },
      ];
    },
    best(known) {
      const dice = diceToStop(rolledAsKnown(view.memory, known, currentViewer));
      return diceCounts(view).includes(dice) ? dice : null;
    },
  }),
};
