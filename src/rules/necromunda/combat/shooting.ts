import type { Task, Tasks, Value, Values } from "../../core";
import {
  aimedPoint,
  figureId,
  flag,
  forObservers,
  group,
  isWithin,
  list,
  mention,
  oneOf,
  optional,
  rollOne,
  signed,
  sum,
  text,
  whole,
  withResult,
} from "../../core";
import { firepowerHits, toHit } from "../charts";
import { hopeToReach, rollTask, type DiceRoll } from "../dice/rerolls";
import { pinTask, takeOut } from "../fighters/conditions";
import { findAll, idsOf } from "../fighters/ids";
import { figureTask, pendingShape, type Fighter, type NecromundaTable } from "../game";
import { profile } from "../items";
import { phraseAbout, phraseOf, say } from "../lines";
import { isEngaged, isInAction, isProne, statOf } from "../stats";
import { ammoCheck } from "./ammo";
import { strike } from "./hits";
import { forceOf } from "./weapons";

const COVER = ["none", "partial", "full"] as const;

/** What the player says about a shot. */
export const shotChoices = {
  targets: list(figureId()),
  at: aimedPoint(),
  cover: oneOf(COVER, "necromunda.cover"),
  /** Counts only where the range can't be measured. */
  longRange: flag(),
  hitModifier: whole(-10, 10),
  /** Rapid Fire dice to roll. 0 is all of them. */
  firepower: whole(0, 6),
};
export type ShotChoices = Values<typeof shotChoices>;

const shotFields = {
  ...shotChoices,
  at: optional(shotChoices.at),
  profile,
  /** The item whose ammo is at stake. */
  weapon: optional(text()),
  /** Whose eyes it is aimed through. */
  origin: optional(text()),
  /** Played afterwards, with those who were `struck`. */
  next: optional(pendingShape<{ struck: string[] }>()),
};
const shotShape = group(shotFields);
type Shot = Value<typeof shotShape>;

function isLongRange(
  table: NecromundaTable,
  who: Fighter,
  target: Fighter,
  { profile, origin, longRange }: Shot,
): boolean {
  if (profile.short <= 0 || who === target) return false;
  return !(isWithin(table, table.find(origin ?? "") ?? who, target, profile.short) ?? !longRange);
}

/** Each thing that bears on the hit roll, by name. */
function hitModifiers(table: NecromundaTable, who: Fighter, target: Fighter, shot: Shot): [string, number][] {
  const long = isLongRange(table, who, target, shot);
  const { short, shortAccuracy, longAccuracy } = shot.profile;
  const all = {
    accuracy: long || !short ? longAccuracy : shortAccuracy,
    cover: -COVER.indexOf(shot.cover),
    engaged: -isEngaged(target.state),
    prone: -(long && isProne(target.state)),
    other: shot.hitModifier,
  };
  return Object.entries(all).filter(([, value]) => value);
}

/** Against a template, cover helps the save instead. */
const coverSave = ({ profile, cover }: Shot): number => (profile.traits.template ? COVER.indexOf(cover) : 0);

const unstable = rollTask("unstable", {}, (table, who) =>
  hopeToReach({
    label: phraseOf("roll.unstable"),
    needs: 4,
    apply: (safe) => (safe ? undefined : takeOut(table, who, "unstable")),
  }),
);

const afterShot = ({ next }: Shot, struck: string[]): Task[] => (next ? [withResult(next, { struck })] : []);

/** Gives one hit to each target in turn. */
function shareHits(table: NecromundaTable, who: Fighter, shot: Shot, hits: number, shock: boolean): Task[] {
  const { template } = shot.profile.traits;
  const targets = findAll(table, shot.targets);
  const struck = template ? targets : targets.slice(0, hits);
  const force = forceOf(who, shot.profile);
  // The hit roll was against the first target. The others only get what is left over.
  for (const { id } of struck.length ? struck : targets.slice(0, 1)) {
    table.report({ type: "attacked", figure: who.id, target: id, hit: struck.length > 0 });
  }
  const harm = (force.strength < 1 ? [] : struck).flatMap((target, at) => {
    const count = template ? 1 : Math.ceil((hits - at) / targets.length);
    const { strength, ap, damage } = force;
    const traits = { ...force.traits, melta: force.traits.melta && !isLongRange(table, who, target, shot) };
    const shocks = shock ? count : 0;
    return [
      pinTask({ who: target.id }),
      strike({ strength, ap, damage, traits, cover: coverSave(shot), who: target.id, from: who.id, count, shocks }),
    ];
  });
  return [...harm, ...afterShot(shot, idsOf(struck))];
}

