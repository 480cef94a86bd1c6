import { mention, type Localizable } from "../../core";
import type { Maintained } from "../figure";
import { forbid, tell, type Fighter, type Table } from "../game";
import { boonOf, onTable, turnOf } from "../stats";

/** A fighter with no side named is a side of one, along with any pets. */
export const sideOf = ({ id, state }: Fighter): string =>
  state.side.trim().toLowerCase() || (boonOf(state, "pet")?.caster ?? id);
export const sideName = (who: Fighter): Localizable => who.state.side.trim() || mention(who);

/** A fighter under another's control counts as theirs. */
const allegiance = (table: Table, who: Fighter) => {
  const by = turnOf(who.state)?.by;
  return sideOf((by && table.find(by)) || who);
};
export const areFriends = (table: Table, one: Fighter, other: Fighter): boolean =>
  allegiance(table, one) === allegiance(table, other);

export const othersThan = (table: Table, who: Fighter): Fighter[] =>
  table.inPlay(onTable).filter((other) => other !== who);

/** Null where it can't be measured. */
export function isWithin(table: Table, from: Fighter, to: Fighter, inches: number): boolean | null {
  const distance = table.distance(from, to);
  return distance === null ? null : distance <= inches;
}

export const friendsWithin = (table: Table, who: Fighter, inches: number): Fighter[] =>
  othersThan(table, who).filter((other) => sideOf(other) === sideOf(who) && isWithin(table, who, other, inches));

/** Forbids what is measured to be too far, and leaves the rest to the table. A range of 0 is no limit. */
export function checkRange(table: Table, from: Fighter, to: Fighter, range: number): void {
  if (!range) return;
  const distance = table.distance(from, to);
  if (distance === null) tell(table, "unmeasured", to, { range }, "quiet");
  else if (distance > range) forbid(table, "range", to, { distance, range });
}

/** Goes by the list made at the casting where there is no map, or where the GM corrected it. */
export function inZone(table: Table, psyker: Fighter, { zone, targets }: Maintained, who: Fighter): boolean {
  if (!zone) return false;
  const measured = who === psyker || zone.corrected.includes(who.id) ? null : isWithin(table, psyker, who, zone.radius);
  return measured ?? targets.includes(who.id);
}

export function zonesOf(table: Table, kind: string): { psyker: Fighter; held: Maintained }[] {
  return table
    .inPlay((state) => state.maintained.length > 0)
    .flatMap((psyker) =>
      psyker.state.maintained.flatMap((held) => (held.zone?.kind === kind ? [{ psyker, held }] : [])),
    );
}

export const isSlowed = (table: Table, who: Fighter): boolean =>
  zonesOf(table, "slow").some(({ psyker, held }) => inZone(table, psyker, held, who));
