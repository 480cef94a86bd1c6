// Range and areas. With no map nothing can be measured, and the players say what is in reach.
import type { Figure } from "./figure";
import type { Placed, Where } from "./map";
import type { Phrase } from "./phrase";
import type { Firmness } from "./refusal";
import type { Table } from "./table";
import type { Game } from "./world";

/** Whom the fields of an input may name, by path. Range is left to the rule, so that the GM can overrule it. */
export type Targets<G extends Game, Input> = {
  [Path in (keyof Input & string) | `${keyof Input & string}.${string}`]?: readonly Figure<G>[];
};
export type TargetLists<G extends Game> = Partial<Record<string, readonly Figure<G>[]>>;

type Measuring = Pick<Table, "distance" | "raise" | "show">;

/** Null where it can't be measured. */
export function isWithin(table: Pick<Table, "distance">, from: Where, to: Where, range: number): boolean | null {
  const distance = table.distance(from, to);
  return distance === null ? null : distance <= range;
}

export interface RangeCheck {
  range: number;
  /** The refusal for a target that is measured to be too far. */
  tooFar(distance: number): Phrase;
  /** A `rule`, unless this says otherwise. */
  firmness?(distance: number): Firmness;
  /** The line that leaves the range to the players. */
  unmeasured?: Phrase;
  /** What a player has typed, for where nothing can be measured. */
  stated?: number | null;
}

/** Refuses a target that is out of range. Gives the distance, or null if it is unknown. */
export function checkRange(table: Measuring, from: Placed, to: Where | null, check: RangeCheck): number | null {
  const distance = (to && table.distance(from, to)) ?? check.stated ?? null;
  if (distance === null) {
    if (check.unmeasured) table.show({ kind: "text", text: check.unmeasured, tone: "quiet" });
  } else if (distance > check.range) {
    table.raise(check.tooFar(distance), check.firmness?.(distance) ?? "rule");
  }
  return distance;
}

export interface Surroundings {
  centre: Where;
  /** Null for an outline that can't be measured, such as a flame template. */
  radius: number | null;
  /** Those whom a player says are inside. That stands wherever nothing can be measured. */
  named?: readonly string[];
}

export const caughtIn = <F extends Placed>(
  table: Pick<Table, "distance">,
  { centre, radius, named = [] }: Surroundings,
  candidates: readonly F[],
): F[] =>
  candidates.filter(
    (figure) => (radius === null ? null : isWithin(table, centre, figure, radius)) ?? named.includes(figure.id),
  );
