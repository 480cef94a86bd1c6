// What a dialog's choices are aimed at, and how each target lies from there.
import type { Aiming, Plain, Point, Table } from "../../rules/core";
import { isPlain, mention, setAt, sightOf, valueAt } from "../../rules/core";
import { localize, t } from "../i18n/localize";
import { currentViewer } from "../world/rights";
import { listIn, type FieldOption } from "./form";

/** With its defaults filled in. `target` is empty if nothing can be picked. */
export type Aim = Aiming & { from: string; target: string };

export interface TargetOption extends FieldOption {
  distance: number | null;
  /** The rules would object to its range, or ask about the walls. */
  isBarred: boolean;
}

/** `isSeen` is false for a companion whose token this user can't see, and whose distance they therefore don't know. */
export function targetOption(known: Table, from: string, id: string, isSeen: boolean, aim?: Aim): TargetOption {
  const figure = known.figure(id);
  const name = localize(mention(figure), currentViewer);
  const origin = { id: aim?.from ?? from };
  const distance = origin.id && origin.id !== id ? known.distance(origin, figure) : null;
  const isTooFar = distance !== null && distance > (aim?.range ?? Infinity);
  const isHidden = !isSeen || (distance !== null && sightOf(known, origin, figure) === "blocked");
  const facts = [
    distance !== null && t(distance ? `units.${known.rules.unit}` : "plan.inContact", { distance }),
    isTooFar && t("plan.outOfRange"),
    isHidden && t("plan.outOfSight"),
  ].filter(Boolean);
  const label = facts.length ? t("prompt.at", { name, distance: facts.join(", ") }) : name;
  return { value: id, label, distance, isBarred: isTooFar || (isHidden && aim?.needsSight === true) };
}

export function targetsIn(input: Plain, { target }: Aim): string[] {
  const value = target && valueAt(input, target);
  return [value].flat().filter((id): id is string => typeof id === "string" && id !== "");
}

export function pointIn(input: Plain, { point }: Aim): Point | null {
  const value = point && valueAt(input, point);
  return isPlain(value) ? { x: Number(value.x), y: Number(value.y) } : null;
}

const isEitherOr = ({ many, keepsTarget }: Aim) => !many && !keepsTarget;

/** A target that is picked at `path` takes the place of an aimed point. */
export function clearPoint(input: Plain, aims: readonly Aim[], path: string): void {
  for (const aim of aims) if (aim.point && aim.target === path && isEitherOr(aim)) setAt(input, aim.point, null);
}

/** `isPicked` false takes the figure off a list. */
export function aimAtFigure(input: Plain, aim: Aim, id: string, isPicked = true): void {
  const now = valueAt(input, aim.target);
  const others = aim.many ? listIn(now).filter((each) => each !== id) : [];
  setAt(input, aim.target, Array.isArray(now) ? [...others, ...(isPicked ? [id] : [])] : id);
  clearPoint(input, [aim], aim.target);
}

export function aimAtPoint(input: Plain, aim: Aim, { x, y }: Point): void {
  if (!aim.point) return;
  setAt(input, aim.point, { x: Math.round(x), y: Math.round(y) });
  if (aim.target && isEitherOr(aim)) setAt(input, aim.target, Array.isArray(valueAt(input, aim.target)) ? [] : "");
}
