// What a shot does to a fighter whom it has hit, up to the wound roll: Pinning, Knockback and Scattershot.
import type { Point, Task, Value } from "../../core";
import {
  baseOf,
  bearingOf,
  byTotal,
  flag,
  forObservers,
  group,
  number,
  optional,
  originOf as middleOf,
  sum,
  text,
} from "../../core";
import { hopeToMiss, rollTask } from "../dice/rerolls";
import { pinTask } from "../fighters/conditions";
import { disengage } from "../fighters/engagement";
import { figureTask, type Fighter, type NecromundaTable } from "../game";
import { traits } from "../items";
import { phraseAbout, say } from "../lines";
import { isInAction, statOf } from "../stats";
import { originOf } from "../targets";
import { shove } from "./forced-moves";
import { isPoison } from "./hit";
import { strike } from "./hits";
import { isLongRange, type Shot } from "./shot";
import { coverOf } from "./sight";
import { forceOf } from "./weapons";

/** In inches. */
const KNOCKBACK = 1;

const hitsShape = group({
  strength: number(),
  ap: number(),
  damage: number(),
  traits,
  cover: number(),
  blast: optional(flag()),
  from: text(),
  source: optional(group({ x: number(), y: number() })),
  count: number(),
  shocks: number(),
});
type Hits = Value<typeof hitsShape>;

const scattershot = rollTask("scattershot", { hits: hitsShape }, (_, who, { hits }) =>
  !isInAction(who.state)
    ? []
    : {
        count: hits.count,
        label: phraseAbout("roll.scattershot", who),
        rival: hits.from,
        alike: byTotal((total) => total),
        worth: (faces) => -sum(faces),
        apply: (faces) => [strike({ ...hits, who: who.id, count: sum(faces), shocks: hits.shocks && sum(faces) })],
      },
);

const toWound = ({ id: who }: Fighter, hits: Hits): Task =>
  hits.traits.scattershot ? scattershot({ who, hits }) : strike({ ...hits, who });

const knockFields = { hits: hitsShape, cornered: flag() };

/** Away from a marker's middle, or from the shooter for whoever stands right under it. */
const knockBack = figureTask("knockBack", knockFields, (table, who, { hits, cornered }) => {
  if (!isInAction(who.state)) return;
  const direction = (hits.source && bearingOf(table, hits.source, who)) ?? bearingOf(table, { id: hits.from }, who);
  const push = direction === null ? null : shove(table, who, direction, KNOCKBACK);
  const isBlocked = push ? push.travelled < KNOCKBACK : cornered;
  say(table, isBlocked ? "knockedInto" : "knockedBack", who, { inches: KNOCKBACK });
  if (!push && !isBlocked) disengage(table, who);
  return [toWound(who, { ...hits, damage: hits.damage + Number(isBlocked) })];
});

const knockbackRoll = rollTask("knockbackRoll", knockFields, (_, who, { hits, cornered }) => {
  if (!isInAction(who.state)) return;
  const needs = statOf(who.state, "strength");
  return hopeToMiss({
    label: phraseAbout("roll.knockback", who, { needs: forObservers(who, needs) }),
    needs,
    rival: hits.from,
    apply: (knocked) => [knocked ? knockBack({ who: who.id, hits, cornered }) : toWound(who, hits)],
  });
});

export const hitsAll = ({ profile }: Shot): boolean => profile.traits.template || profile.blast > 0;

/** Such a shot only has to hit. Gas and Toxin need no Strength. */
export function isHarmless(who: Fighter, { profile }: Pick<Shot, "profile">): boolean {
  return forceOf(who, profile).strength < 1 && !isPoison(profile.traits);
}

/** Against a template or a marker, cover helps the save. */
function coverSave(table: NecromundaTable, who: Fighter, target: Fighter, shot: Shot): number {
  if (shot.marker) return coverOf(table, middleOf(shot.marker), target, "map");
  return shot.profile.traits.template ? coverOf(table, originOf(table, who, shot.origin), target, shot.cover) : 0;
}

/** Where its hits come from, if not from the shooter. */
export function sourceOf(table: NecromundaTable, { marker, origin = "" }: Shot): Point | undefined {
  const source = marker ?? baseOf(table, { id: origin });
  return source && { x: source.x, y: source.y };
}

interface Landing {
  count: number;
  shock?: boolean;
  /** The hit roll was enough for Knockback. Under a template or a marker, each fighter rolls for that instead. */
  knocked?: boolean;
}

export function hitsOn(table: NecromundaTable, who: Fighter, target: Fighter, shot: Shot, landing: Landing): Task[] {
  if (isHarmless(who, shot)) return [];
  const { count, shock, knocked } = landing;
  const force = forceOf(who, shot.profile);
  const traits = { ...force.traits, melta: force.traits.melta && !isLongRange(table, who, target, shot) };
  const [cover, source] = [coverSave(table, who, target, shot), sourceOf(table, shot)];
  const hits = {
    ...force,
    traits,
    cover,
    blast: hitsAll(shot),
    from: who.id,
    source,
    count,
    shocks: shock ? count : 0,
  };
  const knock = { who: target.id, hits, cornered: !!shot.cornered };
  const pinning = traits.gas || shot.inMelee ? [] : [pinTask({ who: target.id })];
  if (traits.knockback && hitsAll(shot)) return [...pinning, knockbackRoll(knock)];
  return [...pinning, knocked ? knockBack(knock) : toWound(target, hits)];
}
