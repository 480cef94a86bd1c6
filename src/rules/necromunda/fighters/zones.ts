// The areas that maintained powers cover.
import { baseOf, isWithin, type Where } from "../../core";
import type { Maintained } from "../figure";
import type { Fighter, NecromundaTable } from "../game";
import { turnOf } from "../stats";
import { movementLeft } from "./movement";

export type Zone = NonNullable<Maintained["zone"]>;

export interface HeldZone {
  psyker: Fighter;
  power: Maintained;
  zone: Zone;
}

function zonesOf(table: NecromundaTable, kind: Zone["kind"]): HeldZone[] {
  return table
    .inPlay((state) => state.maintained.length > 0)
    .flatMap((psyker) =>
      psyker.state.maintained.flatMap((power) =>
        power.zone?.kind === kind ? [{ psyker, power, zone: power.zone }] : [],
      ),
    );
}

/** Goes by the list made at the casting where there is no map or no radius, or where the GM corrected it. */
export const isSlowed = (table: NecromundaTable, who: Fighter, where: Where = who): boolean =>
  zonesOf(table, "slow").some(({ psyker, power, zone }) => {
    const measurable = who !== psyker && zone.radius > 0 && !zone.corrected.includes(who.id);
    return (measurable ? isWithin(table, psyker, where, zone.radius) : null) ?? power.targets.includes(who.id);
  });

/** The inches that a fighter must go to be out of a zone. Below 0 outside it, and null with no map. */
export function depthIn(table: NecromundaTable, where: Where, { psyker, zone }: HeldZone): number | null {
  // A Sanctuary is given by its diameter, and Freeze Time as a distance from the psyker.
  const base = zone.kind === "sanctuary" && baseOf(table, psyker);
  const distance = table.distance(base ? { ...base, radius: 0 } : psyker, where);
  return distance === null ? null : zone.radius - distance;
}

/** The GM's word on who is in a zone holds until that fighter or the psyker moves. */
export function forgetCorrections(table: NecromundaTable, moved: Fighter): void {
  for (const { psyker, zone } of zonesOf(table, "slow")) {
    zone.corrected = psyker === moved ? [] : zone.corrected.filter((id) => id !== moved.id);
  }
}

/** The Sanctuaries that a fighter must keep out of. */
export const sanctuariesAgainst = (table: NecromundaTable, who: Fighter): HeldZone[] =>
  who.state.daemonic || who.state.possessed
    ? zonesOf(table, "sanctuary").filter(({ psyker, zone }) => zone.radius > 0 && psyker !== who)
    : [];

/** Whether the movement that a fighter has left could take it out of a zone that slows it or would strike it. */
export function couldLeaveZone(table: NecromundaTable, who: Fighter): boolean {
  const left = movementLeft(table, who);
  if (left <= 0) return false;
  const slowing = turnOf(who.state)?.slowed ? zonesOf(table, "slow") : [];
  return [...slowing, ...sanctuariesAgainst(table, who)].some((held) => {
    const depth = depthIn(table, who, held) ?? -1;
    return depth >= 0 && depth < left;
  });
}
