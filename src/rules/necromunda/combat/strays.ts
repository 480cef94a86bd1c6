// A shot that misses may hit someone else.
import type { Task, Tasks } from "../../core";
import { distanceToLine, list, onMap, sightOf, text } from "../../core";
import { hopeToReach, rollTask, type DiceRoll } from "../dice/rerolls";
import { areEngaged } from "../fighters/engagement";
import { findAll, idsOf } from "../fighters/ids";
import type { Fighter, NecromundaTable } from "../game";
import { phraseAbout, say } from "../lines";
import { isInPlay } from "../stats";
import { originOf } from "../targets";
import { shotShape, type Shot } from "./shot";
import { hitsOn, isHarmless } from "./shot-hits";

/** In inches. */
const NEAR_THE_LINE = 1;
const SAFE_ON = 4;

/**
 * Those whom a miss could hit, nearest the shooter first. A die rolled for a hidden token would give it away. Where
 * nothing can be measured, those who are named come before those who are Engaged with the target.
 */
export function bystanders(
  table: NecromundaTable,
  who: Fighter,
  target: Fighter,
  shot: Pick<Shot, "profile" | "origin" | "inLine">,
): Fighter[] {
  const { profile, origin, inLine = [] } = shot;
  if (profile.blast || profile.traits.template || target === who || isHarmless(who, shot)) return [];
  const from = originOf(table, who, origin);
  function isAtRisk(other: Fighter): boolean {
    if (areEngaged(target, other)) return true;
    const distance = distanceToLine(table, from, target, other);
    if (distance === null) return inLine.includes(other.id);
    return distance <= NEAR_THE_LINE && sightOf(table, from, other) !== "blocked";
  }
  const distanceTo = (other: Fighter) => table.distance(from, other) ?? Number.MAX_VALUE;
  const others = new Set([...findAll(table, [...inLine, ...target.state.foes]), ...onMap(table)]);
  return table
    .seen([...others].filter((other) => ![who, from, target].includes(other)))
    .filter((other) => isInPlay(other.state) && isAtRisk(other))
    .sort((a, b) => distanceTo(a) - distanceTo(b));
}

/** About the first fighter at risk. The `others` roll in turn until one is hit. */
const strayShot = rollTask(
  "strayShot",
  { from: text(), shot: shotShape, others: list(text()) },
  (table, who, { from, shot, others }): DiceRoll | Tasks => {
    const shooter = table.find(from);
    if (!shooter) return;
    if (!isInPlay(who.state)) return rollForFirst(table, shooter, shot, others);
    return hopeToReach({
      label: phraseAbout("roll.stray", who),
      needs: SAFE_ON,
      apply(isSafe) {
        if (isSafe) return rollForFirst(table, shooter, shot, others);
        say(table, "strayHits", who, {}, "bad");
        table.report({ type: "attacked", figure: from, target: who.id, hit: true });
        return hitsOn(table, shooter, who, shot, { count: 1 });
      },
    });
  },
);

function rollForFirst(table: NecromundaTable, shooter: Fighter, shot: Shot, atRisk: readonly string[]): Task[] {
  const [who, ...others] = idsOf(findAll(table, atRisk));
  return who ? [strayShot({ who, from: shooter.id, shot, others })] : [];
}

/** A power's later steps don't follow a stray hit. */
export function strayShots(table: NecromundaTable, who: Fighter, target: Fighter, shot: Shot): Task[] {
  const atRisk = idsOf(bystanders(table, who, target, shot));
  return rollForFirst(table, who, { ...shot, next: undefined, cornered: false }, atRisk);
}
