import { forObservers, mention, phrase, type Mention, type Rolling } from "../../core";
import { contestLevel, rollContest } from "./contest";
import type { Casting } from "../declaration/checks";
import type { Field, Unit } from "../game";
import { destroy, removeStands } from "../battle/losses";
import { figuresAt, isPurgeDaemon, reachAt, scaled, successesToReach } from "./scaling";
import { isDestroyed } from "../stats";

/** The psyker as they stood when the power was rolled, since it happens even if they fall meanwhile. */
export interface Caster extends Mention {
  mastery: number;
  /** Stands, if they are Grey Knights. */
  knights: number;
}

export const nameOf = ({ who, name }: Mention): Mention => ({ who, name });

export function showReach(table: Field, { power }: Casting, successes: number): void {
  const facts = reachAt(power, successes);
  if (facts.length) table.show({ kind: "facts", facts });
}

/** The living unit that a power is aimed at, if any. */
export function targetOf(table: Field, { target }: Casting): Unit | undefined {
  const unit = target ? table.find(target.who) : undefined;
  return unit && !isDestroyed(unit.state) ? unit : undefined;
}

/** A power on the psyker's own position happens even as they fall. */
export const lostTarget = (table: Field, caster: Caster, casting: Casting): boolean =>
  casting.target !== null && casting.target.who !== caster.who && !targetOf(table, casting);

function* contest(table: Field, caster: Caster, { power }: Casting, target: Unit): Rolling<void> {
  const own = table.find(caster.who);
  const stands = isPurgeDaemon(power) && caster.knights ? own?.state.stands.value || caster.knights : 0;
  const first = { mastery: caster.mastery, stands };
  const second = { mastery: target.state.mastery };
  const [who, foe] = [nameOf(caster), mention(target)];
  const ownLevel = forObservers({ id: caster.who }, contestLevel(first));
  const foeLevel = forObservers(target, contestLevel(second));
  const sides = { who, foe, ownLevel, foeLevel, stands: forObservers({ id: caster.who }, stands) };
  table.say(`netepic.card.${stands ? "knightsContest" : "contest"}`, sides);
  const result = yield* rollContest(first, second, [
    phrase("netepic.card.contestRoll", { who, needs: foeLevel }),
    phrase("netepic.card.contestRoll", { who: foe, needs: ownLevel }),
  ]);
  const won = result.winner === "first";
  const counts = { most: Math.max(result.first, result.second), least: Math.min(result.first, result.second) };
  if (result.winner === "draw") return table.verdict("netepic.card.draw", counts);
  table.verdict("netepic.card.wins", { who: won ? who : foe, ...counts }, { tone: won ? "good" : "bad" });
  const loser = won ? target : own;
  if (!loser || !power.lethal) return;
  if (result.standsLost) removeStands(table, loser, result.standsLost, "netepic.card.knightsLose");
  else destroy(table, loser);
}

/** A power takes effect with the successes that dispels have left it. */
export function* takeEffect(table: Field, caster: Caster, casting: Casting, successes: number): Rolling<void> {
  const { name, power, distance } = casting;
  const reach = scaled(power.range, successes);
  if (lostTarget(table, caster, casting)) return table.say("netepic.card.targetGone", {}, { tone: "quiet" });
  if (distance === null) table.say("netepic.card.unmeasured", { reach }, { tone: "quiet" });
  else if (successes < successesToReach(power, distance)) {
    return table.verdict("netepic.card.short", { reach, distance }, { tone: "bad" });
  }
  const target = targetOf(table, casting);
  if (power.effect === "contest") {
    if (target) yield* contest(table, caster, casting, target);
  } else if (target && power.effect === "stands") {
    removeStands(table, target, scaled(power.stands, successes));
  } else if (target && power.effect === "status") {
    const { status } = power;
    target.state.effects.push({ id: table.newId(), status, power: name, figures: figuresAt(power, successes) });
    const words = { who: mention(target), status: phrase(`netepic.status.${status}`) };
    table.verdict("netepic.card.marked", words, { tone: "good" });
  } else {
    table.verdict("netepic.card.takesEffect", { power: name }, { tone: "good" });
  }
  if (power.instruction) table.say("netepic.card.instruction", { text: power.instruction });
}
