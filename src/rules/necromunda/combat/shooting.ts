// A shot goes through the hit roll and the Firepower dice, and its hits are shared out.
import type { Task, Tasks, Value } from "../../core";
import {
  areaShape,
  flag,
  forObservers,
  group,
  initialOf,
  list,
  maybe,
  optional,
  rollOne,
  signed,
  sum,
  text,
  withResult,
} from "../../core";
import { firepowerHits, toHit } from "../charts";
import { hopeToReach, rollTask, type DiceRoll } from "../dice/rerolls";
import { takeOut } from "../fighters/conditions";
import { findAll, idsOf } from "../fighters/ids";
import { figureTask, type Fighter, type NecromundaTable } from "../game";
import { phraseAbout, phraseOf, say } from "../lines";
import { isInAction, statOf } from "../stats";
import { targetName } from "../targets";
import { checksAfterFiring } from "./ammo";
import { landOnTarget, scatter } from "./blast";
import { knocksBack } from "./knockback";
import type { Blow } from "./parry";
import { gunFields, hitModifiers, shotChoices, shotFields, shotShape, type Shot } from "./shot";
import { hitsAll, hitsOn, sourceOf } from "./shot-hits";
import { strayShots } from "./strays";
import type { Weapon } from "./weapons";

/** What the hit roll has decided. */
const rolledFields = {
  shot: shotShape,
  hit: flag(),
  shock: flag(),
  /** The targets for whom it was high enough for Knockback. */
  knocked: optional(list(text())),
};
const rolledShape = group(rolledFields);
type Rolled = Value<typeof rolledShape>;

const unstable = rollTask("unstable", {}, (table, who) =>
  hopeToReach({
    label: phraseOf("roll.unstable"),
    needs: 4,
    apply: (safe) => (safe ? undefined : takeOut(table, who, "unstable")),
  }),
);

const afterShot = ({ next }: Shot, struck: string[]): Task[] => (next ? [withResult(next, { struck })] : []);

/** Those who may be knocked back together go furthest first, so that nobody runs into one who is about to move. */
function inKnockbackOrder(table: NecromundaTable, who: Fighter, shot: Shot, targets: Fighter[]): Fighter[] {
  if (!shot.profile.traits.knockback) return targets;
  const distanceTo = (target: Fighter) => table.distance(sourceOf(table, shot) ?? who, target) ?? 0;
  return targets.toSorted((a, b) => distanceTo(b) - distanceTo(a));
}

/** Gives one hit to each target in turn. */
function shareHits(table: NecromundaTable, who: Fighter, { shot, shock, knocked }: Rolled, hits: number): Task[] {
  const targets = findAll(table, shot.targets);
  const struck = hitsAll(shot) ? inKnockbackOrder(table, who, shot, targets) : targets.slice(0, hits);
  // The hit roll was against the first target. The others only get what is left over.
  const missed = struck.length || shot.inMelee ? [] : targets.slice(0, 1);
  for (const { id } of shot.inMelee ? [] : [...struck, ...missed]) {
    table.report({ type: "attacked", figure: who.id, target: id, hit: struck.length > 0 });
  }
  const harm = struck.flatMap((target, at) => {
    const count = hitsAll(shot) ? 1 : Math.ceil((hits - at) / targets.length);
    return hitsOn(table, who, target, shot, { count, shock, knocked: knocked?.includes(target.id) });
  });
  const strays = missed.flatMap((target) => strayShots(table, who, target, shot));
  return [...harm, ...strays, ...afterShot(shot, idsOf(struck))];
}

const firepower = rollTask("firepower", rolledFields, (table, who, rolled) => {
  const { shot, hit } = rolled;
  const { rapidFire, ammo, traits } = shot.profile;
  if (traits.grenade) return [...shareHits(table, who, rolled, Number(hit)), ...checksAfterFiring(who, shot, 1)];
  const risky = (ammo && shot.weapon) || traits.unstable;
  if (!risky && !(rapidFire && hit)) return shareHits(table, who, rolled, Number(hit));
  const hitsIn = (faces: readonly number[]) => (hit && rapidFire ? sum(faces.map(firepowerHits)) : Number(hit));
  const ammoFaces = (faces: readonly number[]) => faces.filter((face) => risky && face === 1).length;
  return {
    count: Math.min(shot.firepower || rapidFire, rapidFire) || 1,
    label: phraseOf("roll.firepower"),
    ownAction: true,
    alike: {
      face: (face) => `${hitsIn([face])} ${ammoFaces([face])}`,
      tally: (faces) => `${hitsIn(faces)} ${ammoFaces(faces)}`,
    },
    worth: (faces) => hitsIn(faces) - ammoFaces(faces),
    apply: (faces) => [
      ...shareHits(table, who, rolled, hitsIn(faces)),
      ...checksAfterFiring(who, shot, ammoFaces(faces)),
      ...(traits.unstable && faces.includes(1) ? [unstable({ who: who.id })] : []),
    ],
  };
});

/** A Sidearm's Attack die in close combat, once it has been rolled. */
export function sidearmShot(
  who: Fighter,
  gun: Weapon,
  { hit, six, knocks }: Blow,
  target: string,
  cornered = false,
): Task {
  const { id: weapon, profileId, profile } = gun;
  const shot = { ...initialOf(group(shotChoices)), targets: [target], profile, weapon, profileId, inMelee: true };
  const [shock, knocked] = [six && profile.traits.shock, knocks ? [target] : []];
  return firepower({ who: who.id, shot: { ...shot, cornered }, hit, shock, knocked });
}

