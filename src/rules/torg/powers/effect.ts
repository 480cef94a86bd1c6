import {
  forObservers,
  mention,
  number,
  phrase,
  placeArea,
  signed,
  timeSpan,
  type Localizable,
  type Phrase,
} from "../../core";
import { rangeOf } from "../builder/ledger";
import { findOption, OPTIONS, optionTerms, RANK_HEIGHT } from "../builder/options";
import { measureOf, secondsOf } from "../charts";
import { levelOf } from "../checks/die";
import { strain } from "../condition/strain";
import { startRecharge } from "../condition/ending";
import { markTired } from "../condition/night";
import type { Running } from "../figure";
import { figureTask, type TorgFigure, type TorgTable } from "../game";
import type { Stat } from "../items";
import { metres, rankName, sayLevel, statName } from "../lines";
import { psychicOf, updateUsage, usageOf } from "../stats";
import { radiusAround, reachOf } from "./aim";
import { resized, sayCaught } from "./area";
import { attemptFields, reportCutShort, reportUse, stillFit, type Attempt } from "./attempt";
import { askToResist } from "./resistance";
import { leaveTrace, traceOf } from "./traces";

/** Accelerate Healing's difficulty, by wound level. */
const HEALING_DIFFICULTIES = [5, 8, 12, 15];
/** A person's weight on the value chart, which Levitation lifts. */
const USUAL_WEIGHT = 10;

/** What follows from the activation roll. The strain is paid whether or not the power works. */
export const activated = figureTask(
  "activated",
  { ...attemptFields, margin: number(), bonus: number() },
  (table, figure, { margin, bonus, ...attempt }) => {
    const { state } = figure;
    const { who, name, use, recharge } = attempt;
    const cost = strain({ who, rating: attempt.strain });
    updateUsage(state, use.power, { today: usageOf(state, use.power).today + 1 });
    // Even without Difficult, since the count must be slept off before a later edit adds it.
    markTired(state, table.time);
    if (!stillFit(table, attempt).holds) {
      reportCutShort(table, attempt);
      return [cost];
    }
    sayLevel(table, levelOf(margin));
    reportUse(table, attempt, margin < 0 ? "failed" : "worked");
    if (margin < 0) return [cost];

    const { effect, range, duration } = withBonus(figure, attempt, bonus);
    const landed = withRange(table, figure, attempt, range);
    const isShort = (attempt.distance ?? 0) > reachOf(attempt.stats.rank, range);
    const useless = attempt.useless || isShort;
    if (useless) table.say(isShort ? "torg.use.fallsShort" : "torg.use.useless", undefined, { tone: "warn" });
    else {
      sayStats(table, figure, attempt, bonus);
      showArea(table, figure, landed);
      sayDetails(table, figure, attempt, effect);
    }
    leaveTrace(table, figure, name, attempt.trace);
    const running = duration === null || useless ? null : runningOf(table, landed, effect, secondsOf(duration));
    if (running) state.running.push(running);
    else startRecharge(table, figure, use.power, recharge, table.time);
    return useless ? [cost] : [cost, ...askToResist(table, landed, effect, running)];
  },
);

/** An area round the psychic is as wide as the roll has made the `range`. */
function withRange(table: TorgTable, psychic: TorgFigure, attempt: Attempt, range: number): Attempt {
  const radius = radiusAround(attempt.stats, range);
  if (!attempt.zone?.carried || attempt.zone.radius === radius) return attempt;
  const zone = resized(table, psychic, attempt.zone, radius);
  return { ...attempt, zone, use: { ...attempt.use, targets: zone.targets } };
}

/** A power that lasts is shown as a zone instead. */
function showArea(table: TorgTable, psychic: TorgFigure, { zone, stats, name }: Attempt): void {
  if (!zone) return;
  if (stats.duration === null) placeArea(table, psychic, zone.area, name);
  sayCaught(table, psychic, zone);
}

