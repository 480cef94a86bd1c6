// The rolls that a use must pass, in order: a sleeper's willpower, Fickle's or Unreliable's gate, and its activation.
import {
  forObservers,
  GM,
  mention,
  MINUTE,
  number,
  optional,
  phrase,
  refuse,
  rollOne,
  signed,
  taskDataShape,
  timeSpan,
  type Ground,
  type Task,
} from "../../core";
import { gateOf } from "../builder/options";
import { check, willpowerCheck } from "../checks/check";
import { MARGINS } from "../checks/die";
import { asking, choiceStage } from "../choices";
import { SLEEP_DIFFICULTY, SLEEPS_ON } from "../condition/trance";
import type { Use } from "../figure";
import { figureTask, type Power, type TorgFigure, type TorgTable } from "../game";
import { figureGround } from "../grounds";
import { depthOf, isOut, isSleep, ratingOf, updateUsage } from "../stats";
import { attemptFields, attemptOf, reportCutShort, reportUse, stillFit, type Attempt } from "./attempt";
import { activated, bonusLasts } from "./effect";
import { forbidIfHindered, hindranceOf } from "./hindrances";
import { resistersOf } from "./resistance";

/** Tells a psychic that the concentration is complete, and asks for the roll. */
export const finishFocus = figureTask("finishFocus", {}, (table, figure, { who }): Task[] => {
  const { focus } = figure.state;
  if (!focus) return [];
  focus.told = true;
  table.say("torg.focus.ready", { who: mention(figure), name: focus.name });
  return [asking(activate, { who })];
});

/** The psychic is still concentrating, and nothing else keeps them from the roll. */
function readyToRoll(table: TorgTable, who: string): Ground {
  return figureGround(table, who, "notReady", (figure) => {
    const { focus } = figure.state;
    const power = focus && focus.ends <= table.time && figure.findItem("power", focus.use.power);
    return !!power && !hindranceOf({ ...figure.state, focus: null }, power, table.time, !!table.encounter);
  });
}

/** Rolls for the power that the figure has been concentrating on. */
export const release = figureTask("release", {}, (table, figure) => {
  const focus = figure.state.focus ?? refuse("torg.refusal.noFocus");
  if (table.time < focus.ends) table.forbid("torg.refusal.notYet", { left: timeSpan(focus.ends - table.time) });
  const power = figure.item("power", focus.use.power);
  figure.state.focus = null;
  forbidIfHindered(table, figure, power);
  table.heading("torg.focus.releases", { who: mention(figure), name: power.name });
  return [beginAttempt(table, figure, power, focus.use, focus.overruled)];
});

export function beginAttempt(table: TorgTable, figure: TorgFigure, power: Power, use: Use, isOverruled: boolean): Task {
  const { state } = figure;
  const attempt = attemptOf(table, figure, power, use, isOverruled);
  if (!isSleep(depthOf(state, table.time))) return gateOrActivation(attempt);
  const { under } = state;
  if (isOut(state)) state.triedWhileOut.push(power.id);
  if (under && isSleep(under.depth)) {
    under.tried.push(power.id);
    under.stirsAt = table.time + SLEEPS_ON;
    // Only the GM's overrule comes this far after a failed check.
    if (under.willpower !== null) return dream({ ...attempt, margin: Math.max(0, under.willpower) });
  }
  // A psychic who was knocked out made no check before the sleep.
  const then = dream.pending<"margin">(attempt);
  return willpowerCheck(figure, SLEEP_DIFFICULTY, then, { enough: MARGINS.superior, counts: "success" });
}

/** What follows from a sleeper's willpower check. */
const dream = figureTask("dream", { ...attemptFields, margin: number() }, (table, figure, { margin, ...attempt }) => {
  table.say("torg.trance.sleepsOn", undefined, { tone: "quiet" });
  if (margin < 0) {
    table.verdict("torg.trance.neglects", undefined, { tone: "bad" });
    return reportUse(table, attempt, "failed");
  }
  const asleep = margin < MARGINS.superior;
  table.say(`torg.trance.${depthOf(figure.state, table.time) === "deepSleep" ? "deepDelay" : "lightDelay"}`);
  table.say(asleep ? "torg.trance.dim" : "torg.trance.lucid");
  // The modifier was typed before this was known, and only the players know whether it came from cards.
  const { modifier } = attempt.use;
  if (asleep && modifier > 0) table.say("torg.trance.cards", { modifier: signed(modifier) }, { tone: "warn" });
  return [gateOrActivation({ ...attempt, asleep })];
});

