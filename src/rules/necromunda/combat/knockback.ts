// Knockback and Scattershot, which come between one weapon's hits and their wound rolls.
import type { Task, Value } from "../../core";
import { bearingOf, byTotal, flag, forObservers, group, number, optional, sum, text } from "../../core";
import { hopeToMiss, rollTask } from "../dice/rerolls";
import { disengage } from "../fighters/engagement";
import { figureTask, type Fighter } from "../game";
import { traits } from "../items";
import { phraseAbout, say } from "../lines";
import { isInAction, statOf } from "../stats";
import { shove } from "./forced-moves";
import { strike } from "./hits";

/** In inches. */
const KNOCKBACK = 1;

const hitsShape = group({
  strength: number(),
  ap: number(),
  damage: number(),
  traits,
  cover: optional(number()),
  blast: optional(flag()),
  from: text(),
  source: optional(group({ x: number(), y: number() })),
  count: number(),
  shocks: number(),
  sixes: optional(number()),
  fromBehind: optional(flag()),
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

export const woundWith = ({ id: who }: Fighter, hits: Hits): Task =>
  hits.traits.scattershot ? scattershot({ who, hits }) : strike({ ...hits, who });

const knockFields = { hits: hitsShape, cornered: flag() };

/** Away from a marker's middle, or from the attacker for whoever stands right under it. */
export const knockBack = figureTask("knockBack", knockFields, (table, who, { hits, cornered }) => {
  if (!isInAction(who.state)) return;
  const direction = (hits.source && bearingOf(table, hits.source, who)) ?? bearingOf(table, { id: hits.from }, who);
  const push = direction === null ? null : shove(table, who, direction, KNOCKBACK);
  const isBlocked = push ? push.travelled < KNOCKBACK : cornered;
  say(table, isBlocked ? "knockedInto" : "knockedBack", who, { inches: KNOCKBACK });
  if (!push && !isBlocked) disengage(table, who);
  return [woundWith(who, { ...hits, damage: hits.damage + Number(isBlocked) })];
});

export const knockbackRoll = rollTask("knockbackRoll", knockFields, (_, who, { hits, cornered }) => {
  if (!isInAction(who.state)) return;
  const needs = statOf(who.state, "strength");
  return hopeToMiss({
    label: phraseAbout("roll.knockback", who, { needs: forObservers(who, needs) }),
    needs,
    rival: hits.from,
    apply: (knocked) => [knocked ? knockBack({ who: who.id, hits, cornered }) : woundWith(who, hits)],
  });
});

/** Whether a hit die is high enough for Knockback. */
export const knocksBack = ({ state }: Fighter, face: number): boolean => face >= statOf(state, "strength");