/** The stats after the roll's bonus has gone where the power says. */
function withBonus(figure: TorgFigure, { build, stats, effect, power }: Attempt, bonus: number) {
  const extra = (stat: Stat) => (power.bonusTo === stat ? bonus : 0);
  return {
    effect: Math.max(0, effect + extra("effect")),
    range: rangeOf(build, stats.rank, stats.rangeShift + extra("range"), psychicOf(figure.state)),
    duration: stats.duration === null ? null : Math.max(0, stats.duration + extra("duration")),
  };
}

/** Whether the bonus is more than words on the card: a running power keeps it, a target must beat it or is hurt by it, or the map measures it. */
export function bonusLasts(
  { power: { bonusTo, damage }, use, stats, useless, zone, distance }: Attempt,
  isResisted: boolean,
): boolean {
  const runs = stats.duration !== null;
  const hurts = damage !== "none" && use.targets.length > 0;
  const lasts = {
    effect: runs || isResisted || hurts,
    duration: runs,
    range: !!zone?.carried || !!distance,
    none: false,
  };
  return !useless && lasts[bonusTo];
}

function runningOf(table: TorgTable, attempt: Attempt, effect: number, seconds: number): Running {
  const { use, name, strain, recharge, build, stats, zone = null } = attempt;
  return {
    id: table.newId(),
    power: use.power,
    name,
    ends: table.time + seconds,
    seconds,
    effect,
    strain,
    recharge,
    maintainable: !findOption(build.options, "notMaintainable"),
    runsOut: stats.runsOut,
    zone,
  };
}

function sayStats(table: TorgTable, figure: TorgFigure, attempt: Attempt, bonus: number): void {
  const { stats, power } = attempt;
  const { effect, range, duration } = withBonus(figure, attempt, bonus);
  const values: Record<string, Localizable | null> = {
    effect,
    range: RANK_HEIGHT[stats.rank] ? metres(range) : rankName(stats.rank),
    duration: duration === null ? null : timeSpan(secondsOf(duration)),
    radius: stats.radiusMetres === null ? null : metres(stats.radiusMetres),
  };
  const facts = Object.entries(values).flatMap(([stat, value]) =>
    value === null ? [] : [{ label: statName(stat), value: forObservers(figure, value) }],
  );
  table.show({ kind: "facts", facts });
  if (bonus && values[power.bonusTo] != null) {
    table.say("torg.use.bonus", { bonus: signed(bonus), stat: statName(power.bonusTo) }, { tone: "quiet" });
  }
}

/** The sums that two of the published powers ask for. */
function publishedResult({ state }: TorgFigure, key: string, effect: number): Phrase | null {
  if (key === "levitation") {
    const speed = effect - USUAL_WEIGHT;
    return phrase("torg.use.levitation", { speed: metres(speed < 0 ? 0 : measureOf(Math.min(speed, 999))) });
  }
  const difficulty = HEALING_DIFFICULTIES[state.wounds.value];
  if (key !== "accelerateHealing" || !difficulty) return null;
  return phrase("torg.use.healing", { difficulty, points: effect - difficulty });
}

/** What the players need to know to play the power out. */
function sayDetails(table: TorgTable, figure: TorgFigure, { build, use, power }: Attempt, effect: number): void {
  const result = publishedResult(figure, power.key, effect);
  if (result) table.show({ kind: "text", text: result, only: figure.id });
  for (const option of build.options) {
    const { noted, selective } = OPTIONS[option.type];
    const matters = selective ? use.applies.includes(option.id) : noted || option.type === "eyeContact";
    if (matters) table.show({ kind: "text", text: optionTerms(option) });
  }
  const shared = table.find(use.shared);
  if (shared) table.say("torg.use.shared", { who: mention(shared) });
  const [traced, trace] = [table.find(use.traced), traceOf(table, use)];
  if (traced && trace) {
    const found = { who: mention(traced), name: trace.name, ago: timeSpan(table.time - trace.time) };
    table.say("torg.trace.found", found, { tone: "good" });
  }
}
