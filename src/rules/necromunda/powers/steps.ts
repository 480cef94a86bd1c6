// A power that has worked plays its steps in order, on one target after another.
import {
  flag,
  group,
  list,
  number,
  optional,
  signed,
  text,
  withResult,
  type Task,
  type TaskData,
  type Tasks,
} from "../../core";
import { d3 } from "../charts";
import { directWounds, strike } from "../combat/hits";
import { runForCover } from "../combat/running";
import { fire } from "../combat/shooting";
import { forceOf } from "../combat/weapons";
import { rollTask, type DiceRoll } from "../dice/rerolls";
import { test } from "../dice/tests";
import { inflict } from "../fighters/conditions";
import { findAll } from "../fighters/ids";
import { figureTask, type Fighter, type NecromundaTable } from "../game";
import type { PowerStep } from "../items";
import { phraseOf, say } from "../lines";
import { isInAction } from "../stats";
import { castShape, reportLanding, type Cast } from "./cast";
import { askAboutTerrain, clearPush } from "./collisions";
import { addEffect, grantActions, heal, newEffect, pickStat, pickWeapon } from "./effects";
import { inPushOrder, push } from "./pushes";
import { isRolledFor, worksWith } from "./step-fields";

/** A step, and how the latest test or attack before it went, if there has been one. */
const placeFields = { at: number(), failed: optional(flag()), shortfall: optional(number()) };

/** A power partway through its steps. */
const progressFields = {
  cast: castShape,
  targets: list(text()),
  ...placeFields,
  /** The targets whose turn is still to come, and where each starts. */
  waiting: optional(list(group({ id: text(), ...placeFields }))),
  /** The steps on the psyker that have been played, since each is played only once. */
  played: optional(list(group(placeFields))),
  /** Those whom the attack just made has hit. */
  struck: optional(list(text())),
  /** The pushes so far that may have met what the map can't show. */
  pushed: optional(list(clearPush)),
};
type Progress = TaskData<typeof progressFields>;

export const amountOf = ({ amount, plus }: PowerStep, { margin }: Cast, shortfall = 0): number =>
  amount + { none: 0, margin, shortfall }[plus];

function applies({ when }: PowerStep, { failed, targets, who }: Progress): boolean {
  return {
    always: true,
    landed: failed !== false,
    resisted: failed === false,
    self: targets[0] === who,
    other: targets[0] !== who,
  }[when];
}

export const sayNothingCame = (table: NecromundaTable, psyker: Fighter, { power }: Cast, { kind }: PowerStep): void =>
  say(table, "nothingCame", psyker, { power: power.name, step: phraseOf(`step.${kind}`) }, "quiet");

function affect(
  table: NecromundaTable,
  psyker: Fighter,
  target: Fighter,
  cast: Cast,
  step: PowerStep,
  amount: number,
): Tasks {
  const [who, by] = [target.id, psyker.id];
  switch (step.kind) {
    case "hit":
      return [strike({ ...forceOf(psyker, step.profile), who, from: by, count: Math.max(1, amount) })];
    case "wound":
      return [directWounds(who, amount, by)];
    case "status":
      inflict(table, target, step.status);
      return step.status === "broken" ? [runForCover({ who })] : [];
    case "modifier":
      return [pickStat({ who, effect: newEffect(table, cast, step, "modifier", amount), orStat: step.orStat })];
    case "token":
      return addEffect(table, target, newEffect(table, cast, step, step.token, amount));
    case "heal":
      return [heal({ who, by, amount })];
    case "actions":
      return grantActions(table, psyker, target, cast, step, amount);
    case "ammo":
      return [pickWeapon({ who, by })];
    case "note":
      return say(table, "note", target, { text: step.text.replaceAll("{amount}", `${amount}`) });
  }
}

/** Whether a step is good for the one whom it is played on. Null if its own dice and events say what it does. */
function helps({ power }: Cast, { kind, on, when }: PowerStep, amount: number): boolean | null {
  if (when === "resisted" || kind === "hit" || kind === "wound" || kind === "ammo") return null;
  if (kind === "modifier") return amount > 0;
  if (kind === "heal" || kind === "token" || kind === "status") return kind !== "status";
  return power.nature === "beneficial" || on === "psyker";
}

function nextTarget(table: NecromundaTable, progress: Progress): Task[] {
  const [first, ...waiting] = progress.waiting ?? [];
  if (!first) return askAboutTerrain(table, progress.who, progress.pushed ?? []);
  const { id, at, failed, shortfall } = first;
  return [playStep({ ...progress, targets: [id], at, failed, shortfall, waiting })];
}

const isLast = ({ cast, at, waiting = [], pushed = [] }: Progress) =>
  at + 1 >= cast.power.steps.length && waiting.length === 0 && pushed.length === 0;

