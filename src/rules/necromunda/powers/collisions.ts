// What a pushed fighter or a thrown object runs into, or falls from, and the questions about that.
import type { Localizable, Task, Value, Values } from "../../core";
import {
  decimal,
  figureId,
  figureInPlay,
  flag,
  GM,
  ground,
  group,
  list,
  maybe,
  mention,
  number,
  oneOf,
  optional,
  pick,
  refuse,
  refuseIncomplete,
  text,
} from "../../core";
import { endTurnIfOver } from "../activation/end";
import { fallOf, momentum, type Force } from "../charts";
import { strike } from "../combat/hits";
import { forceOf } from "../combat/weapons";
import { test } from "../dice/tests";
import { pin, pinTask } from "../fighters/conditions";
import { findAll, idsOf } from "../fighters/ids";
import { grantMovement } from "../fighters/movement";
import { figureStage, figureTask, type Fighter, type NecromundaTable } from "../game";
import { powerStep } from "../items";
import { phraseOf, say } from "../lines";
import { findEffect, hasSkill, isInAction, isInPlay, latestActivation } from "../stats";
import { byName } from "../targets";

const pushFields = {
  /** Empty for scenery. */
  moved: text(),
  inches: number(),
  large: flag(),
  step: pick(powerStep, ["collision", "ledge", "profile"]),
};
export type Push = Values<typeof pushFields>;

export function impactOf(psyker: Fighter, { step, inches, large }: Push, travelled = inches): Force {
  if (step.collision === "momentum") return momentum(travelled, large);
  return step.collision === "distance" ? { strength: inches, damage: 1 } : forceOf(psyker, step.profile);
}

/** A fighter who has failed the Initiative test falls, onto any `others`. */
const atLedge = figureTask(
  "atLedge",
  { failed: flag(), height: number(), others: list(text()), by: optional(text()) },
  (table, who, { failed, height, others, by }) => {
    if (!failed) return pin(table, who);
    say(table, "falls", who, { height }, "bad");
    const fall = fallOf(hasSkill(who, "catfall") ? height / 2 : height);
    return [who.id, ...others].flatMap((id) => [
      pinTask({ who: id }),
      ...(fall ? [strike({ ...fall, who: id, by })] : []),
    ]);
  },
);

export const nameOf = (table: NecromundaTable, id: string): Localizable =>
  findAll(table, [id]).map(mention)[0] ?? phraseOf("scenery");

/** A collision of what was moved with terrain, or with `others`. */
export function collide(
  table: NecromundaTable,
  psyker: Fighter,
  push: Push,
  others: readonly string[],
  travelled: number,
): Task[] {
  const { moved, step } = push;
  const [who, struck] = [nameOf(table, moved), findAll(table, others).filter(({ id }) => id !== moved)];
  if (!table.seen(struck).length) table.say("necromunda.say.collides", { who });
  if (struck.length) table.say("necromunda.say.collidesWith", { who, names: struck.map(mention) });
  const force = impactOf(psyker, push, travelled);
  return findAll(table, [moved, ...others]).flatMap(({ id }) => [
    ...(step.collision === "momentum" ? [] : [pinTask({ who: id })]),
    ...(step.collision !== "none" && force.damage > 0 ? [strike({ ...force, who: id, by: psyker.id })] : []),
  ]);
}

const reportFields = {
  outcome: oneOf(["collision", "ledge"], "necromunda.outcome"),
  others: list(text()),
  travelled: maybe(decimal(0, 200)),
  height: decimal(0, 200),
};

function playReport(table: NecromundaTable, psyker: Fighter, push: Push, report: Values<typeof reportFields>): Task[] {
  const { moved, step, inches } = push;
  const { outcome, others, travelled, height } = report;
  const target = table.find(moved);
  // Its token may be put where it came to rest.
  if (target) grantMovement(table, target, inches + height);
  if (outcome !== "ledge" || !step.ledge)
    return collide(table, psyker, push, others, Math.min(travelled ?? inches, inches));
  if (target && findEffect(target.state, "aloft")) return [pinTask({ who: moved })];
  if (!height) refuseIncomplete("necromunda.no.height");
  const next = atLedge.pending<"failed">({ who: moved, height, others, by: psyker.id });
  return [test({ who: moved, stat: "initiative", rival: psyker.id, next })];
}

