// The short labels beside a power, a weapon or an effect.
import { signed, type Phrase } from "../../rules/core";
import type { Armour } from "../../rules/necromunda/armour";
import { ammoOf, type Weapon } from "../../rules/necromunda/combat/weapons";
import type { Effect } from "../../rules/necromunda/figure";
import type { Fighter } from "../../rules/necromunda/game";
import { TRAITS, type Power, type Profile } from "../../rules/necromunda/items";
import { phraseOf } from "../../rules/necromunda/lines";

type Tagged = Pick<Power, "action" | "continuous" | "range" | "sight" | "target">;
const present = (tags: (Phrase | false)[]): Phrase[] => tags.filter((tag) => tag !== false);

export const powerTags = ({ action, continuous, range, sight, target }: Tagged): Phrase[] =>
  present([
    phraseOf(`actionType.${action}`),
    continuous && phraseOf("itemFields.power.continuous"),
    target !== "self" && phraseOf(`target.${target}`),
    range > 0 && phraseOf(sight ? "tag.inSight" : "tag.range", { range }),
  ]);

export const traitTags = ({ traits }: Profile): Phrase[] =>
  TRAITS.flatMap((trait) => (traits[trait] ? phraseOf(`itemFields.weapon.profile.traits.${trait}`) : []));

export function profileTags(profile: Profile): Phrase[] {
  const { short, long, strength, addsStrength, ap, damage, ammo, rapidFire, blast, thrown } = profile;
  return present([
    long > 0 && phraseOf(thrown ? "tag.thrown" : short ? "tag.ranges" : "tag.range", { short, range: long }),
    addsStrength && !strength
      ? phraseOf("tag.ownStrength")
      : phraseOf("tag.strength", { strength: addsStrength ? signed(strength) : strength }),
    profile.traits.melee &&
      profile.shortAccuracy !== 0 &&
      phraseOf("tag.toHit", { change: signed(profile.shortAccuracy) }),
    ap !== 0 && phraseOf("tag.ap", { ap: signed(ap) }),
    phraseOf("tag.damage", { damage }),
    ammo !== null && phraseOf("tag.ammo", { ammo }),
    rapidFire > 0 && phraseOf("tag.rapidFire", { dice: rapidFire }),
    blast > 0 && phraseOf("tag.blast", { blast }),
    ...traitTags(profile),
  ]);
}

/** Why a profile can't fire, or how many of a quantity still can. */
export function ammoTags(who: Fighter, gun: Weapon): Phrase[] {
  const store = ammoOf(who, gun);
  if (!store || gun.profile.traits.melee) return [];
  const { usedUp, ammo, spares } = store;
  if (usedUp) return [phraseOf("tag.usedUp")];
  if (ammo.outOfAmmo) return [phraseOf(`itemFields.weapon.${ammo.jammed ? "jammed" : "outOfAmmo"}`)];
  return ammo.emptied ? [phraseOf("tag.left", { left: spares + 1 })] : [];
}

export const armourTags = ({ save, frontSave, blastSave, improves, ...more }: Armour): Phrase[] =>
  present([
    save !== null && phraseOf("tag.save", { save }),
    frontSave !== null && phraseOf("tag.frontSave", { save: frontSave }),
    blastSave !== null && phraseOf("tag.blastSave", { save: blastSave }),
    improves > 0 && phraseOf("tag.improves", { change: signed(improves) }),
    more.initiativePenalty > 0 && phraseOf("tag.slowsInitiative", { change: signed(-more.initiativePenalty) }),
    more.chargePenalty > 0 && phraseOf("tag.slowsCharge", { change: signed(-more.chargePenalty) }),
    more.fireproof && phraseOf("itemFields.armour.fireproof"),
  ]);

export const effectTag = ({ kind, stat, amount }: Effect): Phrase =>
  phraseOf(`effect.${kind}`, { stat: phraseOf(`stat.${stat}`), amount, change: signed(amount) });
