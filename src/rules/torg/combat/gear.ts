// What a character's weapons and armour come to.
import { initialOf, isInUse, type Item } from "../../core";
import type { Character } from "../figure";
import type { Torg, TorgFigure } from "../game";
import { BLOW_SKILLS, weaponShape, type Armour, type AttackKind, type Weapon } from "./shapes";

export const BARE_HANDS: Weapon = { ...initialOf(weaponShape), skill: "unarmedCombat", damage: 0 };

export const kindOf = ({ skill }: Weapon): AttackKind =>
  BLOW_SKILLS.some((each) => each === skill) ? "blows" : "shots";

export const usesStrength = (weapon: Weapon): boolean => weapon.addsStrength || kindOf(weapon) === "blows";

/** Before the bonus. */
export const damageValueOf = ({ attributes }: Character, weapon: Weapon): number =>
  usesStrength(weapon) ? Math.min(attributes.strength + weapon.damage, weapon.maximum ?? Infinity) : weapon.damage;

export const longestRangeOf = ({ range }: Weapon): number => Math.max(range.short, range.medium, range.long);

export const weaponsAtHand = (figure: TorgFigure): Item<Torg, "weapon">[] => figure.items("weapon").filter(isInUse);

/** What a piece adds to this character's Toughness. Its maximum never takes any away. */
const addsOf = ({ attributes }: Character, { adds, maximum }: Armour): number =>
  Math.max(0, Math.min(adds, (maximum ?? Infinity) - attributes.toughness));

/** Only the best piece that is worn counts. */
export const armourOf = (figure: TorgFigure): number =>
  Math.max(0, ...figure.items("armour").map((each) => (isInUse(each) ? addsOf(figure.state, each.state) : 0)));
