import { forObservers, GM, mention, phrase, signed, timeSpan, type Localizable, type Phrase } from "../../core";
import { asking, step, type Question } from "../agenda";
import { rangeOf } from "../builder/ledger";
import { findOption, OPTIONS, optionTerms, RANK_HEIGHT, statName } from "../builder/options";
import { measureOf, metres, secondsOf } from "../charts";
import { check, tellLevel } from "../checks/check";
import { levelOf } from "../checks/die";
import { strain } from "../condition/damage";
import { startRecharge } from "../condition/ending";
import type { Use } from "../figure";
import type { Power, TorgFigure, TorgTable } from "../game";
import { isOut, noteUsage, psychicOf, usageOf } from "../stats";
import { traceOf } from "../targets";
import { resistanceOf, type Plan } from "./profile";

const MOST_TRACES = 50;
/** Accelerate Healing's difficulty, by wound level. */
const HEALING = [5, 8, 12, 15];
const USUAL_WEIGHT = 10;

/** All that a use needs of its power, which may be edited or deleted while the card waits. */
export interface Attempt extends Omit<Plan, "entries" | "problems"> {
  name: string;
  power: Pick<Power["state"], "key" | "bonusTo" | "resistedBy" | "resistSkill">;
  use: Use;
  /** Too deep asleep to spend a Possibility. */
  asleep?: boolean;
}

export function attemptOf({ name, state }: Power, use: Use, { entries, problems, ...plan }: Plan): Attempt {
  const { key, bonusTo, resistedBy, resistSkill } = state;
  return { ...plan, name, use, power: { key, bonusTo, resistedBy, resistSkill } };
}

export function leaveTrace(table: TorgTable, { state }: TorgFigure, name: string, modifier: number | null): void {
  if (modifier === null) return table.say("torg.trace.none", undefined, { tone: "quiet", only: GM });
  state.traces = [...state.traces, { id: table.newId(), name, time: table.time, modifier }].slice(-MOST_TRACES);
  if (modifier) table.say("torg.trace.left", { modifier: signed(modifier) }, { tone: "quiet", only: GM });
}

/** The figures after the roll's bonus has gone where the power says. */
function outcomeOf(figure: TorgFigure, { build, figures, effect, power }: Attempt, bonus: number) {
  const extra = (stat: string) => (power.bonusTo === stat ? bonus : 0);
  return {
    effect: Math.max(0, effect + extra("effect")),
    range: rangeOf(build, figures.rank, figures.rangeShift + extra("range"), psychicOf(figure.state)),
    duration: figures.duration === null ? null : Math.max(0, figures.duration + extra("duration")),
  };
}

/** The sums that two of the published powers ask for. */
function readingOf({ state }: TorgFigure, key: string, effect: number): Phrase | null {
  if (key === "levitation") {
    const speed = effect - USUAL_WEIGHT;
    return phrase("torg.use.levitation", { speed: metres(speed < 0 ? 0 : measureOf(Math.min(speed, 999))) });
  }
  const difficulty = HEALING[state.wounds.value];
  if (key !== "accelerateHealing" || !difficulty) return null;
  return phrase("torg.use.healing", { difficulty, points: effect - difficulty });
}

function tellEffect(table: TorgTable, figure: TorgFigure, attempt: Attempt, bonus: number): void {
  const { figures, build, use, power } = attempt;
  const { effect, range, duration } = outcomeOf(figure, attempt, bonus);
  const values: Record<string, Localizable | null> = {
    effect,
    range: RANK_HEIGHT[figures.rank] ? metres(range) : phrase(`torg.ranks.${figures.rank}`),
    duration: duration === null ? null : timeSpan(secondsOf(duration)),
    radius: figures.radiusMetres === null ? null : metres(figures.radiusMetres),
  };
  const facts = Object.entries(values).flatMap(([stat, value]) =>
    value === null ? [] : [{ label: statName(stat), value: forObservers(figure, value) }],
  );
  table.show({ kind: "facts", facts });
  if (bonus && values[power.bonusTo] != null) {
    table.say("torg.use.bonus", { bonus: signed(bonus), stat: statName(power.bonusTo) }, { tone: "quiet" });
  }
  const reading = readingOf(figure, power.key, effect);
  if (reading) table.show({ kind: "text", text: reading, only: figure.id });
  for (const option of build.options) {
    const { noted, selective } = OPTIONS[option.type];
    const told = selective ? use.applies.includes(option.id) : noted || option.type === "eyeContact";
    if (told) table.show({ kind: "text", text: optionTerms(option) });
  }
  const shared = table.find(use.shared);
  if (shared) table.say("torg.use.shared", { who: mention(shared) });
  const [traced, trace] = [table.find(use.traced), traceOf(table, use)];
  if (traced && trace) {
    const found = { who: mention(traced), name: trace.name, ago: timeSpan(table.time - trace.time) };
    table.say("torg.trace.found", found, { tone: "good" });
  }
}

const resisted = step<number>("resisted", (table, figure, effect, { total }) => {
  const level = phrase(`torg.levels.${levelOf(effect - total)}`);
  const key = effect < total ? "torg.resist.resists" : "torg.resist.overcome";
  table.verdict(key, { who: mention(figure), level }, { tone: effect < total ? "bad" : "good" });
  return [];
});

const yields = step("yields", (table, figure) => {
  table.say("torg.resist.yields", { who: mention(figure) });
  return [];
});

function resistance(table: TorgTable, figure: TorgFigure, { use, power }: Attempt, effect: number): Question[] {
  return use.targets.flatMap((who) => {
    const target = table.find(who);
    if (!target || target === figure || isOut(target.state)) return [];
    const rating = resistanceOf(target.state, power);
    if (!rating) return [];
    const terms = { ...rating, difficulty: effect + 1, secretOf: figure.id, enough: 0, then: resisted(target, effect) };
    const answers = [{ label: phrase("torg.resist.roll"), steps: [check(target, terms)] }];
    return [
      { who, prompt: phrase("torg.resist.ask", { label: rating.label }), answers, otherwise: [yields(target, null)] },
    ];
  });
}

export const activated = step<Attempt>("activated", (table, figure, attempt, { margin, bonus }) => {
  const { state } = figure;
  const { name, use, build, figures, recharge, useless } = attempt;
  const cost = strain(figure, { rating: attempt.strain });
  noteUsage(state, use.power, { today: usageOf(state, use.power).today + 1 });
  // Even without Difficult, since the count must be slept off before a later edit adds it.
  state.awakeAt = table.time;
  tellLevel(table, margin);
  if (margin < 0) return [cost];

  const { effect, duration } = outcomeOf(figure, attempt, bonus);
  if (useless) table.say("torg.use.useless", undefined, { tone: "warn" });
  else tellEffect(table, figure, attempt, bonus);
  leaveTrace(table, figure, name, attempt.trace);
  if (duration === null || useless) startRecharge(table, figure, use.power, recharge, table.time);
  else {
    const seconds = secondsOf(duration);
    state.running.push({
      id: table.newId(),
      power: use.power,
      name,
      ends: table.time + seconds,
      seconds,
      effect,
      strain: attempt.strain,
      recharge,
      maintainable: !findOption(build.options, "notMaintainable"),
      runsOut: figures.runsOut,
    });
  }
  return [cost, asking("resist", ...(useless ? [] : resistance(table, figure, attempt, effect)))];
});
