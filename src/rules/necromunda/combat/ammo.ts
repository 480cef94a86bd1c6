// Running out of ammo, and reloading.
import { flag, number, optional, text, type Task } from "../../core";
import { rollTask } from "../dice/rerolls";
import type { Fighter, NecromundaTable } from "../game";
import { phraseOf, say } from "../lines";
import { ammoOf, canFire, carriedProfiles, rangedWeapons, storedProfiles, type Weapon } from "./weapons";

/** Why a profile can't be reloaded. Each reason has a sentence under `necromunda.no`. */
export function reloadObjection(who: Fighter, gun: Weapon) {
  const { ammo, usedUp } = ammoOf(who, gun) ?? {};
  const { traits } = gun.profile;
  if (usedUp) return "usedUp";
  if (!ammo || !gun.profile.ammo || !(ammo.outOfAmmo || ammo.emptied)) return "loaded";
  if (ammo.jammed) return "jammed";
  return traits.grenade ? "grenade" : traits.scarce ? "scarce" : null;
}

/** The profiles that a Reload could make fit to fire. */
export const reloadable = (who: Fighter): Weapon[] =>
  rangedWeapons(who)
    .flatMap(({ id }) => carriedProfiles(who, id))
    .filter((gun) => !reloadObjection(who, gun));

/** The first profile of a weapon that has ammo to lose. */
export const loadedProfile = (who: Fighter, weapon: string): Weapon | undefined =>
  carriedProfiles(who, weapon).find((gun) => gun.profile.ammo && canFire(who, gun));

/** Between games. Limited ammunition that is used up stays so. */
export function restock(who: Fighter): void {
  for (const { stored } of who.items("weapon").flatMap(({ state }) => storedProfiles(state))) {
    Object.assign(stored, { outOfAmmo: false, jammed: false, emptied: 0 });
  }
}

export function passCheck(table: NecromundaTable, who: Fighter, gun: Weapon, reloading: boolean): void {
  const ammo = ammoOf(who, gun)?.ammo;
  table.report({ type: "ammoChecked", figure: who.id, passed: true, reloading });
  if (reloading && ammo?.outOfAmmo) ammo.outOfAmmo = false;
  else if (reloading && ammo) ammo.emptied = Math.max(0, ammo.emptied - 1);
  say(table, gun.profile.traits.grenade ? "grenadesHold" : "ammoHolds", who, { weapon: gun.name }, "good");
}

/** One of a quantity runs out at a time. Only the last can jam. */
function runOut(table: NecromundaTable, who: Fighter, gun: Weapon, jams: boolean): void {
  const store = ammoOf(who, gun);
  if (!store) return;
  const { ammo, stored, item, spares } = store;
  const { limited, grenade } = gun.profile.traits;
  const data = { weapon: gun.name, spares };
  if (limited && grenade && spares) {
    item.quantity--;
    return say(table, "spareLeft", who, data, "warn");
  }
  if (spares) ammo.emptied++;
  else Object.assign(ammo, { jammed: ammo.jammed || (jams && ammo.outOfAmmo), outOfAmmo: true });
  if (spares) say(table, "spareLeft", who, data, "warn");
  else say(table, ammo.jammed ? "jammed" : grenade ? "noGrenades" : "outOfAmmo", who, data, "bad");
  if (limited && !stored.usedUp) say(table, "usedUp", who, data, "bad");
  stored.usedUp ||= limited;
}

export const ammoCheck = rollTask(
  "ammoCheck",
  {
    weapon: text(),
    /** Without one, it is the first that is loaded. */
    profileId: optional(text()),
    /** Passing it reloads the weapon. */
    reload: optional(flag()),
    /** Failing it jams a weapon that is already out of ammo. */
    jams: optional(flag()),
    /** The spares that there were when it was fired. With fewer now, the one that was fired has run out already. */
    spares: optional(number()),
    rival: optional(text()),
  },
  (table, who, { weapon, profileId, reload = false, jams = false, spares = 0, rival }) => {
    const profiles = carriedProfiles(who, weapon);
    const gun = profiles.find((each) => each.profileId === profileId) ?? loadedProfile(who, weapon) ?? profiles[0];
    const needs = gun?.profile.ammo;
    if (!gun || !needs || (ammoOf(who, gun)?.spares ?? 0) < spares) return;
    const { combi } = gun.profile.traits;
    const passes = (faces: readonly number[]) => faces.every((face) => face >= needs);
    return {
      count: combi ? 2 : 1,
      label: phraseOf(combi ? "roll.combiAmmo" : "roll.ammo", { weapon: gun.name, needs }),
      rival,
      alike: { face: (face) => face >= needs },
      worth: (faces) => Number(passes(faces)),
      apply(faces) {
        if (passes(faces)) return passCheck(table, who, gun, reload);
        table.report({ type: "ammoChecked", figure: who.id, passed: false, reloading: reload });
        if (reload) say(table, "staysEmpty", who, { weapon: gun.name }, "bad");
        else runOut(table, who, gun, jams);
      },
    };
  },
);

/** So many Ammo checks for one use of a weapon. A power has no `weapon`, and makes none. */
export function checksAfterFiring(
  who: Fighter,
  { weapon = "", profileId = "" }: { weapon?: string; profileId?: string },
  count: number,
): Task[] {
  const gun = count ? carriedProfiles(who, weapon).find((each) => each.profileId === profileId) : undefined;
  if (!gun) return [];
  const spares = ammoOf(who, gun)?.spares;
  return Array.from({ length: count }, () => ammoCheck({ who: who.id, weapon, profileId, jams: true, spares }));
}
