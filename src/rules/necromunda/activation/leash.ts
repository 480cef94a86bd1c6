// A pet keeps close to its owner.
import { isWithin, mention, nothing, type Task } from "../../core";
import { rally } from "../fighters/conditions";
import { movementLeft } from "../fighters/movement";
import { shake } from "../fighters/nerve";
import { ownerOf } from "../fighters/pets";
import { figureStage, type Fighter, type NecromundaTable } from "../game";
import { groundAbout, phraseAbout, phraseOf, say } from "../lines";
import { standing } from "../standing";
import { isInAction } from "../stats";

const LEASH = 3;

function stray(table: NecromundaTable, pet: Fighter): Task[] {
  if (pet.state.broken) return [];
  say(table, "strays", pet, { inches: LEASH });
  return [shake({ who: pet.id })];
}

export function rallyNearOwner(table: NecromundaTable, pet: Fighter): void {
  const owner = pet.state.broken && ownerOf(table, pet);
  if (owner && isWithin(table, pet, owner, LEASH)) rally(table, pet);
}

/** Asks, where the distance can't be measured. Passing leaves the pet as it is. */
export const leash = figureStage(
  "leash",
  {},
  {
    input: nothing,
    lasts: "round",
    costless: true,
    offers(table, pet) {
      const owner = ownerOf(table, pet);
      if (!owner) return [];
      const [near, far] = [phraseOf("ask.withinLeash"), phraseOf("ask.beyondLeash")];
      const prompt = phraseAbout("ask.leash", pet, { owner: mention(owner) });
      const { broken } = pet.state;
      const always = standing("staysNearOwner", true, broken ? {} : undefined);
      return [
        {
          who: pet.id,
          prompt,
          choices: [{ label: broken ? near : far, input: {} }],
          pass: broken ? far : near,
          standing: always,
        },
      ];
    },
    restsOn: (table, pet) => [groundAbout(isInAction(pet.state) && !!ownerOf(table, pet), "noOwner", pet)],
    answer: (table, pet) => (pet.state.broken ? rally(table, pet) : stray(table, pet)),
  },
);

/** What follows from where a pet ends its activation. */
export function leashTasks(table: NecromundaTable, pet: Fighter): Task[] {
  const owner = ownerOf(table, pet);
  if (!owner) return [];
  const isNear = isWithin(table, pet, owner, LEASH);
  if (isNear === null) return [leash({ who: pet.id })];
  rallyNearOwner(table, pet);
  return isNear ? [] : stray(table, pet);
}

/** A move that is paid for but not yet dragged could still bring it back. */
export function couldReachOwner(table: NecromundaTable, pet: Fighter): boolean {
  const owner = ownerOf(table, pet);
  const beyond = ((owner && table.distance(pet, owner)) ?? 0) - LEASH;
  return beyond > 0 && beyond <= movementLeft(table, pet);
}
