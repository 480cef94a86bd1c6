import { angleFromFront, type Mapped, type Placed, type Where } from "../../core";

/** In degrees. */
const FRONT_ARC = 90;

/** Null where the map can't tell. */
export function isOutsideArc(table: Mapped, who: Placed, other: Where): boolean | null {
  const angle = angleFromFront(table, who, other);
  return angle === null ? null : angle > FRONT_ARC / 2;
}
