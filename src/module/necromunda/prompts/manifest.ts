import { mention, range, refuse, signed } from "../../../rules/core";
import type { NecromundaRules } from "../../../rules/necromunda";
import type { Attempt } from "../../../rules/necromunda/dice/power-dice";
import { idsOf } from "../../../rules/necromunda/fighters/ids";
import type { Fighter, NecromundaTable } from "../../../rules/necromunda/game";
import { phraseOf } from "../../../rules/necromunda/lines";
import { advisedCount, manifestChart, manifestOdds, standsOdds } from "../../../rules/necromunda/odds";
import { attemptOf, findPower, inGamePowers } from "../../../rules/necromunda/powers/cast";
import { disruptersInRange, enemyPsykers, expectedDisrupter } from "../../../rules/necromunda/powers/disrupt";
import { surgeAttempt } from "../../../rules/necromunda/powers/perils";
import { diceFor } from "../../../rules/necromunda/powers/pool";
import { diceToDisrupt } from "../../../rules/necromunda/standing";
import {
  seesOdds,
  type ActionPrompt,
  type ActionView,
  type Bar,
  type StagePrompt,
  type StageView,
} from "../../windows";
import { currentViewer } from "../../world";
import { adjustAim, aimContext, aimGuess, aimShortlist } from "./aim";
import { actorOf, optionFor } from "./view";

type ManifestView = ActionView<NecromundaRules, "manifest">;
type SurgeView = StageView<NecromundaRules, "surge">;

const layout = { template: "necromunda/manifest", width: 480 };

const diceOf = (threat: Fighter | undefined) => (threat ? diceToDisrupt(threat.state) : 0);

function castBars(attempt: Attempt, count: number, against: number): Bar[] {
  const { success, perils } = manifestOdds(attempt, count);
  return [
    { label: phraseOf("odds.success"), chance: success, tone: "good" },
    ...(against ? [{ label: phraseOf("odds.stands"), chance: standsOdds(attempt, count, against) }] : []),
    { label: phraseOf("odds.perils"), chance: perils, tone: "bad" },
  ];
}

const castingView = ({ id }: Fighter, { willpower, difficulty, concentrated }: Attempt) =>
  currentViewer.observes(id) && {
    needs: willpower + difficulty,
    willpower,
    difficulty: signed(difficulty),
    concentrated,
  };

const chosenPower = ({ figure, input }: ManifestView | SurgeView) => figure && findPower(figure, input.power);
const manifestPower = (view: ManifestView) => chosenPower(view) ?? refuse("refusal.noItem");

/** What the casting is up against, on the table that the user knows. */
function castingOn(known: NecromundaTable, view: ManifestView) {
  const { modifier, ownList, disrupters } = view.input;
  const power = manifestPower(view);
  const who = known.figure(actorOf(view).id);
  const threat = expectedDisrupter(known, who, power, ownList ? disrupters : null);
  return { attempt: attemptOf(who, power, modifier), threat };
}

const diceAtHand = (view: ManifestView) => diceFor(actorOf(view), manifestPower(view));

function advised(known: NecromundaTable, view: ManifestView): number {
  const { attempt, threat } = castingOn(known, view);
  return advisedCount(manifestChart(attempt, diceAtHand(view), diceOf(threat)));
}

export const manifest: ActionPrompt<NecromundaRules, "manifest"> = {
  ...layout,
  title: (view) => chosenPower(view)?.name ?? phraseOf("actions.manifest"),
  initial: (view) => ({
    count: chosenPower(view) && seesOdds() ? advised(view.known(), view) : 1,
    targets: idsOf(view.targeted),
  }),
  adjust(view, path) {
    adjustAim(view, chosenPower(view), path);
    if (path === "ownList") view.input.disrupters = idsOf(disruptersInRange(view.table, actorOf(view)));
  },
  context(view) {
    const { attempt, threat } = castingOn(view.known(), view);
    return {
      ...aimContext(view, manifestPower(view)),
      casting: castingView(actorOf(view), attempt),
      threat: threat && phraseOf("odds.threat", { who: mention(threat), count: diceOf(threat) }),
      options: true,
      correctable: view.isGM && enemyPsykers(view.table, actorOf(view)).length > 0,
    };
  },
  shortlist: aimShortlist<ManifestView>(chosenPower),
  guess: aimGuess(manifestPower),
  uncompared: ["disrupters"],
  picker: (view) => ({
    field: "count",
    counts: range(1, diceAtHand(view)),
    chances(count, known) {
      const { attempt, threat } = castingOn(known, view);
      return castBars(attempt, count, diceOf(threat));
    },
    best: (known) => advised(known, view),
  }),
};

const findSurgePower = (view: SurgeView) => view.memory.cast?.power ?? chosenPower(view);
const surgePower = (view: SurgeView) => findSurgePower(view) ?? refuse("refusal.noItem");

export const surge: StagePrompt<NecromundaRules, "surge"> = {
  ...layout,
  initial: ({ memory, figure, targeted }) =>
    memory.cast?.aim ?? { power: figure && inGamePowers(figure)[0]?.id, targets: idsOf(targeted) },
  adjust: (view, path) => adjustAim(view, findSurgePower(view), path),
  context(view) {
    const who = actorOf(view);
    const power = findSurgePower(view);
    return {
      ...(power && { ...aimContext(view, power), casting: castingView(who, surgeAttempt(who, power, view.memory)) }),
      choices: !view.memory.cast && inGamePowers(who).map(optionFor),
    };
  },
  shortlist: aimShortlist(findSurgePower),
  guess: aimGuess(surgePower),
};
