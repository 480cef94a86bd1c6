// Where a power's push would go at the most, for its dialog's plan.
import { lengthBetween, markerOver, Table, templateFrom, type Aiming } from "../../core";
import { shove } from "../combat/forced-moves";
import { idsOf } from "../fighters/ids";
import type { NecromundaTable } from "../game";
import type { PowerStep } from "../items";
import { phraseOf } from "../lines";
import { isArea } from "../targets";
import { attemptOf } from "./cast";
import { reachedBy } from "./outline";
import { diceFor } from "./pool";
import { directionFor, inchesOf, inPushOrder, isPush, throwOf, type Aimed } from "./pushes";

/** With the best of all the psyker's dice. */
function furthest(table: NecromundaTable, { who, power, aim }: Aimed, step: PowerStep): number {
  const psyker = table.figure(who);
  const { willpower, difficulty } = attemptOf(psyker, power);
  const margin = step.plus === "margin" ? Math.max(1, 6 * diceFor(psyker, power) - willpower - difficulty) : 0;
  return inchesOf(step, Math.max(1, step.amount + { none: 0, d3: 3, d6: 6 }[step.die] + margin), aim.large);
}

function pushesOf(known: NecromundaTable, aimed: Aimed, step: PowerStep): Aiming["pushes"] {
  // Each push changes what is in the way of the next.
  const table = new Table(known.rules, known.world);
  const { who, power, aim } = aimed;
  const moved = step.on === "psyker" ? [who] : idsOf(reachedBy(table, table.figure(who), power, aim));
  return table.findAll(inPushOrder(table, aimed, moved)).flatMap((target) => {
    const direction = directionFor(table, aimed, target);
    const push = direction !== null && shove(table, target, direction, furthest(table, aimed, step));
    return push ? { figure: target.id, to: push.to } : [];
  });
}

/** Where the scenery lies and, once that is known, where it goes. */
function sceneryAiming(table: NecromundaTable, aimed: Aimed, step: PowerStep, aiming: Aiming): Aiming[] {
  const place = { ...aiming, label: phraseOf("aim.scenery"), point: "at" };
  const way = throwOf(table, aimed, furthest(table, aimed, step));
  if (!way || !table.map) return [place];
  const { from, to, width, hits } = way;
  const length = lengthBetween(from, to) / table.map.unit;
  const line = templateFrom(table, from, to, { kind: "line", length, width });
  const areas = [markerOver(table, from, width / 2), line].filter((area) => area !== null);
  const direction = { label: phraseOf("aim.direction"), target: "", point: "towards", keepsTarget: true };
  return [
    { ...place, areas, caught: hits },
    { ...aiming, ...direction, caught: hits },
  ];
}

/** Adds its pushes to how a power is aimed. */
export function withPushes(table: NecromundaTable, aimed: Aimed, aiming: Aiming): Aiming[] {
  const { power, aim } = aimed;
  const step = power.steps.find((each) => isPush(aimed, each));
  if (!step || aim.pushByHand) return [aiming];
  if (power.target === "loose" && aim.targets.length === 0) return sceneryAiming(table, aimed, step, aiming);
  const direction = !isArea(power) && { point: "towards", keepsTarget: true };
  return [{ ...aiming, ...direction, pushes: pushesOf(table, aimed, step) }];
}