/** Those under a Blast marker are its `targets`, whoever it was aimed at. */
const burst = figureTask(
  "burst",
  { shot: shotShape, shock: flag(), targets: list(text()), area: maybe(areaShape) },
  (table, who, { shot, shock, targets, area }) => {
    for (const target of shot.targets.slice(0, 1).filter((id) => !targets.includes(id))) {
      table.report({ type: "attacked", figure: who.id, target, hit: false });
    }
    const landed = { ...shot, targets, ...(area && { marker: area }) };
    return [firepower({ who: who.id, shot: landed, hit: targets.length > 0, shock })];
  },
);

function afterHitRoll(table: NecromundaTable, who: Fighter, rolled: Rolled): Task[] {
  const { shot, hit, shock } = rolled;
  if (!shot.profile.blast) return [firepower({ ...rolled, who: who.id })];
  const { name = "", origin = "", at = null, askGM = false, targets, profile } = shot;
  const next = burst.pending<"targets" | "area">({ who: who.id, shot, shock });
  const marker = { name, diameter: profile.blast, origin, targets, at, askGM, next };
  return hit ? landOnTarget(table, who, marker) : [scatter({ who: who.id, marker })];
}

/** Says which pistol the dice that follow belong to. */
const pistolResult = figureTask("pistolResult", rolledFields, (table, who, rolled) => {
  table.heading("necromunda.named", { name: rolled.shot.name ?? "" });
  return afterHitRoll(table, who, rolled);
});

const knockedBy = (table: NecromundaTable, shot: Shot, face: number): string[] =>
  shot.profile.traits.knockback && !hitsAll(shot)
    ? idsOf(findAll(table, shot.targets).filter((target) => knocksBack(target, face)))
    : [];

const otherGun = optional(group(gunFields));

/**
 * A shot that needs more than 6 must roll a 6, and then pass a `second` roll on the unmodified skill. Two pistols both
 * roll before either does any harm: the first has the `other` still to roll, and that has the `earlier` one's result.
 */
const hitRoll = rollTask(
  "hitRoll",
  { shot: shotShape, second: optional(flag()), other: otherGun, earlier: optional(rolledShape) },
  (table, who, { shot, second, other, earlier }): DiceRoll | Tasks => {
    const target = shot.targets.length ? findAll(table, shot.targets)[0] : shot.at;
    if (!target) return afterShot(shot, []);
    const skill = statOf(who.state, "ballisticSkill");
    const modifiers = second ? [] : hitModifiers(table, who, target, shot);
    const needs = toHit(skill, sum(modifiers.map(([, value]) => value)));
    const improbable = needs > 6 && !second;
    const isShock = (face: number) => face === 6 && shot.profile.traits.shock;
    const label = phraseAbout(improbable ? "roll.improbable" : "roll.hit", who);
    return hopeToReach({
      likeness: (face) => face >= needs && `${isShock(face)} ${knockedBy(table, shot, face).length}`,
      label: shot.twoGuns ? phraseOf("roll.withWeapon", { roll: label, weapon: shot.name ?? "" }) : label,
      needs: improbable ? 6 : needs,
      rival: "id" in target ? target.id : undefined,
      ownAction: true,
      apply(hit, face): Tasks {
        if (hit && improbable) return [hitRoll({ who: who.id, shot, second: true, other, earlier })];
        const sums = [
          phraseOf("hit.skill", { value: forObservers(who, skill) }),
          ...modifiers.map(([name, value]) => phraseOf(`hit.${name}`, { value: signed(value) })),
        ];
        const data = { target: targetName(target), needs: forObservers(who, needs), sums };
        say(table, hit ? "shotHits" : "shotMisses", who, data);
        const rolled = { shot, hit, shock: hit && isShock(face), knocked: hit ? knockedBy(table, shot, face) : [] };
        if (other) return [hitRoll({ who: who.id, shot: { ...shot, ...other }, earlier: rolled })];
        if (earlier) return [earlier, rolled].map((each) => pistolResult({ ...each, who: who.id }));
        return afterHitRoll(table, who, rolled);
      },
    });
  },
);

/** A Reckless weapon draws its first target at random. */
export const fire = figureTask("shoot", { ...shotFields, other: otherGun }, function* (table, who, { other, ...data }) {
  const { template, reckless } = data.profile.traits;
  const targets = idsOf(findAll(table, data.targets).filter(({ state }) => isInAction(state)));
  const drawn = reckless && targets.length > 1 ? (yield* rollOne(targets.length, phraseOf("roll.reckless"))) - 1 : 0;
  const shot = { ...data, targets: [...targets.slice(drawn), ...targets.slice(0, drawn)] };
  if (data.targets.length) shot.at = null;
  // A power that is turned on its psyker lays no marker.
  if (targets.includes(who.id)) shot.profile = { ...shot.profile, blast: 0 };
  const { id } = who;
  return [template ? firepower({ who: id, shot, hit: true, shock: false }) : hitRoll({ who: id, shot, other })];
});
