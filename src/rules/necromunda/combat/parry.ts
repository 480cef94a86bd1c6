// A defender always parries: it costs nothing, so the card doesn't ask.
import { flag, group, mention, number, optional, range, text, type Rolling, type Value } from "../../core";
import type { Fighter, NecromundaTable } from "../game";
import { phraseAbout, say } from "../lines";
import { isProne, isUp } from "../stats";
import { findCloseWeapon } from "./close-weapons";
import { knocksBack } from "./knockback";
import { forceOf, meleeWeapons, quantityOf, type Weapon } from "./weapons";

const MOST_PARRIES = 2;

/** One Attack die as it has fallen. `six` is set only where a natural 6 does more than hit. */
export const blow = group({ weapon: text(), needs: number(), hit: flag(), six: flag(), knocks: optional(flag()) });
export type Blow = Value<typeof blow>;

export function blowOf({ id, profile: { traits } }: Weapon, target: Fighter, needs: number, face: number): Blow {
  const hit = face >= needs;
  const countsSixes = traits.shock || traits.power || traits.disarm || traits.entangle;
  const knocks = hit && traits.knockback && knocksBack(target, face);
  return { weapon: id, needs, hit, six: hit && face === 6 && countsSixes, knocks };
}

export const likenessOf = ({ hit, six, knocks }: Blow): number => Number(hit) + Number(!!knocks) + 2 * Number(six);

const isPower = ({ profile }: Weapon) => profile.traits.power;

/** Power weapons last, so that they are left for the hits that only they can parry. */
function parryingWeapons(who: Fighter): Weapon[] {
  if (!isUp(who.state) || isProne(who.state)) return [];
  return meleeWeapons(who)
    .filter(({ profile }) => profile.traits.parry)
    .flatMap((weapon) => range(1, Math.min(MOST_PARRIES, quantityOf(who, weapon))).map(() => weapon))
    .sort((a, b) => Number(isPower(b)) - Number(isPower(a)))
    .slice(0, MOST_PARRIES)
    .reverse();
}

/** The hits that a defender has re-rolled, each with the attacker's weapon: a telling 6 or a Knockback first, and then the hardest. */
export function parriedBlows(defender: Fighter, attacker: Fighter, blows: readonly Blow[]): [Blow, Weapon][] {
  const parries = parryingWeapons(defender);
  if (parries.length === 0) return [];
  const hits = blows.flatMap((each): [Blow, Weapon][] => {
    const weapon = each.hit && findCloseWeapon(attacker, each.weapon);
    return weapon && !weapon.profile.traits.entangle ? [[each, weapon]] : [];
  });
  function danger([each, { profile }]: [Blow, Weapon]): number {
    const { strength, ap, damage } = forceOf(attacker, profile);
    return 1000 * likenessOf(each) + 100 * Number(profile.traits.sever) + 10 * damage + strength - ap;
  }
  hits.sort((a, b) => danger(b) - danger(a));
  return parries.flatMap((parry) => {
    const at = hits.findIndex(([, weapon]) => isPower(parry) || !isPower(weapon));
    return at < 0 ? [] : hits.splice(at, 1);
  });
}

/** Gives the blows as they stand afterwards. */
export function* parry(table: NecromundaTable, defender: Fighter, attacker: Fighter, blows: Blow[]): Rolling<Blow[]> {
  let standing = blows;
  for (const [old, weapon] of parriedBlows(defender, attacker, blows)) {
    const again = (face: number) => blowOf(weapon, defender, old.needs, face);
    const label = phraseAbout("roll.parry", defender, { attacker: mention(attacker) });
    const [face = 0] = yield { count: 1, sides: 6, label, alike: { face: (each) => likenessOf(again(each)) } };
    say(table, again(face).hit ? "parryFails" : "parries", defender);
    standing = standing.with(standing.indexOf(old), again(face));
  }
  return standing;
}
