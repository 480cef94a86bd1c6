// Powers that move a fighter or a piece of scenery.
import { baseOf, bearingOf, slideAmong, type Spot, type Task, type Where } from "../../core";
import { telekinesis } from "../charts";
import { fightersInReach, shove } from "../combat/forced-moves";
import { disengage } from "../fighters/engagement";
import { grantMovement } from "../fighters/movement";
import type { Fighter, NecromundaTable } from "../game";
import type { PowerStep } from "../items";
import { say } from "../lines";
import { isArea, originOf } from "../targets";
import type { Cast } from "./cast";
import { collide, collision, impactOf, mayHaveMetTerrain, nameOf, type ClearPush, type Push } from "./collisions";

/** A power as it is aimed, before or after its roll. */
export type Aimed = Pick<Cast, "who" | "power" | "aim">;

/** In inches, for scenery, which has no token. */
const OBJECT_WIDTH = { small: 1, large: 2 };

const isForced = ({ collision, ledge }: Push["step"]) => collision !== "none" || ledge;

/** A harmless move of the psyker's own, or by a beneficial power, is left to whoever drags the token. */
export const isPush = ({ power }: Pick<Aimed, "power">, step: PowerStep): boolean =>
  step.kind === "move" &&
  (isForced(step) || (power.nature === "harmful" && power.target !== "self" && step.on !== "psyker"));

export const inchesOf = (step: Push["step"], amount: number, large: boolean): number =>
  step.collision === "momentum" ? telekinesis(amount, large).inches : amount;

const originIn = (table: NecromundaTable, { who, aim }: Aimed) => originOf(table, table.figure(who), aim.link);

/** Towards the aimed point, or else straight away from the psyker, as an area always pushes. Null where the map doesn't play it. */
export function directionFor(table: NecromundaTable, aimed: Aimed, moved: Where): number | null {
  const { towards, pushByHand } = aimed.aim;
  if (pushByHand) return null;
  const chosen = towards && !isArea(aimed.power) ? bearingOf(table, moved, towards) : null;
  return chosen ?? bearingOf(table, originIn(table, aimed), moved);
}

/** Those who are pushed together go furthest first, so that nobody runs into one who is about to move. */
export function inPushOrder(table: NecromundaTable, aimed: Aimed, ids: readonly string[]): readonly string[] {
  if (!table.map || !aimed.power.steps.some((step) => isPush(aimed, step))) return ids;
  const origin = originIn(table, aimed);
  const distanceTo = (id: string) => table.distance(origin, { id }) ?? 0;
  return ids.toSorted((a, b) => distanceTo(b) - distanceTo(a));
}

/** The way of the scenery at the aimed point. Null where the map doesn't play it. */
export function throwOf(table: NecromundaTable, aimed: Aimed, inches: number) {
  const [{ map }, { at, large }, base] = [table, aimed.aim, baseOf(table, originIn(table, aimed))];
  if (!map || !at || !base) return null;
  const width = OBJECT_WIDTH[large ? "large" : "small"];
  const from: Spot = { ...at, elevation: base.elevation, level: base.level, radius: (width * map.unit) / 2 };
  const direction = directionFor(table, aimed, from);
  if (direction === null) return null;
  return { from, width, ...slideAmong(map, from, direction, inches, fightersInReach(table, from, inches)) };
}

function sayMoved(table: NecromundaTable, { moved, inches }: Push, travelled: number): void {
  const key = travelled < inches ? "necromunda.say.stopped" : "necromunda.say.shoved";
  table.say(key, { who: nameOf(table, moved), inches, travelled: Math.round(travelled * 10) / 10 });
}

/** The players move the token, if there is one, and say what it met. */
function leaveToPlayers(table: NecromundaTable, psyker: Fighter, push: Push): Task[] {
  const { moved, step, inches } = push;
  table.say(isForced(step) ? "necromunda.say.shoved" : "necromunda.say.moves", { who: nameOf(table, moved), inches });
  const target = table.find(moved);
  if (target) disengage(table, target);
  if (target) grantMovement(table, target, inches);
  if (step.collision !== "none") {
    const { strength, damage } = impactOf(psyker, push);
    say(table, "impact", psyker, { strength, damage }, "quiet");
  }
  return isForced(step) ? [collision({ ...push, who: psyker.id })] : [];
}

/** Moves a `target`, or with none the scenery. A push that is `clear` on the map is asked about when the power is done. */
export function push(
  table: NecromundaTable,
  aimed: Aimed,
  step: PowerStep,
  target: Fighter | undefined,
  amount: number,
): { tasks: Task[]; clear?: ClearPush } {
  const [psyker, { large }] = [table.figure(aimed.who), aimed.aim];
  const inches = inchesOf(step, amount, large);
  const data = { moved: target?.id ?? "", inches, large, step };
  const direction = target && isPush(aimed, step) ? directionFor(table, aimed, target) : null;
  const way = target ? direction !== null && shove(table, target, direction, inches) : throwOf(table, aimed, inches);
  if (!way) return { tasks: leaveToPlayers(table, psyker, data) };
  sayMoved(table, data, way.travelled);
  if (way.hitsWall || way.hits.length) {
    return { tasks: step.collision === "none" ? [] : collide(table, psyker, data, way.hits, way.travelled) };
  }
  if (!target || !way.travelled || !mayHaveMetTerrain(table, target, data)) return { tasks: [] };
  return { tasks: [], clear: { id: target.id, inches, step } };
}
