// A casting takes effect, or is lost.
import { equal, flag, isWithin, list, optional, text } from "../../core";
import { catchIn } from "../combat/area";
import { applyConsequences, endPower, leaveBattle } from "../fighters/conditions";
import { findAll, idsOf } from "../fighters/ids";
import { othersThan } from "../fighters/sides";
import type { Zone } from "../fighters/zones";
import { figureTask, type Fighter, type NecromundaTable } from "../game";
import { say } from "../lines";
import { isDown } from "../stats";
import { hasHad, isArea, usedOnKey } from "../targets";
import { castShape, isTurnedOn, reportCast, reportLanding, type Cast } from "./cast";
import { areaOutline } from "./outline";
import { amountOf, playStep, sayNothingCame } from "./steps";

function makeZone(table: NecromundaTable, psyker: Fighter, cast: Cast, targets: string[]): Zone | null {
  const step = cast.power.steps.find(({ kind }) => kind === "zone");
  if (!step) return null;
  const zone = { kind: step.zone, radius: 0, corrected: [], profile: step.profile };
  if (step.zone === "slow" && isTurnedOn(cast, targets)) {
    say(table, "zone.turned", psyker);
    return zone;
  }
  const radius = Math.max(0, amountOf(step, cast)) / 2;
  if (!radius) {
    sayNothingCame(table, psyker, cast, step);
    return null;
  }
  const isCorrected = (other: Fighter) => isWithin(table, psyker, other, radius) === !targets.includes(other.id);
  const corrected = isArea(cast.power) ? idsOf(othersThan(table, psyker).filter(isCorrected)) : [];
  say(table, `zone.${step.zone}`, psyker, { radius, diameter: 2 * radius });
  return { ...zone, radius, corrected };
}

const consequences = figureTask("consequences", {}, applyConsequences);

/** Casting a continuous power again on the same targets replaces it, unless that would weaken it. */
const startPower = figureTask(
  "startPower",
  { cast: castShape, targets: list(text()) },
  (table, psyker, { who, cast, targets: named }) => {
    const { id, total, disruptable, power, tried = [] } = cast;
    const targets = isArea(power) ? idsOf(findAll(table, named).filter((target) => !hasHad(target, power))) : named;
    const { name, absorbing } = power;
    if (power.oncePerTarget) for (const { state } of findAll(table, targets)) state.game.spent.push(usedOnKey(power));
    if (power.continuous) {
      const old = psyker.state.maintained.find((each) => each.power === power.id && equal(each.targets, targets));
      if (old && old.total > total) return say(table, "stronger", psyker, { power: name });
      if (old) endPower(table, psyker, old, { willingly: true });
      const zone = makeZone(table, psyker, cast, targets);
      for (const target of zone ? (zone.kind === "slow" ? targets : [who]) : []) {
        reportLanding(table, cast, target, zone?.kind !== "slow");
      }
      psyker.state.maintained.push({
        id,
        power: power.id,
        name,
        total,
        disruptable,
        absorbing,
        targets,
        tried,
        zone,
      });
    }
    // A psyker whom its own Perils has felled can't keep what it has just started.
    const isUnfit = isDown(psyker.state) || psyker.state.broken;
    return [playStep({ who, cast, targets, at: 0 }), ...(isUnfit ? [consequences({ who })] : [])];
  },
);

/** A power that is `turned` strikes its own psyker, whatever its range or template. */
export const takeEffect = figureTask(
  "takeEffect",
  { cast: castShape, turned: optional(flag()) },
  (table, psyker, { who, cast, turned }) => {
    const { power, aim } = cast;
    table.heading("necromunda.named", { name: power.name });
    if (turned) {
      const pointBlank = { ...aim, cover: "none" as const, large: false, hitModifier: 0 };
      return [startPower({ who, cast: { ...cast, aim: pointBlank }, targets: [who] })];
    }
    reportCast(table, cast, "worked");
    if (!isArea(power)) return [startPower({ who, cast, targets: aim.targets })];
    const outline = areaOutline(table, psyker, power, aim);
    const next = startPower.pending<"targets">({ who, cast });
    return catchIn(table, psyker, outline, { name: power.name, askGM: aim.askGM }, next);
  },
);

/** Pets whose summoning came to nothing stay out of the game. */
export function dismissPets(table: NecromundaTable, { power, aim }: Cast): void {
  if (power.target === "pets") for (const pet of findAll(table, aim.targets)) leaveBattle(table, pet, "petLeaves");
}

/** For a casting whose psyker fell while its card was waiting. */
export function loseCast(table: NecromundaTable, psyker: Fighter, cast: Cast | undefined): void {
  if (!cast?.success) return;
  say(table, "lost", psyker);
  reportCast(table, cast, "failed");
  dismissPets(table, cast);
}
