// What is stored for a character who carries gear, has plain abilities, heals and gains experience.
import {
  amount,
  decimal,
  flag,
  group,
  list,
  maybe,
  moment,
  oneOf,
  text,
  whole,
  type Fields,
  type NumberShape,
  type Value,
  type Values,
} from "../shapes";
import { itemShape, type FigureBase } from "../stored";
import type { Game } from "../world";

const MOST_MONEY = 1e12;

export const moneyShape: NumberShape = { ...decimal(0, MOST_MONEY), amount: true };

const stockFields = { quantity: amount(0, 99_999, 1), price: moneyShape };
/** `inUse` is a weapon that is at hand, or armour that is worn. */
const gearFields = { ...stockFields, inUse: flag(true) };
export type Gear = Values<typeof gearFields>;

/** The shape of a weapon or of armour. */
export const gearShape = <F extends Fields>(fields: F) => itemShape({ ...fields, ...gearFields });

export const isInUse = ({ state }: { state: Gear }): boolean => state.inUse && state.quantity > 0;

const effectFields = {
  dice: group({ count: whole(0, 30), sides: whole(2, 100, 6), plus: whole(-99, 99) }),
  does: oneOf(["show", "damage", "heal"], "party.does"),
  /** In the rule set's unit. Without one, it isn't checked. */
  range: maybe(decimal(0, 1e6)),
  takesAction: flag(true),
};
export type ItemEffect = Values<typeof effectFields>;

export const partyItems = {
  ability: itemShape({
    kind: oneOf(["talent", "spell", "skill"], "party.abilityKinds"),
    usesADay: maybe(whole(1, 99)),
    ...effectFields,
  }),
  kit: itemShape({ ...stockFields, usedUp: flag(), ...effectFields }),
};
export type PartyItems = { [K in keyof typeof partyItems]: Value<(typeof partyItems)[K]> };

/** `reason` is a language key, whose text may have the slot `note`. Without one, the note stands alone. */
const ledgerEntry = group({ id: text(), points: whole(-1e9, 1e9), reason: text(), note: text(), time: moment() });
export type LedgerEntry = Value<typeof ledgerEntry>;

/** For the number that a definition names as its `experience`. */
export const experienceShape = amount(0, 1e9);

export const partyFields = {
  money: moneyShape,
  ledger: { ...list(ledgerEntry), sharesEntries: true },
  /** The uses of its abilities today: when the first was, and when it was last known to be up and about. */
  today: maybe(group({ since: moment(), awakeAt: moment(), uses: list(group({ id: text(), count: amount(0, 999) })) })),
  /** The start of the time not yet counted towards natural healing. */
  healingSince: maybe(moment()),
};
export type PartyState = Values<typeof partyFields>;

/** A rule set whose figures have `partyFields`, and whose items include `partyItems`. */
export interface PartyGame extends Game {
  figure: FigureBase & PartyState;
  items: Game["items"] & PartyItems;
}
