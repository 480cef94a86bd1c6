import { storedProfiles } from "../../rules/necromunda/combat/weapons";
import { TRAITS, type StoredProfile, type WeaponState } from "../../rules/necromunda/items";
import { localize, t } from "../i18n";
import { traitTags } from "./tags";

const FORCE = ["strength", "ap", "damage"];
const MELEE = ["long", "shortAccuracy", "longAccuracy", ...FORCE];
const RANGED = ["short", "long", "shortAccuracy", "longAccuracy", ...FORCE, "ammo", "rapidFire", "blast"];

const inProfile = (fields: readonly string[]) => fields.map((field) => `profile.${field}`);

/** Only the fields that count for a profile, as paths within it. */
function fieldsOf(weapon: WeaponState, stored: StoredProfile) {
  const { melee, combi, limited } = stored.profile.traits;
  const sharedCounts = stored === weapon && storedProfiles(weapon).some((each) => each.stored.profile.ammo);
  const keepsAmmo = combi || sharedCounts || stored.outOfAmmo;
  return {
    numbers: [
      ...(weapon.otherProfiles.length || stored.profileName ? ["profileName"] : []),
      ...inProfile(melee ? MELEE : RANGED),
      ...(keepsAmmo && weapon.quantity > 1 ? ["emptied"] : []),
    ],
    flags: [
      ...inProfile(["traits.melee", "addsStrength", ...(melee ? [] : ["thrown"])]),
      ...(keepsAmmo ? ["outOfAmmo", "jammed"] : []),
      ...(limited || stored.usedUp ? ["usedUp"] : []),
    ],
    traits: inProfile(TRAITS.flatMap((trait) => (trait === "melee" ? [] : `traits.${trait}`))),
  };
}

export const profileSections = (weapon: WeaponState) =>
  storedProfiles(weapon).map(({ profileId, stored }, place) => {
    const paths = (fields: string[]) => fields.map((field) => (place ? `otherProfiles.${place - 1}.${field}` : field));
    const { numbers, flags, traits } = fieldsOf(weapon, stored);
    const [tags, isOnlyOne] = [traitTags(stored.profile), weapon.otherProfiles.length === 0];
    const numbered = isOnlyOne ? "itemFields.weapon.profile" : "weaponSheet.profile";
    return {
      id: profileId,
      at: place - 1,
      isOther: place > 0,
      heading: stored.profileName || t(`necromunda.${numbered}`, { number: place + 1 }),
      summary: t("necromunda.weaponSheet.traits", { traits: tags.length ? localize(tags) : t("form.none") }),
      numbers: paths(numbers),
      flags: paths(flags),
      traits: paths(traits),
    };
  });
