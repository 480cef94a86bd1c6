import { flag, forObservers, list, mention, rollOne, signed, sum, text, whole, type Values } from "../../core";
import { task, told, type Subject, type Task, type Tasks } from "../agenda";
import { takeOut } from "../fighters/conditions";
import { about, found, idsOf, tell, word, type Fighter, type Table } from "../game";
import { forceOf, pinned, strike } from "./hits";
import { choice } from "../items";
import { check, rolled } from "../dice/rerolls";
import { isProne, statOf } from "../stats";
import type { Profile } from "../weapon";
import { firepowerHits } from "../charts";

const COVER = ["none", "partial", "full"] as const;

/** What the table says about a shot. */
export const sighting = {
  targets: list(text()),
  cover: choice("cover", COVER),
  /** Counts only where the range can't be measured. */
  longRange: flag(),
  hitModifier: whole(-10, 10),
  /** Rapid Fire dice to roll. 0 is all of them. */
  firepower: whole(0, 6),
};

export interface Shot extends Subject, Values<typeof sighting> {
  profile: Profile;
  /** The item whose ammo is at stake. */
  weapon?: string;
  /** Whose eyes it is aimed through. */
  origin?: string;
  /** Run for each target, and told whether that target `failed` to escape the shot. */
  next?: Task;
}

function isLong(table: Table, who: Fighter, target: Fighter, { profile, origin, longRange }: Shot): boolean {
  const distance = who === target ? 0 : table.distance(table.find(origin ?? "") ?? who, target);
  return profile.short > 0 && (distance === null ? longRange : distance > profile.short);
}

/** Each thing that bears on the hit roll, by name. */
export function hitModifiers(table: Table, who: Fighter, target: Fighter, shot: Shot): [string, number][] {
  const long = isLong(table, who, target, shot);
  const { short, shortAccuracy, longAccuracy } = shot.profile;
  const all = {
    accuracy: long || !short ? longAccuracy : shortAccuracy,
    cover: -COVER.indexOf(shot.cover),
    engaged: -(target.state.status === "engaged"),
    prone: -(long && isProne(target.state)),
    other: shot.hitModifier,
  };
  return Object.entries(all).filter(([, value]) => value);
}

/** Against a template, cover helps the save instead. */
export const coverSave = ({ profile, cover }: Shot): number => (profile.traits.template ? COVER.indexOf(cover) : 0);

export const toHit = (skill: number, modifier: number): number => Math.max(2, skill - modifier);

export const ammoCheck = rolled(
  "ammoCheck",
  (table, who, given: Subject & { weapon: string; reload?: boolean; rival?: string; jams?: boolean }) => {
    const gun = who.findItem("weapon", given.weapon);
    const needs = gun?.state.profile.ammo;
    if (!gun || !needs) return;
    const apply = (made: boolean) => {
      const { state } = gun;
      if (made && given.reload) state.outOfAmmo = false;
      if (!made) Object.assign(state, { jammed: state.jammed || (!!given.jams && state.outOfAmmo), outOfAmmo: true });
      tell(
        table,
        made ? "ammoHolds" : state.jammed ? "jammed" : "outOfAmmo",
        who,
        { weapon: gun.name },
        made ? "good" : "bad",
      );
    };
    return check(word("roll.ammo", { weapon: gun.name, needs }), needs, apply, given.rival);
  },
);

const unstable = rolled("unstable", (table, who) =>
  check(word("roll.unstable"), 4, (safe) => (safe ? undefined : takeOut(table, who, "unstable"))),
);

/** Shares the hits out, one to each target in turn. */
function land(table: Table, who: Fighter, shot: Shot, hits: number, shock: boolean): Task[] {
  const { profile, next } = shot;
  const targets = found(table, shot.targets);
  const force = forceOf(who, profile);
  return targets.flatMap((target, at) => {
    const count = profile.traits.template ? 1 : Math.ceil((hits - at) / targets.length);
    const after = next ? [told(next, { targets: [target.id], failed: count > 0 })] : [];
    if (count < 1 || force.strength < 1) return after;
    const traits = { ...force.traits, melta: force.traits.melta && !isLong(table, who, target, shot) };
    const hit = {
      ...force,
      traits,
      cover: coverSave(shot),
      who: target.id,
      from: who.id,
      count,
      shocks: shock ? count : 0,
    };
    return [pinned({ who: target.id }), strike(hit), ...after];
  });
}

const firepower = rolled(
  "firepower",
  (table, who, { shot, hit, shock }: Subject & { shot: Shot; hit: boolean; shock: boolean }) => {
    const { rapidFire, ammo, traits } = shot.profile;
    const risky = (ammo && shot.weapon) || traits.unstable;
    if (!risky && !(rapidFire && hit)) return land(table, who, shot, Number(hit), shock);
    const hitsOf = (faces: readonly number[]) => (hit ? (rapidFire ? sum(faces.map(firepowerHits)) : 1) : 0);
    const ammoFaces = (faces: readonly number[]) => faces.filter((face) => face === 1);
    return {
      count: Math.min(shot.firepower || rapidFire, rapidFire) || 1,
      label: word("roll.firepower"),
      worth: (faces) => hitsOf(faces) - (risky ? ammoFaces(faces).length : 0),
      apply: (faces) => [
        ...land(table, who, shot, hitsOf(faces), shock),
        ...ammoFaces(faces).map(() => ammoCheck({ who: who.id, weapon: shot.weapon ?? "", jams: true })),
        ...(traits.unstable && faces.includes(1) ? [unstable({ who: who.id })] : []),
      ],
    };
  },
);

/** A shot that needs more than 6 must roll a 6, and then pass on the unmodified skill. */
const hitRoll = rolled("hitRoll", (table, who, { shot, second }: Subject & { shot: Shot; second?: boolean }) => {
  const [target] = found(table, shot.targets);
  if (!target) return;
  const skill = statOf(who.state, "ballisticSkill");
  const modifiers = second ? [] : hitModifiers(table, who, target, shot);
  const needs = toHit(skill, sum(modifiers.map(([, value]) => value)));
  const improbable = needs > 6 && !second;
  const apply = (hit: boolean, face: number): Tasks => {
    if (hit && improbable) return [hitRoll({ who: who.id, shot, second: true })];
    const parts = modifiers.map(([name, value]) => word(`hit.${name}`, { value: signed(value) }));
    const sums = [word("hit.skill", { value: forObservers(who, skill) }), ...parts];
    tell(table, hit ? "shotHits" : "shotMisses", who, {
      target: mention(target),
      needs: forObservers(who, needs),
      sums,
    });
    return [firepower({ who: who.id, shot, hit, shock: face === 6 && shot.profile.traits.shock })];
  };
  return check(about(improbable ? "roll.improbable" : "roll.hit", who), improbable ? 6 : needs, apply, target.id);
});

export const shoot: (shot: Shot) => Task = task("shoot", function* (table, who, given: Shot) {
  const { template, reckless } = given.profile.traits;
  const crowd = idsOf(found(table, given.targets));
  const drawn = reckless && crowd.length > 1 ? (yield* rollOne(crowd.length, word("roll.reckless"))) - 1 : 0;
  const shot = { ...given, targets: [...crowd.slice(drawn), ...crowd.slice(0, drawn)] };
  return [template ? firepower({ who: who.id, shot, hit: true, shock: false }) : hitRoll({ who: who.id, shot })];
});
