// A pet follows the psyker who has summoned it, or the owner on its sheet.
import type { Fighter, NecromundaTable } from "../game";
import { findEffect, isInPlay, isPet, ownerIdOf } from "../stats";
import { sideNamed } from "./sides";

export const couldOwn = (who: Fighter, pet: Fighter): boolean =>
  !isPet(who.state) && sideNamed(who.state) === sideNamed(pet.state);

/** A pet whose owner isn't in this fight looks after itself. */
export function ownerOf(table: NecromundaTable, pet: Fighter): Fighter | undefined {
  const id = ownerIdOf(pet.state);
  const owner = id ? table.find(id) : undefined;
  if (!owner || findEffect(pet.state, "pet")) return owner;
  return isInPlay(owner.state) && couldOwn(owner, pet) && table.world.inPlay().includes(id) ? owner : undefined;
}

export const petsOf = (table: NecromundaTable, who: Fighter): Fighter[] =>
  table.inPlay((state) => ownerIdOf(state) === who.id).filter((pet) => ownerOf(table, pet) === who);
