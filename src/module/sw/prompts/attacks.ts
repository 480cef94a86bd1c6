import { phrase, unlessRefused, type Chance, type Tone } from "../../../rules/core";
import type { SwRules } from "../../../rules/sw";
import { modifierOf, type Adjustments } from "../../../rules/sw/character/d20";
import { isMindUnrolled } from "../../../rules/sw/character/missing";
import { challengeIn } from "../../../rules/sw/combat/duel";
import { attackBonus, defenceOf } from "../../../rules/sw/combat/psychic-attack";
import { attackingMind, canAttackNow, type Stance } from "../../../rules/sw/combat/stances";
import type { SwFigure } from "../../../rules/sw/game";
import { who } from "../../../rules/sw/lines";
import { breakOdds, duelOdds } from "../../../rules/sw/odds";
import { isPsychic, mindOf, type Mind } from "../../../rules/sw/stats";
import type { ActionPrompt, Odds, PromptView, StagePrompt } from "../../windows";
import { currentViewer } from "../../world";
import { adjustmentsContext, EFFORT, rollPhrase, type D20View, type GuessPaths } from "./parts";

type OddsChart = Odds["charts"][number];
type FightView = PromptView<SwRules, Adjustments & { toEnd: boolean }>;

const PSYCHIC_MIND: GuessPaths = ["wisdom", "level", ...EFFORT];

function endingsChart(key: string, foe: SwFigure, rounds: number, endings: Record<string, [Chance, Tone]>): OddsChart {
  const slots = { ...who(foe), rounds: Math.round(rounds * 10) / 10 };
  return {
    label: phrase(`sw.odds.${key}.label`, slots),
    bars: Object.entries(endings)
      .filter(([ending, [chance]]) => ending !== "robot" || chance.n > 0n)
      .map(([ending, [chance, tone]]) => ({ label: phrase(`sw.odds.${key}.${ending}`, slots), chance, tone })),
  };
}

function wholeFightChart(ours: Mind, theirs: Mind, foe: SwFigure, foeStrikes: boolean): OddsChart {
  if (foeStrikes) {
    const { first, second, bothDie, rounds } = duelOdds(ours, theirs);
    return endingsChart("duel", foe, rounds, { win: [first, "good"], lose: [second, "bad"], both: [bothDie, "warn"] });
  }
  const { robot, dead, holds, rounds } = breakOdds(ours, theirs);
  return endingsChart("run", foe, rounds, { robot: [robot, "good"], dead: [dead, "warn"], holds: [holds, "bad"] });
}

/** The roll and its cost, and how the whole fight would end if the dialog's bars show only one round of it. */
function fightOdds({ table, figure, input }: FightView, foe: SwFigure, theirs: Mind, foeStrikes: boolean): Odds | null {
  if (!figure || isMindUnrolled(figure)) return null;
  const ours = mindOf(table, figure, modifierOf(figure.state, table.time, input));
  const left = ours.fuel - 1;
  if (isMindUnrolled(foe)) return { charts: [], advice: phrase("sw.odds.cost", { left }) };
  const chart = input.toEnd ? undefined : unlessRefused(() => wholeFightChart(ours, theirs, foe, foeStrikes));
  const advice = phrase("sw.odds.attack", {
    roll: rollPhrase(attackBonus(ours), defenceOf(theirs)),
    left,
  });
  return { charts: chart ? [chart] : [], advice };
}

/** The attack that a public card asks the figure to strike back at. */
function challengeTo({ table, figure }: D20View): Stance | undefined {
  const waits = (table.world.openCards?.() ?? []).flatMap(({ mode, wait }) => (mode === "public" && wait) || []);
  const asking = waits.filter(({ offers }) => offers.some(({ who }) => who === figure?.id));
  return asking.map(challengeIn).find((stance) => stance && currentViewer.knows(stance.id));
}

export const attack: ActionPrompt<SwRules, "attack"> = {
  template: "sw/attack",
  submit: "sw.actions.strike",
  width: 440,
  initial(view) {
    const challenge = challengeTo(view);
    return challenge ? { target: challenge.id, toEnd: challenge.toEnd } : {};
  },
  context: (view) => ({
    ...adjustmentsContext(view),
    aimed: true,
    toEnd: true,
    unrolled: view.figure && currentViewer.observes(view.figure.id) && isMindUnrolled(view.figure),
  }),
  guess: {
    about: ({ input, figure }) => [input.target, figure?.id ?? ""],
    paths(view, id): GuessPaths {
      if (id === view.figure?.id) return PSYCHIC_MIND;
      const table = view.known();
      return isPsychic(table.figure(id), table.time) ? ["psychic", ...PSYCHIC_MIND] : ["psychic", "wisdom"];
    },
  },
  odds(view) {
    const { table, input } = view;
    const foe = table.figure(input.target);
    return fightOdds(view, foe, mindOf(table, foe), canAttackNow(table, foe) || challengeTo(view)?.id === foe.id);
  },
};

export const strikeBack: StagePrompt<SwRules, "strikeBack"> = {
  template: "sw/attack",
  submit: "sw.stages.strikeBack",
  width: 440,
  initial: ({ memory }) => ({ toEnd: memory.attacker.toEnd }),
  context: (view) => ({ ...adjustmentsContext(view), toEnd: view.memory.attacker.toEnd }),
  guess: { paths: PSYCHIC_MIND, about: ({ memory }) => [memory.attacker.id, memory.defender.id] },
  odds(view) {
    const { id, modifier } = view.memory.attacker;
    const foe = view.table.figure(id);
    return fightOdds(view, foe, attackingMind(view.table, foe, currentViewer.observes(id) ? modifier : 0), true);
  },
};
