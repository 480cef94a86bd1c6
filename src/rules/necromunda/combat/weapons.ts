import { initialOf, isInUse, type Localizable } from "../../core";
import type { FighterState } from "../figure";
import type { Fighter } from "../game";
import { profile, TRAITS, type Ammo, type Profile, type WeaponState } from "../items";
import { phraseOf } from "../lines";
import { statOf } from "../stats";

/** A weapon that can be used now, whether carried or conjured. Bare hands have no id and no name. */
export interface Weapon {
  id: string;
  name: string;
  profile: Profile;
  /** Which of several profiles that is. A weapon's first has no id. */
  profileId?: string;
  profileName?: string;
}

export const weaponName = ({ name }: Weapon): Localizable => name || phraseOf("unarmed");

/** With its profile's name, if that has one. */
export const gunName = ({ name, profileName }: Weapon): Localizable =>
  profileName ? phraseOf("withProfile", { name, profile: profileName }) : name;

const isMelee = ({ profile }: Weapon) => profile.traits.melee;

export function bareHands({ possessed, effects }: FighterState): Weapon {
  const hands = { ...initialOf(profile), strength: 0, addsStrength: true, ...(possessed && { ap: -1, damage: 2 }) };
  hands.traits.melee = true;
  for (const { kind, profile: gain } of effects) {
    if (kind !== "unarmed" || !gain) continue;
    hands.strength += gain.strength;
    hands.ap += gain.ap;
    hands.damage = Math.max(hands.damage, gain.damage);
    for (const trait of TRAITS) hands.traits[trait] ||= gain.traits[trait];
  }
  return { id: "", name: "", profile: hands };
}

export const storedProfiles = (state: WeaponState) => [
  { profileId: "", stored: state },
  ...state.otherProfiles.map((stored) => ({ profileId: stored.id, stored })),
];

/** A weapon once for each of its profiles, with its range in this fighter's hands. */
export function profilesOf(who: Fighter, weapon: Weapon): Weapon[] {
  const { id, name } = weapon;
  const item = who.findItem("weapon", id);
  if (!item) return [weapon];
  return storedProfiles(item.state).map(({ profileId, stored: { profile, profileName } }) => {
    const long = profile.thrown ? profile.long * statOf(who.state, "strength") : profile.long;
    return { id, name, profileId, profileName, profile: { ...profile, long, thrown: false } };
  });
}

/** A conjured close combat weapon bars the others, and the possessed drop all that they carry. */
export function weaponsOf(who: Fighter): Weapon[] {
  const { state } = who;
  if (state.possessed) return [bareHands(state)];
  const conjured = state.effects.flatMap(({ kind, id, name, profile }) =>
    kind === "weapon" && profile ? [{ id, name, profile }] : [],
  );
  const carried = who
    .items("weapon")
    .filter(isInUse)
    .map(({ id, name, state }) => ({ id, name, profile: state.profile }));
  if (conjured.some(isMelee)) return [...conjured, ...carried.filter((weapon) => !isMelee(weapon))];
  return [...conjured, ...carried, bareHands(state)];
}

export const rangedProfiles = (who: Fighter, weapon: Weapon): Weapon[] =>
  profilesOf(who, weapon).filter((each) => !isMelee(each));

/** Each with its first profile for close combat. */
export const meleeWeapons = (who: Fighter): Weapon[] =>
  weaponsOf(who).flatMap((weapon) => profilesOf(who, weapon).find(isMelee) ?? []);

/** Each with its first profile for shooting. */
export const rangedWeapons = (who: Fighter): Weapon[] =>
  weaponsOf(who).flatMap((weapon) => rangedProfiles(who, weapon).slice(0, 1));

/** How many of a weapon the fighter has at hand. */
export const quantityOf = (who: Fighter, { id }: Weapon): number => who.findItem("weapon", id)?.state.quantity ?? 1;

/** The profiles for shooting of a weapon that a fighter carries, at hand or not. */
export function carriedProfiles(who: Fighter, id: string): Weapon[] {
  const item = who.findItem("weapon", id);
  return item ? rangedProfiles(who, { id, name: item.name, profile: item.state.profile }) : [];
}

/** By its id or its name. With neither, the first. */
export function findProfile(profiles: readonly Weapon[], wanted: string): Weapon | undefined {
  if (!wanted) return profiles[0];
  const isNamed = ({ profileName = "" }: Weapon) => profileName.trim().toLowerCase() === wanted.trim().toLowerCase();
  return profiles.find(({ profileId }) => profileId === wanted) ?? profiles.find(isNamed);
}

/** The input that picks this weapon and profile. */
export const gunInput = ({ id, profileId }: Weapon) => ({ weapon: id, ...(profileId && { profile: profileId }) });

/** Where a profile's ammo is kept, and how many `spares` could be fired once this one runs out. A conjured weapon has none. */
export function ammoOf(who: Fighter, { id, profileId = "" }: Weapon) {
  const item = who.findItem("weapon", id)?.state;
  const stored = profileId ? item?.otherProfiles.find((each) => each.id === profileId) : item;
  if (!item || !stored) return null;
  const ammo: Ammo = stored.profile.traits.combi ? stored : item;
  const spares = ammo.outOfAmmo ? 0 : Math.max(0, item.quantity - ammo.emptied - 1);
  return { item, stored, ammo, spares, usedUp: stored.usedUp };
}

export function canFire(who: Fighter, gun: Weapon): boolean {
  const store = ammoOf(who, gun);
  return !store || !(store.ammo.outOfAmmo || store.usedUp);
}

/** Every profile that could be fired now, of every weapon at hand. */
export const loadedGuns = (who: Fighter): Weapon[] =>
  weaponsOf(who).flatMap((weapon) => rangedProfiles(who, weapon).filter((gun) => canFire(who, gun)));

/** None of its profiles can be fired. */
export function isOutOfAmmo(who: Fighter, weapon: string): boolean {
  const profiles = carriedProfiles(who, weapon);
  return profiles.length > 0 && !profiles.some((gun) => canFire(who, gun));
}

/** How hard a weapon hits in this fighter's hands. */
export function forceOf({ state }: Fighter, { strength, addsStrength, ap, damage, traits }: Profile) {
  return { strength: Math.max(0, strength + (addsStrength ? statOf(state, "strength") : 0)), ap, damage, traits };
}
