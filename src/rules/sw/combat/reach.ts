// Whether a weapon reaches its target, and how often it can be shot.
import { areTouching, checkRange, checkSight, checkTouch, phrase, type Aiming } from "../../core";
import { REACH } from "../charts";
import type { SwFigure, SwTable } from "../game";
import { who } from "../lines";
import type { Arm } from "./arms";

/** What the user says. The map's distance replaces `longRange`, and beyond reach a weapon is thrown if it can be. */
interface Stated {
  thrown: boolean;
  longRange: boolean;
}

const isOutOfReach = (table: SwTable, attacker: SwFigure, target: SwFigure): boolean =>
  areTouching(table, attacker, target) === false && (table.distance(attacker, target) ?? 0) > REACH;

export function reachOf(table: SwTable, attacker: SwFigure, target: SwFigure, arm: Arm, stated: Stated) {
  const { melee, range } = arm.state;
  if (range === null) return { isMissile: !melee, isLong: false };
  const distance = table.distance(attacker, target);
  const isLong = distance === null ? stated.longRange : distance > range;
  const isMissile = !melee || stated.thrown || isOutOfReach(table, attacker, target) || (distance === null && isLong);
  return { isMissile, isLong: isMissile && isLong };
}

const furthest = ({ settings }: SwTable, { state: { range } }: Arm): number | null =>
  range && range * settings.fighting.longRange;

/** A blow may be a long pike's, or follow a move that the token hasn't made, so what the map has against it only asks. */
function checkMelee(table: SwTable, attacker: SwFigure, target: SwFigure): void {
  if (areTouching(table, attacker, target) !== false) return;
  if (isOutOfReach(table, attacker, target)) {
    const data = { ...who(target), distance: table.distance(attacker, target) ?? 0, range: REACH };
    table.warn("sw.warning.outOfReach", data);
    table.say("sw.card.outOfReach", data, { tone: "warn" });
  }
  checkTouch(table, attacker, target);
}

function checkShot(table: SwTable, attacker: SwFigure, target: SwFigure, range: number | null): void {
  const tooFar = (distance: number) => phrase("sw.refusal.tooFar", { ...who(target), distance, range: range ?? 0 });
  if (range) checkRange(table, attacker, target, { range, tooFar });
  checkSight(table, attacker, target);
}

/** Outside an encounter there are no rounds to count. */
function spendShots(table: SwTable, attacker: SwFigure, arm: Arm): void {
  const { id: encounter = "", round } = table.world.encounter ?? {};
  if (!arm.id || !round) return;
  const shots = attacker.state.shots.filter((each) => each.encounter === encounter && each.round <= round);
  const last = shots.find(({ id }) => id === arm.id);
  const count = last ? last.round + arm.state.reload + 1 - round : 0;
  if (count > 0) table.forbid("sw.refusal.reloading", { ...who(attacker), weapon: arm.name, count });
  attacker.state.shots = [...shots.filter((each) => each !== last), { id: arm.id, encounter, round }];
}

/** Checks every weapon against every target, and counts the round's shots. */
export function takeAim(table: SwTable, attacker: SwFigure, targets: SwFigure[], arms: Arm[], stated: Stated): void {
  const isShot = (arm: Arm, target: SwFigure) => reachOf(table, attacker, target, arm, stated).isMissile;
  for (const target of targets) {
    if (arms.some((arm) => !isShot(arm, target))) checkMelee(table, attacker, target);
    for (const arm of arms) if (isShot(arm, target)) checkShot(table, attacker, target, furthest(table, arm));
  }
  for (const arm of arms) if (targets.some((target) => isShot(arm, target))) spendShots(table, attacker, arm);
}

/** The shortest of the weapons' ranges. */
export function aimingWith(table: SwTable, arms: Arm[]): Aiming[] {
  const range = Math.min(...arms.map((arm) => furthest(table, arm) ?? (arm.state.melee ? REACH : Infinity)));
  return [{ target: "target", range: Number.isFinite(range) ? range : null, needsSight: true }];
}
