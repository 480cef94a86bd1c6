// What walls and the template's reach mean for a shot.
import { checkSight, mention, refuseIncomplete, REMINDERS, sightOf, type Localizable, type Where } from "../../core";
import { findAll } from "../fighters/ids";
import type { Fighter, NecromundaTable } from "../game";
import { isProne } from "../stats";
import { isPlaced } from "../targets";
import { caughtBy, type Outline } from "./outlines";

/** By how much each makes a hit harder, or a save easier. */
export const COVER = ["none", "partial", "full"] as const;
type Cover = (typeof COVER)[number];
export type CoverChoice = Cover | "map";

/** Null where the map can't tell. A shot that is let through a wall finds full cover. */
export function coverOnMap(table: NecromundaTable, from: Where, target: Fighter): Cover | null {
  const sight = sightOf(table, from, target);
  return sight && ({ clear: "none", partial: "partial", full: "full", blocked: "full" } as const)[sight];
}

export const coverOf = (table: NecromundaTable, from: Where, target: Fighter, chosen: CoverChoice): number =>
  COVER.indexOf(chosen === "map" ? (coverOnMap(table, from, target) ?? "none") : chosen);

/** Asks before a shot at someone whom walls hide, or who lies Prone in cover. */
export function checkLineOfFire(table: NecromundaTable, from: Fighter, target: Fighter, cover: CoverChoice): void {
  const sight = checkSight(table, from, target);
  const isHiding = isProne(target.state) && sight && sight !== "blocked" && coverOf(table, from, target, cover) > 0;
  if (isHiding) table.remind("necromunda.no.hiding", { who: mention(target) });
}

/** On a map, a user must aim the template, and is told of a target that it won't cover. A macro may leave it to the GM. */
export function checkFlame(
  table: NecromundaTable,
  from: Fighter,
  outline: Outline,
  { name, askGM }: { name: Localizable; askGM: boolean },
): void {
  if (askGM || !isPlaced(table, from) || table.hasConfirmed(REMINDERS)) return;
  const named = findAll(table, outline.named ?? []);
  if (!outline.area && named.length === 0) refuseIncomplete("necromunda.no.unaimed", { power: name });
  const caught = caughtBy(table, outline);
  const missed = outline.area && named.find((target) => !caught.includes(target));
  if (missed) table.remind("necromunda.no.notCovered", { who: mention(missed) });
}