/** The psyker's own Perils may have removed it. */
const reporter = ({ id, state }: Fighter) => (isInPlay(state) ? id : GM);

const othersFor = (table: NecromundaTable, moved: string) =>
  byName(table.inPlay(isInAction)).filter(({ id }) => id !== moved);

/** Asks what a push met, where the map hasn't played it. */
export const collision = figureStage("collision", pushFields, {
  input: group(reportFields),
  lasts: "action",
  restsOn: (table, _, { moved }) => (moved ? [figureInPlay(table, moved)] : []),
  // Whatever has become of the psyker, the fighter has been thrown.
  lapse: (table, _, data): Task[] => (!data.moved || figureInPlay(table, data.moved).holds ? [collision(data)] : []),
  offers(table, psyker, { moved, step }) {
    const prompt = phraseOf(step.ledge ? "ask.collisionOrLedge" : "ask.collision", { who: nameOf(table, moved) });
    return [{ who: reporter(psyker), prompt, pass: phraseOf("ask.clear") }];
  },
  targets: (table, _, { moved }) => ({ others: othersFor(table, moved) }),
  answer: playReport,
});

/** A push that the map has played to its full length. */
export const clearPush = group({ id: text(), inches: pushFields.inches, step: pushFields.step });
export type ClearPush = Value<typeof clearPush>;

/** Whether it could have met what the map can't show: a ledge or, on a scene that has no walls, terrain. */
export function mayHaveMetTerrain(table: NecromundaTable, { state }: Fighter, { step }: Push): boolean {
  if (step.ledge && !findEffect(state, "aloft")) return true;
  return step.collision !== "none" && table.map?.walls().isEmpty === true;
}

const stillInPlay = (table: NecromundaTable, pushed: readonly ClearPush[]) =>
  findAll(table, idsOf(pushed)).filter(({ state }) => isInPlay(state));

/** One question for all of a power's pushes. It holds nothing up, and goes when play moves on. */
export const terrain = figureStage(
  "terrain",
  { pushed: list(clearPush), after: number() },
  {
    input: group({ moved: figureId(), ...reportFields }),
    lasts: "action",
    costless: true,
    restsOn: (table, _, { pushed, after }) => [
      ground(latestActivation(table) === after && stillInPlay(table, pushed).length > 0, "necromunda.lapse.movedOn"),
    ],
    offers(table, psyker, { pushed }) {
      const fighters = stillInPlay(table, pushed);
      if (fighters.length === 0) return [];
      const unseen = table.seen(fighters).length === 0;
      const question = table.map?.walls().isEmpty ? "ask.terrain" : "ask.ledge";
      const prompt = phraseOf(question, { names: fighters.map(mention) });
      return [{ who: unseen ? GM : reporter(psyker), prompt, pass: phraseOf("ask.no"), ...(unseen && { unseen }) }];
    },
    targets: (table, _, { pushed }, { moved }) => ({
      moved: stillInPlay(table, pushed),
      others: othersFor(table, moved),
    }),
    answer(table, psyker, data, { moved, ...report }): Task[] {
      const push = data.pushed.find(({ id }) => id === moved || !moved) ?? refuse("necromunda.no.notPushed");
      const pushed = data.pushed.filter((each) => each !== push);
      const { id, inches, step } = push;
      return [
        ...playReport(table, psyker, { moved: id, inches, step, large: false }, report),
        terrain({ ...data, pushed }),
      ];
    },
  },
);

/** The psyker's turn doesn't wait for the answer. Only the GM is asked about hidden fighters. */
export function askAboutTerrain(table: NecromundaTable, who: string, all: readonly ClearPush[]): Task[] {
  if (all.length === 0) return [];
  const lists = [table.seen(all), all.filter((each) => table.isUnseen(each))];
  const after = latestActivation(table);
  return [endTurnIfOver({ who }), ...lists.map((pushed) => terrain({ who, pushed, after }))];
}
