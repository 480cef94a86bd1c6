import {
  forObservers,
  GM,
  mention,
  MINUTE,
  nothing,
  phrase,
  refuse,
  rollOne,
  signed,
  timeSpan,
  type Phrase,
} from "../../core";
import { asking, proceed, step, type Step } from "../agenda";
import { findOption } from "../builder/options";
import { ROUND } from "../charts";
import { check, willpowerCheck } from "../checks/check";
import { MARGINS } from "../checks/die";
import { SLEEPS_ON } from "../condition/trance";
import { useShape, type Use } from "../figure";
import { action, type Power, type TorgFigure, type TorgTable } from "../game";
import { depthOf, isSleep, noteUsage, ratingOf } from "../stats";
import { checkUse, planAt } from "../targets";
import { activated, attemptOf, type Attempt } from "./effect";
import { gateResult, hindranceOf } from "./profile";

export const SLEEP_DIFFICULTY = 10;

const activate = step<Attempt>("activate", (table, figure, attempt) => {
  const { difficulty, terms, use, power, asleep } = attempt;
  if (terms.length > 1)
    table.say("torg.use.difficulty", { sum: forObservers(figure, phrase("torg.sum.all", { difficulty, terms })) });
  return [
    check(figure, {
      ...ratingOf(figure.state, "psionicManipulation"),
      difficulty,
      secretOf: figure.id,
      modifier: use.modifier,
      noPossibility: asleep,
      ...(power.bonusTo === "none" && { enough: MARGINS.spectacular }),
      opponents: power.resistedBy === "none" ? [] : use.targets.filter((id) => id !== figure.id),
      then: activated(figure, attempt),
    }),
  ];
});

/** A question that the GM's tab answers by itself. It only puts the dice in the right hands and the right light. */
function byGM(topic: "gate" | "activate", steps: Step[], otherwise: Step[]): Step {
  const answers = [{ label: phrase("torg.use.roll"), steps }];
  return asking(topic, { who: GM, prompt: phrase(`torg.use.${topic}`), auto: true, answers, otherwise });
}

const gate = step<Attempt>("gate", function* (table, figure, attempt) {
  const { type = "", amount = 0 } = findOption(attempt.build.options, "fickle", "unreliable") ?? {};
  const { works, lockoutMinutes } = gateResult(type, amount, yield* rollOne(20, "torg.dice.secret"));
  const onward = [activate(figure, attempt)];
  if (works) return [byGM("activate", onward, onward)];
  const lockout = lockoutMinutes * MINUTE;
  noteUsage(
    figure.state,
    attempt.use.power,
    lockout ? { lockedUntil: table.time + lockout } : { balkedAt: table.time },
  );
  table.verdict("torg.use.balks", undefined, { tone: "bad" });
  table.say(`torg.use.${type}`);
  if (lockout) table.say("torg.use.lockout", { left: timeSpan(lockout) }, { only: GM });
  return [];
});

function tryIt(figure: TorgFigure, attempt: Attempt): Step[] {
  const onward = [activate(figure, attempt)];
  const gated = findOption(attempt.build.options, "fickle", "unreliable");
  return gated ? [byGM("gate", [gate(figure, attempt)], onward)] : onward;
}

const dream = step<Attempt>("dream", (table, figure, attempt, { margin }) => {
  table.say("torg.trance.sleepsOn", undefined, { tone: "quiet" });
  if (margin < 0) {
    table.verdict("torg.trance.neglects", undefined, { tone: "bad" });
    return [];
  }
  const asleep = margin < MARGINS.superior;
  table.say(`torg.trance.${depthOf(figure.state, table.time) === "deepSleep" ? "deepDelay" : "lightDelay"}`);
  table.say(asleep ? "torg.trance.dim" : "torg.trance.lucid");
  // The modifier was typed before this was known, and only the table knows whether it came from cards.
  const { modifier } = attempt.use;
  if (asleep && modifier > 0) table.say("torg.trance.cards", { modifier: signed(modifier) }, { tone: "warn" });
  return tryIt(figure, { ...attempt, asleep });
});

function begin(table: TorgTable, figure: TorgFigure, power: Power, use: Use): Step[] {
  const { state } = figure;
  const attempt = attemptOf(power, use, planAt(table, figure, power, use));
  if (!isSleep(depthOf(state, table.time))) return tryIt(figure, attempt);
  if (state.under && isSleep(state.under.depth)) {
    state.under.tried.push(power.id);
    state.under.stirsAt = table.time + SLEEPS_ON;
  }
  return [willpowerCheck(figure, SLEEP_DIFFICULTY, dream(figure, attempt), MARGINS.superior)];
}

function forbidIf(table: TorgTable, hindrance: Phrase | null): void {
  if (hindrance) table.forbid(hindrance.key, hindrance.data);
}

export const use = action(useShape, (table, figure, given) => {
  const use = { ...given, targets: [...new Set(given.targets)] };
  const power = figure.item("power", use.power);
  forbidIf(table, hindranceOf(figure.state, power, table.time, !!table.encounter));
  const plan = planAt(table, figure, power, use);
  table.title = phrase("torg.named", { name: power.name });
  if (use.targets.length)
    table.say("torg.use.targets", { targets: use.targets.map((id) => mention(table.figure(id))) });
  checkUse(table, figure, power, use, plan);
  if (plan.rounds < 2) return proceed(table, begin(table, figure, power, use));
  // This round is the first, and the roll comes in the last.
  const seconds = (plan.rounds - 1) * ROUND;
  figure.state.focus = { name: power.name, use, ends: table.time + seconds, told: false };
  table.say("torg.focus.begins", { who: mention(figure), rounds: plan.rounds, left: timeSpan(seconds) });
});

/** Rolls for the power that the figure has been concentrating on. */
export const release = step("release", (table, figure) => {
  const { focus } = figure.state;
  if (!focus) return refuse("torg.refusal.noFocus");
  if (table.time < focus.ends) table.forbid("torg.refusal.notYet", { left: timeSpan(focus.ends - table.time) });
  const power = figure.item("power", focus.use.power);
  figure.state.focus = null;
  forbidIf(table, hindranceOf(figure.state, power, table.time, !!table.encounter));
  table.heading("torg.focus.releases", { who: mention(figure), name: power.name });
  return begin(table, figure, power, focus.use);
});

export const finish = action(nothing, (table, figure) => proceed(table, [release(figure, null)]));

export const giveUp = action(
  nothing,
  (table, figure) => {
    const { name } = figure.state.focus ?? refuse("torg.refusal.noFocus");
    figure.state.focus = null;
    table.say("torg.focus.givesUp", { who: mention(figure), name });
  },
  { unnoticed: true },
);
