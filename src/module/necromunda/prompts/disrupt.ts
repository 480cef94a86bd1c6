import { mention, oddsViewer, range, refuse } from "../../../rules/core";
import type { NecromundaRules } from "../../../rules/necromunda";
import { castAsKnown } from "../../../rules/necromunda/as-known";
import type { Fighter } from "../../../rules/necromunda/game";
import { phraseOf } from "../../../rules/necromunda/lines";
import { advisedCount, disruptChart, disruptOdds } from "../../../rules/necromunda/odds";
import { findMaintained } from "../../../rules/necromunda/powers/disrupt";
import { diceToDisrupt } from "../../../rules/necromunda/standing";
import {
  seesOdds,
  type ActionPrompt,
  type ActionView,
  type DicePicker,
  type StagePrompt,
  type StageView,
} from "../../windows";
import { currentViewer } from "../../world";
import { figuresInCasting } from "./aim";
import { effectPaths, targetPaths } from "./guesses";
import { perilsChart } from "./perils-chart";
import { actorOf } from "./view";

const layout = { template: "necromunda/disrupt", width: 480 };

/** One who never Disrupts may still choose to, from the sheet. */
const mostDice = ({ state }: Fighter) => diceToDisrupt(state) || state.pool.value;

const advised = (who: Fighter | undefined, total = 0) =>
  seesOdds() ? advisedCount(disruptChart(total, who ? mostDice(who) : 0)) : 1;

/** `total` is missing if the power has ended. */
const dicePicker = (who: Fighter, total: number | undefined): DicePicker<NecromundaRules> => ({
  field: "count",
  counts: range(1, mostDice(who)),
  chances(count) {
    const { success, perils } = disruptOdds(total ?? refuse("necromunda.no.powerGone"), count);
    return [
      { label: phraseOf("odds.disrupts"), chance: success, tone: "good" },
      { label: phraseOf("odds.perils"), chance: perils, tone: "bad" },
    ];
  },
  best: () => advised(who, total),
});

/** The guesses must not give away what the power really does, or which figure a hidden psyker is. */
function knownCast({ memory: { cast }, known, figure }: StageView<NecromundaRules, "disrupt">) {
  return (
    cast && castAsKnown(cast, known(), oddsViewer({ viewer: currentViewer, ...(figure && { acting: figure.id }) }))
  );
}

/** From a card's offer. */
export const disruptStage: StagePrompt<NecromundaRules, "disrupt"> = {
  ...layout,
  initial: ({ figure, memory }) => ({ count: advised(figure, memory.total) }),
  context: () => ({ perils: perilsChart() }),
  guess: {
    about(view) {
      const cast = knownCast(view);
      return cast ? figuresInCasting(view.known(), cast.who, cast.power, cast.aim) : [];
    },
    paths(view, figure) {
      const cast = knownCast(view);
      return cast ? (figure === cast.who ? effectPaths : targetPaths)(cast.power) : [];
    },
  },
  picker: (view) => dicePicker(actorOf(view), view.memory.total),
};

function maintainedIn({ table, input }: ActionView<NecromundaRules, "disrupt">) {
  const caster = table.find(input.caster);
  return caster && findMaintained(caster, input.held);
}

/** From the sheet, against a maintained power. */
export const disruptAction: ActionPrompt<NecromundaRules, "disrupt"> = {
  ...layout,
  initial: (view) => ({ count: advised(view.figure, maintainedIn(view)?.total) }),
  context: (view) => ({ maintained: maintainedIn(view), who: mention(actorOf(view)), perils: perilsChart() }),
  picker: (view) => dicePicker(actorOf(view), maintainedIn(view)?.total),
};
