import type { Tasks } from "../../core";
import type { NetEpicTable, Unit } from "../game";
import { sayInstruction } from "../lines";
import { isOut } from "../stats";
import { isFriendly } from "../targets";
import { affect } from "./affect";
import { landArea } from "./area-effects";
import { areaReached } from "./areas";
import type { RolledPower } from "./casting";
import { contest } from "./play-contest";
import { scaled, successesToReach } from "./scaling";

/** The unit that a power is aimed at, if that is still in play. */
function targetOf(table: NetEpicTable, { casting: { target } }: RolledPower): Unit | undefined {
  const unit = target ? table.find(target.who) : undefined;
  return unit && !isOut(unit.state) ? unit : undefined;
}

/** A power on the psyker's own position happens even as they fall, and an area lands where it was aimed. */
export function hasLostTarget(table: NetEpicTable, rolled: RolledPower): boolean {
  const { target, area } = rolled.casting;
  return !area && target !== null && target.who !== rolled.caster.who && !targetOf(table, rolled);
}

const isInReach = ({ casting, successes }: RolledPower): boolean =>
  successes >= successesToReach(casting.power, casting.distance);

function takeEffect(table: NetEpicTable, rolled: RolledPower): Tasks {
  const { caster } = rolled;
  const { name, power } = rolled.casting;
  const area = areaReached(table, rolled);
  if (area && power.area) return landArea(table, rolled, power.area, area);
  const target = targetOf(table, rolled);
  if (power.effect === "contest") {
    if (target) return [contest({ caster, power, target: target.id })];
  } else {
    if (target) affect(table, rolled, target, isFriendly(power));
    if (!target || power.effect === "figures")
      table.verdict("netepic.card.takesEffect", { power: name }, { tone: "good" });
  }
  sayInstruction(table, power);
}

/** The successes beyond which `takeEffect` stores nothing different, though the card may print more. */
export function successesOfUse(table: NetEpicTable, rolled: RolledPower): number {
  const { effect, stands, figures } = rolled.casting.power;
  const target = targetOf(table, rolled);
  if (target && effect === "stands" && stands.step) {
    return 1 + Math.ceil(Math.max(0, target.state.stands.value - stands.base) / stands.step);
  }
  return target && effect === "status" && figures.some(({ step }) => step) ? Infinity : 1;
}

function resultOf(table: NetEpicTable, rolled: RolledPower) {
  // Nobody may dispel a power that is out of reach, so if any of its successes were cancelled, that is why.
  if (!isInReach(rolled)) return rolled.cancelled ? "stopped" : "failed";
  return hasLostTarget(table, rolled) ? "failed" : "worked";
}

/** Ends a power, with the successes that dispels have left it. */
export function resolvePower(table: NetEpicTable, rolled: RolledPower): Tasks {
  const { caster, casting, successes } = rolled;
  const { name, power, distance } = casting;
  table.report({ type: "powerUsed", figure: caster.who, power: name, result: resultOf(table, rolled) });
  if (!successes) return;
  if (hasLostTarget(table, rolled)) return table.say("netepic.card.targetGone", {}, { tone: "quiet" });
  const reach = scaled(power.range, successes);
  if (distance === null) table.say("netepic.card.unmeasured", { reach }, { tone: "quiet" });
  else if (!isInReach(rolled)) return table.verdict("netepic.card.short", { reach, distance }, { tone: "bad" });
  return takeEffect(table, rolled);
}
