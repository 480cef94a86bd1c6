import { mention, phrase, type Tasks } from "../../core";
import { removeStands } from "../battle/losses";
import type { NetEpicTable, Unit } from "../game";
import { sayInstruction } from "../lines";
import { isOut } from "../stats";
import { isFriendly } from "../targets";
import type { RolledPower } from "./casting";
import { contest } from "./play-contest";
import { printedValuesAt, scaled, successesToReach } from "./scaling";

/** The unit that a power is aimed at, if that is still in play. */
function targetOf(table: NetEpicTable, { casting: { target } }: RolledPower): Unit | undefined {
  const unit = target ? table.find(target.who) : undefined;
  return unit && !isOut(unit.state) ? unit : undefined;
}

/** A power on the psyker's own position happens even as they fall. */
export function hasLostTarget(table: NetEpicTable, rolled: RolledPower): boolean {
  const { target } = rolled.casting;
  return target !== null && target.who !== rolled.caster.who && !targetOf(table, rolled);
}

const isInReach = ({ casting, successes }: RolledPower): boolean =>
  successes >= successesToReach(casting.power, casting.distance);

function applyStatus(table: NetEpicTable, { casting: { name, power }, successes }: RolledPower, target: Unit): void {
  const { status } = power;
  target.state.effects.push({ id: table.newId(), status, power: name, figures: printedValuesAt(power, successes) });
  const slots = { who: mention(target), status: phrase(`netepic.status.${status}`) };
  table.verdict("netepic.card.marked", slots, { tone: "good" });
}

function takeEffect(table: NetEpicTable, rolled: RolledPower): Tasks {
  const { caster } = rolled;
  const { name, power } = rolled.casting;
  const target = targetOf(table, rolled);
  if (power.effect === "contest") {
    if (target) return [contest({ caster, power, target: target.id })];
  } else if (target && power.effect === "stands") removeStands(table, target, scaled(power.stands, rolled.successes));
  else {
    const friendly = isFriendly(power);
    if (target) table.report({ type: "powerLanded", figure: caster.who, target: target.id, power: name, friendly });
    if (target && power.effect === "status") applyStatus(table, rolled, target);
    else table.verdict("netepic.card.takesEffect", { power: name }, { tone: "good" });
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
