import type { Aiming } from "../../core";
import type { NetEpicTable, Unit } from "../game";
import { areaOf, isRound, type PowerProfile } from "../items";
import { areaReached, caughtBy, isPointed, startsAtPsyker, surroundsPsyker } from "../powers/areas";
import { scaled } from "../powers/scaling";
import { throwOf } from "../powers/throws";
import { needsOpponent } from "../targets";
import type { Declaration, DeclaredPower } from "./input";
import { atItsBest } from "./placement";

/** Whether a psyker on the map has anything to aim it at. */
export const isAimedOnMap = (power: PowerProfile): boolean =>
  isPointed(power) || (power.targets !== "self" && !surroundsPsyker(power));

/** Its outline at one success and with every die a success, and what the greater would do. */
function areaAiming(table: NetEpicTable, psyker: Unit, declared: DeclaredPower, power: PowerProfile): Aiming {
  const best = atItsBest(table, psyker, declared, power);
  const [rules, least, most] = [areaOf(power), best.casting.area, areaReached(table, best)];
  if (!rules || !least || !most) return {};
  const caught = caughtBy(table, best);
  const pushes = (rules.throws && isRound(rules) ? caught : []).flatMap((unit) => {
    const push = throwOf(table, psyker, most, unit);
    return push ? { figure: unit.id, to: push.to } : [];
  });
  return { areas: least.length < most.length ? [most, least] : [most], caught: caught.map(({ id }) => id), pushes };
}

export const declarationAiming = (table: NetEpicTable, psyker: Unit, { powers }: Declaration): Aiming[] =>
  powers.flatMap((declared, at) => {
    const item = psyker.findItem("power", declared.power);
    if (!item) return [];
    const power = item.state;
    const isAimed = isAimedOnMap(power);
    return {
      label: item.name,
      range: isAimed && !startsAtPsyker(power) ? scaled(power.range, Math.max(1, declared.dice)) : null,
      needsSight: isAimed && power.sight,
      target: isAimed ? `powers.${at}.target` : "",
      ...(isAimed && !needsOpponent(power) && { point: `powers.${at}.at` }),
      ...areaAiming(table, psyker, declared, power),
    };
  });