/** Has the targets go on one by one. After an attack, the power has landed on those who were `struck`. */
function oneByOne(table: NecromundaTable, progress: Progress, struck?: readonly string[]): Task[] {
  const { targets, at, failed, shortfall, waiting = [] } = progress;
  // A Blast marker also strikes those at whom it wasn't aimed.
  const all = [...new Set([...targets, ...(struck ?? [])])];
  const each = inPushOrder(table, progress.cast, all).map((id) => ({
    id,
    at,
    failed: struck?.includes(id) ?? failed,
    shortfall,
  }));
  return nextTarget(table, { ...progress, waiting: [...each, ...waiting] });
}

/** Notes a step on the psyker as played, with its result for the targets still to come. */
const playedOnPsyker = figureTask("playedOnPsyker", progressFields, (_, __, { struck, ...progress }): Tasks => {
  const { at, shortfall, played = [] } = progress;
  const failed = struck ? struck.length > 0 : progress.failed;
  return [playStep({ ...progress, at: at + 1, failed, played: [...played, { at, failed, shortfall }] })];
});

/** Plays a step on one fighter, or on scenery, and then the `next` task if there is more to play. */
function playOn(
  table: NecromundaTable,
  psyker: Fighter,
  target: Fighter | undefined,
  progress: Progress,
  step: PowerStep,
  next: Task,
): DiceRoll | Tasks {
  const { cast, shortfall } = progress;
  const base = amountOf(step, cast, shortfall);
  if (target && step.kind === "test") {
    const beat = step.opposed ? cast.total : 0;
    const passOrFail = cast.power.steps.every(({ plus }) => plus !== "shortfall");
    return [test({ who: target.id, stat: step.stat, bonus: base, beat, passOrFail, rival: psyker.id, next })];
  }
  const withNext = (tasks: Tasks) => [...(tasks || []), ...(isLast(progress) ? [] : [next])];
  function playWith(amount: number): Tasks {
    if (!worksWith(step, amount)) return withNext(sayNothingCame(table, psyker, cast, step));
    const isGood = helps(cast, step, amount);
    if (target && isGood !== null) reportLanding(table, cast, target.id, isGood);
    if (target && step.kind !== "move") return withNext(affect(table, psyker, target, cast, step, amount));
    const { tasks, clear } = push(table, cast, step, target, amount);
    return clear ? [withResult(next, { pushed: [...(progress.pushed ?? []), clear] })] : withNext(tasks);
  }
  if (step.die === "none") return playWith(base);
  const firstLine = table.log.length;
  const score = ([face = 0]: readonly number[]) => (step.die === "d3" ? d3(face) : face);
  return {
    label: phraseOf(`roll.${step.die}`, { step: phraseOf(`step.${step.kind}`), plus: base ? signed(base) : "" }),
    rival: cast.power.nature === "harmful" ? target?.id : undefined,
    alike: { face: (face) => score([face]) },
    worth: score,
    apply(faces) {
      // One die more than there are targets would give away a hidden one.
      if (target) table.conceal(firstLine, target);
      return playWith(base + score(faces));
    },
  };
}

/** Plays one step, and goes on to the next. An attack takes its targets together, and other steps one by one. */
export const playStep = rollTask("playStep", progressFields, (table, psyker, data): DiceRoll | Tasks => {
  const { who, cast, targets, at, failed, shortfall, waiting, played, pushed, struck } = data;
  // Leaves out the dice of this step.
  const progress = { who, cast, targets, at, failed, shortfall, waiting, played, pushed };
  const step = cast.power.steps[at];
  if (!step) return nextTarget(table, progress);
  if (struck && targets.length) return oneByOne(table, progress, struck);
  const skip = (result?: Partial<Progress>) => [playStep({ ...progress, ...result, at: at + 1 })];
  if (step.kind === "zone" || !applies(step, progress)) return skip();
  const earlier = played?.find((each) => each.at === at);
  if (earlier) return skip(isRolledFor(step) ? earlier : {});
  const onPsyker = step.on === "psyker";
  if (!onPsyker && step.kind !== "attack" && targets.length > 1) return oneByOne(table, progress);
  const chosen = onPsyker ? [who] : targets;
  const target = findAll(table, chosen).find(({ state }) => isInAction(state) || cast.power.target === "pets");
  const movesScenery = step.kind === "move" && cast.power.target === "loose" && chosen.length === 0;
  if (!target && !movesScenery) return skip(isRolledFor(step) ? { failed: false, shortfall: 0 } : {});
  const next = onPsyker ? playedOnPsyker(progress) : playStep({ ...progress, at: at + 1 });
  if (step.kind !== "attack") return playOn(table, psyker, target, progress, step, next);
  const shot = Object.assign({}, cast.aim, {
    who,
    targets: chosen,
    origin: cast.aim.link,
    name: cast.power.name,
    profile: step.profile,
  });
  return [fire(isLast(progress) ? shot : { ...shot, next })];
});
