import {
  eventsOfType,
  not,
  outcomeWhen,
  playNewRound,
  playOut,
  refusalOf,
  type Wait,
  type Rolling,
  type Study,
  type Trial,
} from "../core";
import { depthNeeded } from "./builder/options";
import type { Power, Torg, TorgFigure, TorgTable } from "./game";
import { chanceToActivate, chanceToTry, strainOdds } from "./odds";
import { activate, gate } from "./powers/activation";
import { hindranceOf } from "./powers/hindrances";
import { profileOf } from "./powers/profile";
import { isResisted, resist } from "./powers/resistance";
import { isOut, isSleep } from "./stats";

const MOST_ROUNDS = 30;
const VARIED = [
  "skills.psionicManipulation.adds",
  "skills.psionicResistance.adds",
  "attributes.perception",
  "attributes.toughness",
];

/** Nobody spends a Possibility, maintains a power or declines to resist. */
const answer = (_: TorgTable, { stage }: Wait) =>
  [resist, gate, activate].some(({ id }) => id === stage) ? { choice: 0 } : null;
const harmOf = ({ state }: TorgFigure) => state.shock.value + state.wounds.value;

/** Puts the psychic as far under as the power needs. */
function prepare({ time }: TorgTable, figure: TorgFigure, power: Power): void {
  const depth = depthNeeded(power.state.build);
  figure.state.under = depth ? { depth, from: time, tried: [], willpower: null, stirsAt: time, wakesAt: null } : null;
}

function isReady(table: TorgTable, figure: TorgFigure, power: Power): boolean {
  prepare(table, figure, power);
  const { state } = figure;
  return !isOut(state) && !hindranceOf(state, power, table.time, true) && !profileOf(state, power).problems.length;
}

/** What a figure does this round, if anything: it finishes concentrating, or uses its power. */
function nextAction(table: TorgTable, figure: TorgFigure, target: TorgFigure, power: Power | undefined) {
  const { focus } = figure.state;
  if (focus && table.time >= focus.ends) return { action: "finish", input: {} };
  if (!power || !isReady(table, figure, power)) return null;
  const targets = isResisted(power.state) && profileOf(figure.state, power).stats.rank !== "self" ? [target.id] : [];
  return { action: "use", input: { power: power.id, targets } };
}

/** True if the figure's power took hold. */
function* takeTurn(
  table: TorgTable,
  figure: TorgFigure,
  target: TorgFigure,
  power: Power | undefined,
): Rolling<boolean> {
  const call = nextAction(table, figure, target, power);
  const events = call ? yield* playOut(table, { ...call, actor: figure.id }, answer) : [];
  const worked = eventsOfType(events, "powerUsed").some(({ result }) => result === "worked");
  return worked && !eventsOfType(events, "resistanceRolled").some(({ resisted }) => resisted);
}

function* contend(
  table: TorgTable,
  first: TorgFigure,
  second: TorgFigure,
  powers: (Power | undefined)[],
  most: number,
): Rolling<Trial> {
  const before = harmOf(first);
  let [rounds, won, lost] = [0, false, false];
  while (!won && !lost && rounds++ < most) {
    yield* playNewRound(table);
    won = yield* takeTurn(table, first, second, powers[0]);
    lost = yield* takeTurn(table, second, first, powers[1]);
    if (!won && !lost) [won, lost] = [!!powers[1] && isOut(second.state), isOut(first.state)];
    for (const { state } of [first, second]) state.running = [];
  }
  const outcome = outcomeWhen(won, lost);
  return { outcome, rounds: Math.min(rounds, most), harmed: harmOf(first) > before };
}

/** The resisted power that is likeliest to activate. */
function easiestResisted(figure: TorgFigure): Power | undefined {
  const difficultyOf = (power: Power) => profileOf(figure.state, power).difficulty;
  return figure
    .items("power")
    .filter(({ state }) => isResisted(state))
    .toSorted((a, b) => difficultyOf(a) - difficultyOf(b))[0];
}

export const studies: Study<Torg>[] = [
  {
    id: "duel",
    stats: VARIED,
    trial: (table, { first, second }) =>
      contend(table, first, second, [easiestResisted(first), easiestResisted(second)], MOST_ROUNDS),
  },
  {
    id: "persist",
    power: "power",
    stats: VARIED,
    trial(table, { first, second, power }) {
      const used = first.item("power", power);
      return contend(table, first, second, [used], MOST_ROUNDS + profileOf(first.state, used).rounds);
    },
  },
  {
    id: "once",
    power: "power",
    stats: VARIED,
    exact(table, { first, power }) {
      const used = first.item("power", power);
      const profile = profileOf(first.state, used);
      const unusual = isResisted(used.state) || isSleep(depthNeeded(profile.build));
      if (unusual || !isReady(table, first, used) || refusalOf(() => chanceToActivate(first.state, profile)))
        return null;
      const works = chanceToActivate(first.state, profile, table.time);
      const harmed = chanceToTry(first.state, profile, table.time).mul(strainOdds(first.state, profile.strain).harmed);
      return { outcomes: { first: works, second: not(works) }, rounds: profile.rounds, harmed };
    },
    *trial(table, { first, second, power }) {
      const used = first.item("power", power);
      const trial = yield* contend(table, first, second, [used], profileOf(first.state, used).rounds);
      return { ...trial, outcome: trial.outcome === "first" ? "first" : "second" };
    },
  },
];
