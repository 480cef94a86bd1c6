import { signed, type Localizable } from "../../rules/core";
import type { Effect } from "../../rules/necromunda/figure";
import { word } from "../../rules/necromunda/game";
import type { Power } from "../../rules/necromunda/items";
import { TRAITS, type Profile } from "../../rules/necromunda/weapon";

type Tagged = Pick<Power, "action" | "continuous" | "range" | "sight" | "target">;
const present = (tags: (Localizable | false | null)[]): Localizable[] =>
  tags.filter((tag): tag is Localizable => Boolean(tag));

export const powerTags = ({ action, continuous, range, sight, target }: Tagged): Localizable[] =>
  present([
    word(`actionType.${action}`),
    continuous && word("itemFields.power.continuous"),
    target !== "self" && word(`target.${target}`),
    range > 0 && word(sight ? "tag.inSight" : "tag.range", { range }),
  ]);

export function profileTags({
  short,
  long,
  strength,
  addsStrength,
  ap,
  damage,
  ammo,
  rapidFire,
  traits,
}: Profile): Localizable[] {
  return present([
    long > 0 && word(short ? "tag.ranges" : "tag.range", { short, range: long }),
    addsStrength && !strength
      ? word("tag.ownStrength")
      : word("tag.strength", { strength: addsStrength ? signed(strength) : strength }),
    ap !== 0 && word("tag.ap", { ap: signed(ap) }),
    word("tag.damage", { damage }),
    ammo !== null && word("tag.ammo", { ammo }),
    rapidFire > 0 && word("tag.rapidFire", { dice: rapidFire }),
    ...TRAITS.map((trait) => traits[trait] && word(`itemFields.weapon.profile.traits.${trait}`)),
  ]);
}

export const effectTag = ({ kind, stat, amount }: Effect): Localizable =>
  word(`effect.${kind}`, { stat: word(`stat.${stat}`), amount, change: signed(amount) });
