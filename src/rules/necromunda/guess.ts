import { group, flag, initialOf, whole, type Guessing, type Value, type Viewer } from "../core";
import { armourSave } from "./armour";
import { effect, statline, type Effect, type FighterState } from "./figure";
import type { Necromunda } from "./game";
import { findEffect, turnOf } from "./stats";

const shape = group({
  stats: statline,
  wounds: whole(1, 50, 1),
  save: armourSave,
  /** Of its gun. */
  ammo: whole(2, 6, 4),
  /** Only a power for daemons asks, and nobody aims that at anything else. */
  daemonic: flag(true),
});

/** Psychic Ward's. */
const USUAL_WARD = 5;

const armsBearer = ({ kind }: Effect) => kind === "weapon" || kind === "unarmed";

/** What the viewer's own psykers have cast on a fighter, and a ward whose icon its token shows. */
function seenEffects(state: FighterState, viewer: Viewer): Effect[] {
  const own = state.effects.filter((each) => !armsBearer(each) && viewer.observes(each.caster));
  const isWardUnknown = findEffect(state, "ward") && !own.some(({ kind }) => kind === "ward");
  return isWardUnknown ? [...own, { ...initialOf(effect), kind: "ward", amount: USUAL_WARD }] : own;
}

export const guess: Guessing<Necromunda, Value<typeof shape>> = {
  shape,
  labels: "necromunda.fields",

  // Whoever controls another's fighter sees its turn, and chooses among its powers and weapons, conjured ones too.
  showInHand(known, real) {
    const links = real.items("skill").filter(({ state }) => state.rule === "psychicLink");
    for (const item of [...real.items("power"), ...real.items("weapon"), ...links]) known.addItem(item);
    const { effects, activation, borrowed, movement } = real.state;
    Object.assign(known.state, { effects: effects.filter(armsBearer), activation, borrowed, movement });
  },

  apply(known, { stats, wounds, save, ammo, daemonic }) {
    Object.assign(known.state, { stats, save, wounds: { value: wounds, max: wounds } });
    // A fighter in hand has its own guns, and must not be scourged by a Sanctuary on a guess.
    if (turnOf(known.state)) return;
    known.state.daemonic = daemonic;
    known.addItem({ id: "gun", name: "", kind: "weapon", state: { profile: { ammo } } });
  },

  // Tokens show conditions, close combats and the pool, and enemy psykers' sheets list the powers that they can Disrupt.
  showPublic({ state }, { state: real }, _, viewer) {
    const { broken, insane, blaze, possessed, concentrating, concussed, disarmed, bottled, webbed, pool } = real;
    Object.assign(state, { broken, insane, blaze, possessed, concentrating, concussed, disarmed, bottled, webbed });
    state.mastery = pool.max && Math.max(1, pool.max - 2);
    state.foes = real.status === "engaged" ? real.foes.filter(viewer.knows) : [];
    state.effects.push(...seenEffects(real, viewer));
    state.maintained = real.maintained
      .filter(({ disruptable }) => disruptable)
      .map(({ id, name, total, targets, tried }) => ({
        ...{ id, name, total, targets: targets.filter(viewer.knows), tried: tried.filter(viewer.knows) },
        ...{ power: "", disruptable: true, absorbing: false, zone: null },
      }));
  },
};
