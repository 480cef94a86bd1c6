// Which weapons a figure can use, and what using one does to it.
import { initialOf, isInUse, mention, phrase, type Item, type Phrase } from "../../core";
import { figure as figureShape } from "../figure";
import type { Tft, TftFigure, TftTable } from "../game";
import { participantInTurn, turnOf } from "../turn/participants";
import { isReadyShield, wornOf } from "./armour";

export type Weapon = Item<Tft, "weapon">;

export const meanDamage = ({ dice, bonus }: { dice: number; bonus: number }): number => 3.5 * dice + bonus;

/** How many of them are neither broken nor on the ground. */
export const countInHand = ({ state }: Weapon): number => Math.max(0, state.quantity - state.broken - state.dropped);

export const readyWeapons = (figure: TftFigure): Weapon[] =>
  figure.items("weapon").filter((weapon) => isInUse(weapon) && countInHand(weapon) > 0);

const BARE_HANDS = meanDamage(initialOf(figureShape).damage);

/** A figure with no weapon among its items is armed if its own damage is more than that of bare hands. */
export const isArmed = (figure: TftFigure): boolean =>
  figure.items("weapon").length ? readyWeapons(figure).length > 0 : meanDamage(figure.state.damage) > BARE_HANDS;

/** The turns that must pass before it can be shot again. Outside a turn there is time enough. */
export const turnsToLoad = (table: TftTable, { state: { lastShot, reload } }: Weapon): number =>
  lastShot && lastShot.encounter === table.encounter?.id ? Math.max(0, lastShot.turn + reload + 1 - turnOf(table)) : 0;

/** Why a figure can't attack with a weapon now, if it can't. */
export function whyUnusable(table: TftTable, figure: TftFigure, weapon: Weapon): Phrase | null {
  const { quantity, broken, inUse, st } = weapon.state;
  const why = (code: string, more = {}) =>
    phrase(`tft.refusal.${code}`, { who: mention(figure), weapon: weapon.name, ...more });
  const count = turnsToLoad(table, weapon);
  if (quantity <= broken) return why(broken ? "broken" : "noneLeft");
  if (!inUse) return why("notAtHand");
  if (figure.state.st.max < st) return why("tooWeak", { st });
  if (!participantInTurn(table, figure.id)) return null;
  if (!countInHand(weapon)) return why("dropped");
  return count ? why("reloading", { count }) : null;
}

export function pickUpWeapon(table: TftTable, figure: TftFigure, weapon: Weapon): void {
  weapon.state.dropped = 0;
  table.say("tft.gear.picksUp", { who: mention(figure), weapon: weapon.name });
}

function slingShields(table: TftTable, figure: TftFigure): void {
  for (const shield of figure.items("armour").filter(isReadyShield)) {
    shield.state.slung = true;
    figure.state.worn = wornOf(figure.items("armour"));
    table.say("tft.gear.slings", { who: mention(figure), shield: shield.name });
  }
}

/** Refuses a weapon that can't be used, and gets it ready for an attack. */
export function wield(table: TftTable, figure: TftFigure, weapon: Weapon): void {
  const { state } = weapon;
  const reason = whyUnusable(table, figure, weapon);
  if (reason) table.raise(reason, "rule");
  if (state.dropped && !countInHand(weapon)) pickUpWeapon(table, figure, weapon);
  if (state.twoHanded) slingShields(table, figure);
  if (!state.reload || !table.encounter || !participantInTurn(table, figure.id)) return;
  state.lastShot = { encounter: table.encounter.id, turn: turnOf(table) };
  table.say(
    "tft.gear.reloads",
    { weapon: weapon.name, turn: state.lastShot.turn + state.reload + 1 },
    { tone: "quiet" },
  );
}

export function loseWeapon(weapon: Weapon, how: "dropped" | "broken"): void {
  if (countInHand(weapon)) weapon.state[how]++;
}
