import { checkSight, mention, refuse, refuseIncomplete, sightOf } from "../../core";
import { caughtBy } from "../combat/outlines";
import { checkFlame, checkLineOfFire } from "../combat/sight";
import { idsOf } from "../fighters/ids";
import type { Fighter, NecromundaTable } from "../game";
import { forbid, say } from "../lines";
import { hasSkill } from "../stats";
import { canLink, hasHad, isArea, isPlaced, isRadius, objectionTo, requireRange, targetCount } from "../targets";
import type { Aim, PowerCopy } from "./cast";
import { areaOutline, attackOf } from "./outline";

function linkTo(table: NecromundaTable, who: Fighter, id: string): Fighter {
  const linked = table.figure(id);
  if (!hasSkill(who, "psychicLink")) forbid(table, "linkSkill", who);
  if (!canLink(who, linked)) forbid(table, "link", linked);
  if (who.state.link && who.state.link !== id) forbid(table, "secondLink", who);
  who.state.link = id;
  say(table, "linked", who, { linked: mention(linked) });
  return linked;
}

function checkReach(table: NecromundaTable, from: Fighter, target: Fighter, power: PowerCopy, { cover }: Aim): void {
  requireRange(table, from, target, power.range);
  if (!power.sight) return;
  if (attackOf(power)) checkLineOfFire(table, from, target, cover);
  else checkSight(table, from, target);
}

/** Tells whoever may Disrupt it whom a power is meant for, and leaves to the players what the map can't tell of sight. */
function sayAim(table: NecromundaTable, who: Fighter, from: Fighter, { sight }: PowerCopy, targets: Fighter[]): void {
  const isSightOpen = sight && table.seen(targets).some((target) => sightOf(table, from, target) === null);
  if (targets.length) say(table, isSightOpen ? "aimsInSight" : "aims", who, { names: targets.map(mention) });
}

/** Checks an aim, and returns it with the psyker filled in wherever that is the target. */
export function takeAim(table: NecromundaTable, who: Fighter, power: PowerCopy, aim: Aim): Aim {
  const { name } = power;
  if (power.barsDaemonic && (who.state.daemonic || who.state.possessed))
    forbid(table, "daemonic", who, { power: name });
  const { fewest, most } = targetCount(power);
  const outline = isArea(power) ? areaOutline(table, who, power, aim) : null;
  const named = most ? [...new Set(aim.targets)].map((id) => table.figure(id)) : [];
  // Within a radius, it makes no difference which tokens are named.
  const targets = outline?.area && isRadius(power) ? named.filter((each) => !isPlaced(table, each)) : named;
  if (targets.length < fewest) refuseIncomplete("necromunda.no.target", { power: name });
  if (targets.length > most) refuse("necromunda.no.tooManyTargets", { power: name, count: most });
  const origin = aim.link ? linkTo(table, who, aim.link) : who;
  const onSelf = targets.length === 0 && ["self", "ally"].includes(power.target);
  if (onSelf && hasHad(who, power)) forbid(table, "oncePerTarget", who, { power: name });
  sayAim(table, who, origin, power, outline?.area ? caughtBy(table, outline) : targets.filter((each) => each !== who));
  for (const target of targets) {
    const objection = objectionTo(table, who, power, target);
    if (objection) forbid(table, objection, target, { power: name });
    if (!outline && target !== who) checkReach(table, origin, target, power, aim);
  }
  if (power.target === "loose" && targets.length === 0 && aim.at) {
    requireRange(table, origin, aim.at, power.range);
    if (power.sight) checkSight(table, origin, aim.at);
  }
  if (outline && power.target === "template") checkFlame(table, origin, outline, { name, askGM: aim.askGM });
  return { ...aim, targets: onSelf ? [who.id] : idsOf(targets), large: aim.large && targets.length === 0 };
}
