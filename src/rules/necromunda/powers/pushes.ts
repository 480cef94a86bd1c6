// Powers that move a fighter or a piece of scenery, and the collisions and falls that follow.
import type { Localizable, Task, Values } from "../../core";
import {
  decimal,
  figureInPlay,
  flag,
  GM,
  group,
  list,
  maybe,
  mention,
  number,
  oneOf,
  pick,
  refuseIncomplete,
  text,
} from "../../core";
import { fallOf, momentum, telekinesis, type Force } from "../charts";
import { strike } from "../combat/hits";
import { forceOf } from "../combat/weapons";
import { test } from "../dice/tests";
import { pin, pinTask } from "../fighters/conditions";
import { disengage } from "../fighters/engagement";
import { findAll } from "../fighters/ids";
import { grantMovement } from "../fighters/movement";
import { figureStage, figureTask, type Fighter, type NecromundaTable } from "../game";
import { powerStep } from "../items";
import { phraseOf, say } from "../lines";
import { findEffect, isInAction, isInPlay } from "../stats";
import { byName } from "../targets";

const pushFields = {
  /** Empty for scenery. */
  moved: text(),
  inches: number(),
  large: flag(),
  step: pick(powerStep, ["collision", "ledge", "profile"]),
};
type Push = Values<typeof pushFields>;

function impactOf(psyker: Fighter, { step, inches, large }: Push, travelled = inches): Force {
  if (step.collision === "momentum") return momentum(travelled, large);
  return step.collision === "distance" ? { strength: inches, damage: 1 } : forceOf(psyker, step.profile);
}

/** A fighter who has failed the Initiative test falls, onto any `others`. */
const atLedge = figureTask(
  "atLedge",
  { failed: flag(), height: number(), others: list(text()) },
  (table, who, { failed, height, others }) => {
    if (!failed) return pin(table, who);
    say(table, "falls", who, { height }, "bad");
    const fall = fallOf(height);
    return [who.id, ...others].flatMap((id) => [pinTask({ who: id }), ...(fall ? [strike({ ...fall, who: id })] : [])]);
  },
);

const nameOf = (table: NecromundaTable, id: string): Localizable =>
  findAll(table, [id]).map(mention)[0] ?? phraseOf("scenery");

export const collision = figureStage("collision", pushFields, {
  input: group({
    outcome: oneOf(["collision", "ledge"], "necromunda.outcome"),
    others: list(text()),
    travelled: maybe(decimal(0, 200)),
    height: decimal(0, 200),
  }),
  lasts: "action",
  restsOn: (table, _, { moved }) => (moved ? [figureInPlay(table, moved)] : []),
  // Whatever has become of the psyker, the fighter has been thrown.
  lapse: (table, _, data): Task[] => (!data.moved || figureInPlay(table, data.moved).holds ? [collision(data)] : []),
  offers(table, psyker, { moved, step }) {
    const prompt = phraseOf(step.ledge ? "ask.collisionOrLedge" : "ask.collision", { who: nameOf(table, moved) });
    // The psyker's own Perils may have removed it.
    return [{ who: isInPlay(psyker.state) ? psyker.id : GM, prompt, pass: phraseOf("ask.clear") }];
  },
  targets: (table, _, { moved }) => ({ others: byName(table.inPlay(isInAction)).filter(({ id }) => id !== moved) }),
  answer(table, psyker, data, { outcome, others, travelled, height }) {
    const { moved, step, inches } = data;
    if (outcome === "ledge" && step.ledge) {
      const target = table.find(moved);
      if (target && findEffect(target.state, "aloft")) return [pinTask({ who: moved })];
      if (!height) refuseIncomplete("necromunda.no.height");
      const next = atLedge.pending<"failed">({ who: moved, height, others });
      return [test({ who: moved, stat: "initiative", rival: psyker.id, next })];
    }
    table.say("necromunda.say.collides", { who: nameOf(table, moved) });
    const force = impactOf(psyker, data, Math.min(travelled ?? inches, inches));
    return findAll(table, [moved, ...others]).flatMap(({ id }) => [
      ...(step.collision === "momentum" ? [] : [pinTask({ who: id })]),
      ...(step.collision === "none" ? [] : [strike({ ...force, who: id })]),
    ]);
  },
});

export function push(table: NecromundaTable, psyker: Fighter, wanted: Push): Task[] {
  const { moved, step, large } = wanted;
  const inches = step.collision === "momentum" ? telekinesis(wanted.inches, large).inches : wanted.inches;
  const data = { ...wanted, who: psyker.id, inches };
  const forced = step.collision !== "none" || step.ledge;
  table.say(forced ? "necromunda.say.shoved" : "necromunda.say.moves", { who: nameOf(table, moved), inches });
  for (const target of findAll(table, [moved])) {
    disengage(table, target);
    grantMovement(table, target, inches);
  }
  if (step.collision !== "none") {
    const { strength, damage } = impactOf(psyker, data);
    say(table, "impact", psyker, { strength, damage }, "quiet");
  }
  return forced ? [collision(data)] : [];
}
