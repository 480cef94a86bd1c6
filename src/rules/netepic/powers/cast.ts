import { number, phrase, text, type Phrase } from "../../core";
import { destroy } from "../battle/losses";
import { MOST_BACKLASH } from "../figure";
import { task, type NetEpicTable, type Unit } from "../game";
import { gearBonusesShape } from "../items";
import { showReach } from "../lines";
import { fatalBacklash, isOut } from "../stats";
import { startsAtPsyker } from "./areas";
import { casterOf, castingShape, type Casting } from "./casting";
import { dispel, successesAlike } from "./dispel";
import { faceNeeded, rollPower } from "./rolls";

function announce(table: NetEpicTable, psyker: Unit, casting: Casting): void {
  const { name, power, target, point, distance, area } = casting;
  const hasDistance = distance !== null && !(area && startsAtPsyker(power));
  const aim = target?.who === psyker.id ? "onSelf" : hasDistance ? "atDistance" : "at";
  table.heading(`netepic.card.${aim}`, { power: name, target: target ?? point, distance: distance ?? 0 });
}

function rollLabel(difficulty: number, needs: number): Phrase {
  const gear = difficulty - needs;
  return phrase(`netepic.card.${gear > 0 ? "gearRoll" : "powerRoll"}`, { needs, difficulty, gear });
}

function sufferBacklash(table: NetEpicTable, psyker: Unit, count: number): void {
  const { state } = psyker;
  const fatal = fatalBacklash(state, table.settings.backlash);
  if (fatal === null) {
    if (count && table.settings.backlash !== "off") table.say("netepic.card.runestones", {}, { tone: "quiet" });
    return;
  }
  state.backlash = Math.min(MOST_BACKLASH, state.backlash + count);
  if (count) {
    table.report({ type: "backlashSuffered", figure: psyker.id, points: count });
    table.say("netepic.card.backlash", { count }, { tone: "warn" });
    table.say("netepic.card.backlashTotal", { total: state.backlash, fatal }, { tone: "quiet", only: psyker.id });
  }
  if (state.backlash >= fatal) destroy(table, psyker, "netepic.card.overwhelmed");
}

/** Rolls one declared power. It fizzles if its psyker has fallen, lost its mastery or been deleted since declaring it. */
export const cast = task(
  "cast",
  { who: text(), casting: castingShape, gear: gearBonusesShape, powersLeft: number() },
  function* (table, { who, casting, gear, powersLeft }) {
    const { name, power, dice } = casting;
    const psyker = table.find(who);
    if (!psyker || isOut(psyker.state) || !psyker.state.mastery) {
      table.report({ type: "powerFizzled", figure: who, power: name });
      return table.verdict("netepic.card.fizzles", { power: name }, { tone: "bad" });
    }
    const { state } = psyker;
    const rolled = { caster: casterOf(psyker), side: state.side, casting, successes: 0, cancelled: 0, powersLeft };
    const needs = faceNeeded(power.difficulty, gear);
    announce(table, psyker, casting);
    const { successes, backlash } = yield* rollPower(dice, needs, rollLabel(power.difficulty, needs), {
      successes: successesAlike(table, rolled),
      backlash: fatalBacklash(state, table.settings.backlash) !== null,
    });
    table.report({ type: "powerRolled", figure: who, power: name, successes });
    table.verdict("netepic.card.successes", { count: successes }, { tone: successes ? "good" : "bad" });
    if (successes) showReach(table, power, successes);
    sufferBacklash(table, psyker, backlash);
    return [dispel({ ...rolled, successes })];
  },
);