const gateOrActivation = (attempt: Attempt): Task =>
  gateOf(attempt.build) ? asking(gate, attempt) : rollActivation(attempt);

const ROLL = [phrase("torg.use.roll")];

const cutShort = figureTask("cutShort", attemptFields, (table, _, attempt) => reportCutShort(table, attempt));

/** The GM's tab answers this by itself, so that the die is rolled where no player can see it. */
export const gate = choiceStage("gate", attemptFields, {
  lasts: "action",
  costless: true,
  secret: true,
  restsOn: (table, attempt) => [stillFit(table, attempt)],
  offer: () => ({ who: GM, prompt: phrase("torg.use.gate"), labels: ROLL, auto: true }),
  answer: (attempt) => [rollGate(attempt)],
  pass: (attempt) => [rollActivation(attempt)],
  lapse: (attempt) => [cutShort(attempt)],
});

/** The secret d20 of Fickle and Unreliable. */
export const gateResult = (type: string, worksOn: number, face: number) => ({
  works: face >= worksOn,
  lockoutMinutes: type === "unreliable" ? Math.max(0, worksOn - face) : 0,
});

const rollGate = figureTask("rollGate", attemptFields, function* (table, figure, attempt) {
  const { type = "", amount = 0 } = gateOf(attempt.build) ?? {};
  const face = yield* rollOne(20, "torg.dice.secret", (each) => JSON.stringify(gateResult(type, amount, each)));
  const { works, lockoutMinutes } = gateResult(type, amount, face);
  if (works) return [asking(activate, { who: figure.id, attempt })];
  const lockout = lockoutMinutes * MINUTE;
  updateUsage(
    figure.state,
    attempt.use.power,
    lockout ? { lockedUntil: table.time + lockout } : { balkedAt: table.time },
  );
  table.verdict("torg.use.balks", undefined, { tone: "bad" });
  table.say(`torg.use.${type}`);
  if (lockout) table.say("torg.use.lockout", { left: timeSpan(lockout) }, { only: GM });
  reportUse(table, attempt, "failed");
});

/**
 * With an `attempt` that has passed its gate, the GM's tab answers by itself, so that the dice are in the open again.
 * With none, it asks a psychic whose concentration is complete.
 */
export const activate = choiceStage(
  "activate",
  { attempt: optional(taskDataShape(attemptFields)) },
  {
    lasts: "action",
    // A psychic who passes can still roll from the sheet.
    costless: true,
    startsAction: true,
    restsOn: (table, { who, attempt }) => [attempt ? stillFit(table, attempt) : readyToRoll(table, who)],
    offer: ({ who, attempt }) =>
      attempt
        ? { who: GM, prompt: phrase("torg.use.activate"), labels: ROLL, auto: true }
        : { who, prompt: phrase("torg.focus.ask"), labels: ROLL, pass: phrase("torg.focus.later") },
    answer: ({ who, attempt }) => [attempt ? rollActivation(attempt) : release({ who })],
    pass: ({ attempt }) => (attempt ? [rollActivation(attempt)] : []),
    lapse: ({ attempt }) => (attempt ? [cutShort(attempt)] : []),
  },
);

const rollActivation = figureTask("rollActivation", attemptFields, (table, figure, attempt) => {
  const { who, difficulty, terms, use, power, asleep } = attempt;
  if (terms.length > 1) {
    table.say("torg.use.difficulty", { sum: forObservers(figure, phrase("torg.sum.all", { difficulty, terms })) });
  }
  const opponents = resistersOf(table, attempt).map(({ who }) => who);
  return [
    check({
      who,
      ...ratingOf(figure.state, "psionicManipulation"),
      difficulty,
      secretOf: who,
      modifier: use.modifier,
      noPossibility: asleep,
      ...(power.bonusTo === "none" && { enough: MARGINS.spectacular }),
      counts: bonusLasts(attempt, opponents.length > 0) ? "points" : "success",
      opponents,
      then: activated.pending<"margin" | "bonus">(attempt),
    }),
  ];
});