const firepower = rollTask(
  "firepower",
  { shot: shotShape, hit: flag(), shock: flag() },
  (table, who, { shot, hit, shock }) => {
    const { rapidFire, ammo, traits } = shot.profile;
    const risky = (ammo && shot.weapon) || traits.unstable;
    if (!risky && !(rapidFire && hit)) return shareHits(table, who, shot, Number(hit), shock);
    const hitsIn = (faces: readonly number[]) => (hit && rapidFire ? sum(faces.map(firepowerHits)) : Number(hit));
    const ammoFaces = (faces: readonly number[]) => faces.filter((face) => risky && face === 1);
    return {
      count: Math.min(shot.firepower || rapidFire, rapidFire) || 1,
      label: phraseOf("roll.firepower"),
      ownAction: true,
      alike: {
        face: (face) => `${hitsIn([face])} ${ammoFaces([face]).length}`,
        tally: (faces) => `${hitsIn(faces)} ${ammoFaces(faces).length}`,
      },
      worth: (faces) => hitsIn(faces) - ammoFaces(faces).length,
      apply: (faces) => [
        ...shareHits(table, who, shot, hitsIn(faces), shock),
        ...ammoFaces(faces).map(() => ammoCheck({ who: who.id, weapon: shot.weapon ?? "", jams: true })),
        ...(traits.unstable && faces.includes(1) ? [unstable({ who: who.id })] : []),
      ],
    };
  },
);

/** A shot that needs more than 6 must roll a 6, and then pass a `second` roll on the unmodified skill. */
const hitRoll = rollTask(
  "hitRoll",
  { shot: shotShape, second: optional(flag()) },
  (table, who, { shot, second }): DiceRoll | Tasks => {
    const [target] = findAll(table, shot.targets);
    if (!target) return afterShot(shot, []);
    const skill = statOf(who.state, "ballisticSkill");
    const modifiers = second ? [] : hitModifiers(table, who, target, shot);
    const needs = toHit(skill, sum(modifiers.map(([, value]) => value)));
    const improbable = needs > 6 && !second;
    const isShock = (face: number) => face === 6 && shot.profile.traits.shock;
    return hopeToReach({
      likeness: isShock,
      label: phraseAbout(improbable ? "roll.improbable" : "roll.hit", who),
      needs: improbable ? 6 : needs,
      rival: target.id,
      ownAction: true,
      apply(hit, face): Tasks {
        if (hit && improbable) return [hitRoll({ who: who.id, shot, second: true })];
        const sums = [
          phraseOf("hit.skill", { value: forObservers(who, skill) }),
          ...modifiers.map(([name, value]) => phraseOf(`hit.${name}`, { value: signed(value) })),
        ];
        const data = { target: mention(target), needs: forObservers(who, needs), sums };
        say(table, hit ? "shotHits" : "shotMisses", who, data);
        return [firepower({ who: who.id, shot, hit, shock: isShock(face) })];
      },
    });
  },
);

/** A Reckless weapon draws its first target at random. */
export const fire = figureTask("shoot", shotFields, function* (table, who, data) {
  const { template, reckless } = data.profile.traits;
  const targets = idsOf(findAll(table, data.targets).filter(({ state }) => isInAction(state)));
  const drawn = reckless && targets.length > 1 ? (yield* rollOne(targets.length, phraseOf("roll.reckless"))) - 1 : 0;
  const shot = { ...data, targets: [...targets.slice(drawn), ...targets.slice(0, drawn)] };
  return [template ? firepower({ who: who.id, shot, hit: true, shock: false }) : hitRoll({ who: who.id, shot })];
});
