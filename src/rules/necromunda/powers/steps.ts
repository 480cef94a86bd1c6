// A power that has worked plays its steps in order.
import {
  equal,
  flag,
  isWithin,
  list,
  number,
  optional,
  signed,
  text,
  type Task,
  type TaskData,
  type Tasks,
} from "../../core";
import { d3 } from "../charts";
import { askWhoIsCaught } from "../combat/area";
import { directWounds, strike } from "../combat/hits";
import { runForCover } from "../combat/running";
import { fire } from "../combat/shooting";
import { forceOf } from "../combat/weapons";
import { rollTask, type DiceRoll } from "../dice/rerolls";
import { test } from "../dice/tests";
import { applyConsequences, endPower, inflict, takeOut } from "../fighters/conditions";
import { findAll, idsOf } from "../fighters/ids";
import { othersThan } from "../fighters/sides";
import type { Zone } from "../fighters/zones";
import { figureTask, type Fighter, type NecromundaTable } from "../game";
import type { PowerStep } from "../items";
import { phraseOf, say } from "../lines";
import { isInAction } from "../stats";
import { isArea, usedOnKey } from "../targets";
import { castShape, reportCast, type Cast } from "./cast";
import { addEffect, grantActions, heal, newEffect, pickStat, pickWeapon } from "./effects";
import { push } from "./pushes";

/** A power partway through its steps. */
const progressFields = {
  cast: castShape,
  targets: list(text()),
  at: number(),
  /** How the target fared in the latest test or attack, if there has been one. */
  failed: optional(flag()),
  shortfall: optional(number()),
};
type Progress = TaskData<typeof progressFields>;

const amountOf = ({ amount, plus }: PowerStep, { margin }: Cast, shortfall = 0) =>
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
      return grantActions(table, psyker, target, cast, amount, step.pinAfter);
    case "ammo":
      return [pickWeapon({ who, by })];
    case "note":
      return say(table, "note", target, { text: step.text.replaceAll("{amount}", `${amount}`) });
  }
}

/** Plays one step, and goes on to the next. An attack takes its targets together, and other steps one by one. */
const playStep = rollTask("playStep", progressFields, (table, psyker, data): DiceRoll | Tasks => {
  const { who, cast, targets, at, failed, shortfall } = data;
  const step = cast.power.steps[at];
  if (!step) return;
  // Leaves out the dice of this step.
  const progress = { who, cast, targets, at, failed, shortfall };
  if (step.kind !== "attack" && targets.length > 1)
    return targets.map((id) => playStep({ ...progress, targets: [id] }));
  const next = playStep({ ...progress, at: at + 1 });
  if (step.kind === "zone" || !applies(step, progress)) return [next];
  const chosen = step.on === "psyker" ? [who] : targets;
  if (step.kind === "attack") {
    return [fire({ ...cast.aim, who, targets: chosen, origin: cast.aim.link, profile: step.profile, next })];
  }
  const [target] = findAll(table, chosen);
  const movesScenery = step.kind === "move" && cast.power.target === "loose" && chosen.length === 0;
  const hasTarget = target && (isInAction(target.state) || cast.power.target === "pets");
  if (!movesScenery && !hasTarget) return [next];
  const base = amountOf(step, cast, shortfall);
  if (target && step.kind === "test") {
    const beat = step.opposed ? cast.total : 0;
    return [test({ who: target.id, stat: step.stat, bonus: base, beat, rival: who, next })];
  }
  const playWith = (amount: number): Task[] => {
    const tasks =
      target && step.kind !== "move"
        ? affect(table, psyker, target, cast, step, amount)
        : push(table, psyker, { moved: target?.id ?? "", inches: Math.max(0, amount), large: cast.aim.large, step });
    return [...(tasks || []), next];
  };
  if (step.die === "none") return playWith(base);
  const score = ([face = 0]: readonly number[]) => (step.die === "d3" ? d3(face) : face);
  return {
    label: phraseOf(`roll.${step.die}`, { step: phraseOf(`step.${step.kind}`), plus: base ? signed(base) : "" }),
    rival: cast.power.nature === "harmful" ? target?.id : undefined,
    worth: score,
    apply: (faces) => playWith(base + score(faces)),
  };
});

function makeZone(table: NecromundaTable, psyker: Fighter, cast: Cast, targets: string[]): Zone | null {
  const step = cast.power.steps.find(({ kind }) => kind === "zone");
  if (!step) return null;
  const radius = Math.max(0, amountOf(step, cast)) / 2;
  const isCorrected = (other: Fighter) => isWithin(table, psyker, other, radius) === !targets.includes(other.id);
  const corrected = isArea(cast.power) ? idsOf(othersThan(table, psyker).filter(isCorrected)) : [];
  say(table, `zone.${step.zone}`, psyker, { radius, diameter: 2 * radius });
  return { kind: step.zone, radius, corrected, profile: step.profile };
}

const consequences = figureTask("consequences", {}, applyConsequences);

/** Casting a continuous power again on the same targets replaces it, unless that would weaken it. */
const startPower = figureTask(
  "startPower",
  { cast: castShape, targets: list(text()) },
  (table, psyker, { who, cast, targets }) => {
    const { id, total, disruptable, power, tried = [] } = cast;
    const { name, absorbing } = power;
    if (power.oncePerTarget) for (const { state } of findAll(table, targets)) state.game.spent.push(usedOnKey(power));
    if (power.continuous) {
      const old = psyker.state.maintained.find((each) => each.power === power.id && equal(each.targets, targets));
      if (old && old.total > total) return say(table, "stronger", psyker, { power: name });
      if (old) endPower(table, psyker, old, { willingly: true });
      const zone = makeZone(table, psyker, cast, targets);
      psyker.state.maintained.push({ id, power: power.id, name, total, disruptable, absorbing, targets, tried, zone });
    }
    return [playStep({ who, cast, targets, at: 0 }), consequences({ who })];
  },
);

/** A power that is `turned` strikes its own psyker, whatever its range or template. */
export const takeEffect = figureTask(
  "takeEffect",
  { cast: castShape, turned: optional(flag()) },
  (table, psyker, { who, cast, turned }) => {
    const { power, aim } = cast;
    table.heading("necromunda.named", { name: power.name });
    if (turned) {
      const pointBlank = { ...aim, cover: "none" as const, large: false, hitModifier: 0 };
      return [startPower({ who, cast: { ...cast, aim: pointBlank }, targets: [who] })];
    }
    reportCast(table, cast, "worked");
    if (!isArea(power)) return [startPower({ who, cast, targets: aim.targets })];
    const area = {
      name: power.name,
      centre: table.find(aim.link) ?? psyker,
      radius: (power.target !== "template" && power.range) || null,
      enemiesOnly: power.target === "enemies",
      named: aim.targets,
    };
    return [askWhoIsCaught(table, psyker, area, startPower.pending<"targets">({ who, cast }))];
  },
);

/** Pets whose summoning came to nothing stay out of the game. */
export function dismissPets(table: NecromundaTable, { power, aim }: Cast): void {
  if (power.target === "pets") for (const pet of findAll(table, aim.targets)) takeOut(table, pet, "petLeaves");
}
