// What a fighter can strike with in close combat, and how its Attack dice are shared between two hands.
import type { Fighter } from "../game";
import { findEffect, hasSkill, statOf } from "../stats";
import { reachOf } from "./reach";
import { ammoOf, bareHands, canFire, meleeWeapons, profilesOf, quantityOf, weaponsOf, type Weapon } from "./weapons";

export const isSidearm = ({ profile: { traits } }: Weapon): boolean => traits.sidearm && !traits.melee;

/** The likeliest choice first. A conjured weapon that bars bare hands bars Sidearms too. */
export function closeWeapons(who: Fighter): Weapon[] {
  const melee = meleeWeapons(who);
  const [held, hands] = [melee.filter(({ id }) => id), melee.filter(({ id }) => !id)];
  if (hands.length === 0) return held;
  const sidearms = weaponsOf(who)
    .filter(({ id }) => !melee.some((each) => each.id === id))
    .flatMap((weapon) => profilesOf(who, weapon).find((gun) => isSidearm(gun) && canFire(who, gun)) ?? []);
  return findEffect(who.state, "unarmed") ? [...held, ...hands, ...sidearms] : [...held, ...sidearms, ...hands];
}

/** A disarmed fighter has its bare hands, whatever it has conjured. */
export const findCloseWeapon = (who: Fighter, id: string): Weapon | undefined =>
  id ? closeWeapons(who).find((weapon) => weapon.id === id) : bareHands(who.state);

const pairs = ({ id, profile }: Weapon) => id !== "" && !profile.traits.unwieldy;

const hasTwo = (who: Fighter, weapon: Weapon) =>
  isSidearm(weapon) ? !!ammoOf(who, weapon)?.spares : quantityOf(who, weapon) > 1;

/** Those that could be used beside the `first`, across a gap of so many inches. */
export const secondWeapons = (who: Fighter, first: Weapon, gap = 0): Weapon[] =>
  pairs(first)
    ? closeWeapons(who).filter(
        (each) => pairs(each) && reachOf(each.profile) >= gap && (each.id !== first.id || hasTwo(who, each)),
      )
    : [];

export interface Share {
  weapon: Weapon;
  dice: number;
}

/** A Sidearm takes one die. The others split the rest, with any odd one to the first, and else they go to bare hands. */
export function shareDice(who: Fighter, held: readonly Weapon[], charging = false): Share[] {
  const forCharging = charging ? 1 + Number(hasSkill(who, "berserker")) : 0;
  const dice = statOf(who.state, "attacks") + forCharging + Number(held.length > 1);
  const sidearms = held.filter(isSidearm).slice(0, dice);
  const [first = bareHands(who.state), second] = held.filter((each) => !isSidearm(each));
  const others = second && second.id !== first.id ? [first, second] : [first];
  const left = dice - sidearms.length;
  const shares = others.map((weapon, at) => ({ weapon, dice: Math.ceil((left - at) / others.length) }));
  return [...shares, ...sidearms.map((weapon) => ({ weapon, dice: 1 }))].filter((share) => share.dice > 0);
}
