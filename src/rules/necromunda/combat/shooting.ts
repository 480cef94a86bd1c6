import type { Point, Task, Tasks, Value, Values, Where } from "../../core";
import {
  aimedPoint,
  areaShape,
  baseOf,
  figureId,
  flag,
  forObservers,
  group,
  isWithin,
  list,
  maybe,
  oneOf,
  optional,
  originOf as middleOf,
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
import { originOf, targetName } from "../targets";
import { ammoCheck } from "./ammo";
import { landOnTarget, scatter } from "./blast";
import { strike } from "./hits";
import { COVER, coverOf } from "./sight";
import { forceOf } from "./weapons";

/** To hit a point on the ground with a Blast marker. */
const POINT_MODIFIER = -2;

/** What the player says about a shot. */
export const shotChoices = {
  targets: list(figureId()),
  /** For a template or a Blast marker. */
  at: aimedPoint(),
  cover: oneOf(["map", ...COVER], "necromunda.cover"),
  /** Counts only where the range can't be measured. */
  longRange: flag(),
  hitModifier: whole(-10, 10),
  /** Rapid Fire dice to roll. 0 is all of them. */
  firepower: whole(0, 6),
  /** The GM corrects whom the map has caught. */
  askGM: flag(),
};
export type ShotChoices = Values<typeof shotChoices>;

const shotFields = {
  ...shotChoices,
  at: optional(shotChoices.at),
  askGM: optional(shotChoices.askGM),
  /** Its weapon's or its power's. */
  name: optional(text()),
  profile,
  /** Its Blast marker, once that has landed on the map. */
  marker: optional(areaShape),
  /** The item whose ammo is at stake. */
  weapon: optional(text()),
  /** Whose eyes it is aimed through. */
  origin: optional(text()),
  /** Played afterwards, with those who were `struck`. */
  next: optional(pendingShape<{ struck: string[] }>()),
};
const shotShape = group(shotFields);
type Shot = Value<typeof shotShape>;

function isLongRange(table: NecromundaTable, who: Fighter, target: Where, shot: Shot): boolean {
  const { short } = shot.profile;
  if (short <= 0 || who === target) return false;
  return !(isWithin(table, originOf(table, who, shot.origin), target, short) ?? !shot.longRange);
}

/** Each thing that bears on the hit roll, by name. */
function hitModifiers(table: NecromundaTable, who: Fighter, target: Fighter | Point, shot: Shot): [string, number][] {
  const long = isLongRange(table, who, target, shot);
  const { short, shortAccuracy, longAccuracy } = shot.profile;
  const ofFighter = (fighter: Fighter) => ({
    cover: -coverOf(table, originOf(table, who, shot.origin), fighter, shot.cover),
    engaged: -isEngaged(fighter.state),
    prone: -(long && isProne(fighter.state)),
  });
  const all = {
    accuracy: long || !short ? longAccuracy : shortAccuracy,
    ...("id" in target ? ofFighter(target) : { point: POINT_MODIFIER }),
    other: shot.hitModifier,
  };
  return Object.entries(all).filter(([, value]) => value);
}

/** Against a template or a marker, cover helps the save. */
function coverSave(table: NecromundaTable, who: Fighter, target: Fighter, shot: Shot): number {
  if (shot.marker) return coverOf(table, middleOf(shot.marker), target, "map");
  return shot.profile.traits.template ? coverOf(table, originOf(table, who, shot.origin), target, shot.cover) : 0;
}

/** Where its hits come from, if not from the shooter. */
function sourceOf(table: NecromundaTable, { marker, origin = "" }: Shot): Point | undefined {
  const source = marker ?? baseOf(table, { id: origin });
  return source && { x: source.x, y: source.y };
}

const hitsAll = ({ profile }: Shot): boolean => profile.traits.template || profile.blast > 0;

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
  const targets = findAll(table, shot.targets);
  const struck = hitsAll(shot) ? targets : targets.slice(0, hits);
  const source = sourceOf(table, shot);
  const force = forceOf(who, shot.profile);
  // The hit roll was against the first target. The others only get what is left over.
  for (const { id } of struck.length ? struck : targets.slice(0, 1)) {
    table.report({ type: "attacked", figure: who.id, target: id, hit: struck.length > 0 });
  }
  const harm = (force.strength < 1 ? [] : struck).flatMap((target, at) => {
    const count = hitsAll(shot) ? 1 : Math.ceil((hits - at) / targets.length);
    const { strength, ap, damage } = force;
    const traits = { ...force.traits, melta: force.traits.melta && !isLongRange(table, who, target, shot) };
    const shocks = shock ? count : 0;
    const cover = coverSave(table, who, target, shot);
    return [
      pinTask({ who: target.id }),
      strike({ strength, ap, damage, traits, cover, who: target.id, from: who.id, source, count, shocks }),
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

function fireBlast(table: NecromundaTable, who: Fighter, shot: Shot, hit: boolean, shock: boolean): Task[] {
  const { name = "", origin = "", at = null, askGM = false, targets, profile } = shot;
  const next = burst.pending<"targets" | "area">({ who: who.id, shot, shock });
  const marker = { name, diameter: profile.blast, origin, targets, at, askGM, next };
  return hit ? landOnTarget(table, who, marker) : [scatter({ who: who.id, marker })];
}

/** A shot that needs more than 6 must roll a 6, and then pass a `second` roll on the unmodified skill. */
const hitRoll = rollTask(
  "hitRoll",
  { shot: shotShape, second: optional(flag()) },
  (table, who, { shot, second }): DiceRoll | Tasks => {
    const target = shot.targets.length ? findAll(table, shot.targets)[0] : shot.at;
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
      rival: "id" in target ? target.id : undefined,
      ownAction: true,
      apply(hit, face): Tasks {
        if (hit && improbable) return [hitRoll({ who: who.id, shot, second: true })];
        const sums = [
          phraseOf("hit.skill", { value: forObservers(who, skill) }),
          ...modifiers.map(([name, value]) => phraseOf(`hit.${name}`, { value: signed(value) })),
        ];
        const data = { target: targetName(target), needs: forObservers(who, needs), sums };
        say(table, hit ? "shotHits" : "shotMisses", who, data);
        if (shot.profile.blast) return fireBlast(table, who, shot, hit, isShock(face));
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
  if (data.targets.length) shot.at = null;
  // A power that is turned on its psyker lays no marker.
  if (targets.includes(who.id)) shot.profile = { ...shot.profile, blast: 0 };
  return [template ? firepower({ who: who.id, shot, hit: true, shock: false }) : hitRoll({ who: who.id, shot })];
});
