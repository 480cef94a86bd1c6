// What a power does on the map to those in its area.
import { mention, phrase, placeArea, type Area, type Tasks } from "../../core";
import { takeHits } from "../battle/saves";
import { figureTask, type NetEpicTable } from "../game";
import { isRound, type PowerArea } from "../items";
import { sayCaught, sayInstruction } from "../lines";
import { isOut } from "../stats";
import { affect } from "./affect";
import { areaReached, caughtBy, extentAt } from "./areas";
import { rolledPowerShape, type RolledPower } from "./casting";
import { rollSuccesses } from "./rolls";
import { scaled } from "./scaling";
import { outermostFirst, throwOut } from "./throws";

const aids = ({ catches }: PowerArea): boolean => catches === "friends" || catches === "orkInfantry";

/** One unit's part, as a task of its own so that odds can merge the ways in which the others fare. */
const strike = figureTask("strike", { rolled: rolledPowerShape }, function* (table, unit, { rolled }) {
  const { caster, casting, successes } = rolled;
  const [rules, area] = [casting.power.area, areaReached(table, rolled)];
  if (!rules || !area) return;
  const { hitsOn: needs, wounds, hits, tsm } = rules;
  const label = phrase("netepic.card.hitRoll", { who: mention(unit), needs });
  const isHit = needs === 1 || (yield* rollSuccesses(1, needs, label)) > 0;
  if (!isHit) return table.say("netepic.card.missed", { who: mention(unit) });
  affect(table, rolled, unit, aids(rules));
  const standsHit = wounds ? Math.min(scaled(hits, successes), unit.state.stands.value) : 0;
  if (standsHit) yield* takeHits(table, unit, standsHit, scaled(tsm, successes));
  if (rules.throws && isRound(rules) && !isOut(unit.state)) throwOut(table, { id: caster.who }, area, unit);
});

/** An aura goes where its psyker goes, so he alone has its status. */
function keepUp(table: NetEpicTable, rolled: RolledPower, rules: PowerArea, area: Area): void {
  const { caster, casting, successes } = rolled;
  const { name, power } = casting;
  const psyker = table.find(caster.who);
  if (!psyker) return;
  const isAura = rules.shape === "around";
  const effect = isAura && power.effect === "status" && !isOut(psyker.state) ? affect(table, rolled, psyker, true) : "";
  const place = isAura ? { area: null, radius: extentAt(power, successes) } : { area, radius: 0 };
  const stops = rules.shape === "template" ? rules.stops : "nothing";
  psyker.state.zones.push({ id: table.newId(), power: name, ...place, stops, effect });
}

export function landArea(table: NetEpicTable, rolled: RolledPower, rules: PowerArea, area: Area): Tasks {
  const { caster, casting } = rolled;
  const { name, power } = casting;
  const caught = caughtBy(table, rolled);
  table.verdict("netepic.card.takesEffect", { power: name }, { tone: "good" });
  sayCaught(table, caught);
  if (casting.caught) table.say("netepic.card.caughtByHand", {}, { tone: "quiet" });
  sayInstruction(table, power);
  if (rules.lasts) keepUp(table, rolled, rules, area);
  else placeArea(table, { id: caster.who }, area, name);
  if (rules.lasts && rules.shape === "around" && power.effect === "status") return;
  return (rules.throws ? outermostFirst(table, area, caught) : caught).map(({ id }) => strike({ who: id, rolled }));
}
