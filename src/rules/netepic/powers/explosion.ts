// An Ork psyker whom backlash destroys on the map takes his neighbours with him.
import { baseOf, circleAround, inArea, mention, number, phrase, placeArea, rollTotal, text } from "../../core";
import { takeHits } from "../battle/saves";
import { figureTask } from "../game";
import { sayCaught } from "../lines";
import { POINTS_PER_DIE } from "../stats";
import { standingOnMap } from "./areas";
import { rollSuccesses } from "./rolls";

const STRONGEST = { dice: 8, needs: 2, tsm: -5 };
/** NetEpic's own bolt, for each five power points or part of them. */
const BOLTS = [
  { dice: 1, needs: 6, tsm: -1 },
  { dice: 2, needs: 5, tsm: -2 },
  { dice: 3, needs: 4, tsm: -3 },
  { dice: 4, needs: 3, tsm: -4 },
  { dice: 6, needs: 2, tsm: -5 },
];

const blast = figureTask(
  "blast",
  { psyker: text(), points: number() },
  function* (table, unit, { who, psyker, points }) {
    const { dice, needs, tsm } = BOLTS[Math.max(0, Math.ceil(points / POINTS_PER_DIE) - 1)] ?? STRONGEST;
    const hits = yield* rollSuccesses(dice, needs, phrase("netepic.card.hitRoll", { who: mention(unit), needs }));
    if (!hits) return table.say("netepic.card.missed", { who: mention(unit) });
    table.report({ type: "explosionHit", figure: psyker, target: who, hits });
    yield* takeHits(table, unit, hits, tsm);
  },
);

/** `power` is the one that he was rolling, which names the area on the map. */
export const explode = figureTask("explode", { power: text() }, function* (table, ork, { who, power }) {
  if (!baseOf(table, ork)) return;
  const others = standingOnMap(table).filter((unit) => unit !== ork);
  const within = (radius: number) => {
    const area = circleAround(table, ork, radius);
    return { area, caught: area ? inArea(table, area, others, { wallsShelter: true }) : [] };
  };
  table.heading("netepic.card.explodes", { who: mention(ork) });
  const radius = yield* rollTotal(2, 6, "netepic.card.radiusRoll", (total) => within(total).caught.length);
  const { area, caught } = within(radius);
  if (area) placeArea(table, ork, area, power);
  sayCaught(table, caught);
  return caught.map(({ id }) => blast({ who: id, psyker: who, points: ork.state.powerPoints }));
});
