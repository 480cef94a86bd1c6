import { not, outcomeWhen, playOut, refusalOf, type OpenWait, type Rolling, type Study, type Trial } from "../core";
import { findOption } from "./builder/options";
import { ROUND } from "./charts";
import type { Power, Torg, TorgFigure, TorgTable } from "./game";
import { chanceToActivate, chanceToTry, strainOdds } from "./odds";
import { hindranceOf, planOf } from "./powers/profile";
import { isOut, isSleep } from "./stats";

const MOST_ROUNDS = 30;
const STATS = [
  "skills.psionicManipulation.adds",
  "skills.psionicResistance.adds",
  "attributes.perception",
  "attributes.toughness",
];

/** Nobody spends a Possibility, maintains a power or declines to resist. */
const answer = ({ stage }: OpenWait) => (["resist", "gate", "activate"].includes(stage) ? { choice: 0 } : null);
const isResisted = ({ state }: Power) => state.resistedBy !== "none";
const harmOf = ({ state }: TorgFigure) => state.shock.value + state.wounds.value;

/** Puts the psychic as far under as the power needs. */
function prepare({ time }: TorgTable, figure: TorgFigure, power: Power): void {
  const depth = findOption(power.state.build.options, "trance")?.depth;
  figure.state.under = depth ? { depth, from: time, tried: [], stirsAt: time, wakesAt: null } : null;
}

function isReady(table: TorgTable, figure: TorgFigure, power: Power): boolean {
  prepare(table, figure, power);
  const { state } = figure;
  return !isOut(state) && !hindranceOf(state, power, table.time, true) && !planOf(state, power).problems.length;
}

/** One round of a figure's effort. True if the power took hold. */
function* strive(table: TorgTable, figure: TorgFigure, target: TorgFigure, power: Power | undefined): Rolling<boolean> {
  const { focus } = figure.state;
  const from = table.log.length;
  if (focus && table.time >= focus.ends)
    yield* playOut(table, { action: "finish", actor: figure.id, input: {} }, answer);
  else if (power && isReady(table, figure, power)) {
    const targets = isResisted(power) && planOf(figure.state, power).figures.rank !== "self" ? [target.id] : [];
    yield* playOut(table, { action: "use", actor: figure.id, input: { power: power.id, targets } }, answer);
  }
  const said = table.log.slice(from).flatMap((line) => (line.kind === "verdict" ? [line.text.key] : []));
  const works = said.some((key) => key.startsWith("torg.verdicts.") && key !== "torg.verdicts.failure");
  return works && !said.includes("torg.resist.resists");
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
    won = yield* strive(table, first, second, powers[0]);
    lost = yield* strive(table, second, first, powers[1]);
    if (!won && !lost) [won, lost] = [!!powers[1] && isOut(second.state), isOut(first.state)];
    table.time += ROUND;
    for (const { state } of [first, second]) state.running = [];
  }
  const outcome = outcomeWhen(won, lost);
  return { outcome, rounds: Math.min(rounds, most), harmed: harmOf(first) > before };
}

/** The resisted power that is likeliest to activate. */
function weaponOf(figure: TorgFigure): Power | undefined {
  const odds = (power: Power) => planOf(figure.state, power).difficulty;
  return figure
    .items("power")
    .filter(isResisted)
    .toSorted((a, b) => odds(a) - odds(b))[0];
}

export const studies: Study<Torg>[] = [
  {
    id: "duel",
    stats: STATS,
    trial: (table, { first, second }) =>
      contend(table, first, second, [weaponOf(first), weaponOf(second)], MOST_ROUNDS),
  },
  {
    id: "persist",
    power: "power",
    stats: STATS,
    trial(table, { first, second, power }) {
      const used = first.item("power", power);
      return contend(table, first, second, [used], MOST_ROUNDS + planOf(first.state, used).rounds);
    },
  },
  {
    id: "once",
    power: "power",
    stats: STATS,
    exact(table, { first, power }) {
      const used = first.item("power", power);
      const plan = planOf(first.state, used);
      const unusual = isResisted(used) || isSleep(findOption(plan.build.options, "trance")?.depth);
      if (unusual || !isReady(table, first, used) || refusalOf(() => chanceToActivate(first.state, plan))) return null;
      const works = chanceToActivate(first.state, plan, table.time);
      const harmed = chanceToTry(first.state, plan, table.time).mul(strainOdds(first.state, plan.strain).harmed);
      return { outcomes: { first: works, second: not(works) }, rounds: plan.rounds, harmed };
    },
    *trial(table, { first, second, power }) {
      const used = first.item("power", power);
      const trial = yield* contend(table, first, second, [used], planOf(first.state, used).rounds);
      return { ...trial, outcome: trial.outcome === "first" ? "first" : "second" };
    },
  },
];
