// The power points that an Ork psyker draws from the Orks around him on the map.
import { baseOf, forObservers, GM, isWithin, mention, phrase, rollTotal, sum } from "../../core";
import type { Phrase, Task } from "../../core";
import { powerPointsShape, type UnitState } from "../figure";
import { figureTask, type NetEpicTable, type Unit } from "../game";
import { standingOnMap } from "../powers/areas";
import { drawPoints, isOrkPsyker } from "./power-points";

export const MOB_RANGE = 25;

/** A Gargant gives a D6 instead. */
const POINTS_PER_STAND = { infantry: 1, vehicle: 0.5, gargant: 0, flyer: 0 };

const fixedPoints = ({ troops, stands }: UnitState): number => POINTS_PER_STAND[troops] * stands.value;
const gargantsIn = ({ troops, stands }: UnitState): number => (troops === "gargant" ? stands.value : 0);

/** The other Orks of his side that are near enough and have anything to give, hidden or not. */
export const mobsAround = (table: NetEpicTable, ork: Unit): Unit[] =>
  standingOnMap(table).filter(
    (unit) =>
      unit.id !== ork.id &&
      unit.state.race === "ork" &&
      unit.state.side === ork.state.side &&
      unit.state.troops !== "flyer" &&
      isWithin(table, ork, unit, MOB_RANGE),
  );

const gift = (mob: Unit, points: number | Phrase): Phrase =>
  phrase("netepic.card.gift", { who: mention(mob), points: forObservers(mob, points) });

/** What some mobs would give, before any Gargant's dice are rolled. */
export function foreseenPoints(mobs: readonly Unit[]): { points: number; dice: number; gifts: Phrase[] } {
  const giftOf = ({ state }: Unit) =>
    gargantsIn(state) ? phrase("netepic.card.gargantDice", { count: gargantsIn(state) }) : fixedPoints(state);
  return {
    points: Math.min(powerPointsShape.max, Math.floor(sum(mobs.map(({ state }) => fixedPoints(state))))),
    dice: sum(mobs.map(({ state }) => gargantsIn(state))),
    gifts: mobs.map((mob) => gift(mob, giftOf(mob))),
  };
}

/** Hidden Orks give nothing, since his dice would give them away. */
const countMobs = figureTask("countMobs", {}, function* (table, ork, { who }) {
  const near = mobsAround(table, ork);
  const given = new Map<Unit, number>();
  for (const mob of table.seen(near)) {
    const label = phrase("netepic.card.gargantRoll", { who: mention(ork), gargant: mention(mob) });
    given.set(mob, fixedPoints(mob.state) + (yield* rollTotal(gargantsIn(mob.state), 6, label)));
  }
  const slots = { who: mention(ork), range: MOB_RANGE, mobs: [...given].map((each) => gift(...each)) };
  table.say(`netepic.card.${given.size ? "mobs" : "noMobs"}`, slots, { only: who });
  const hidden = near.filter((mob) => !given.has(mob)).map(mention);
  if (hidden.length) table.say("netepic.card.hiddenMobs", { mobs: hidden }, { tone: "quiet", only: GM });
  drawPoints(table, ork, Math.min(powerPointsShape.max, Math.floor(sum([...given.values()]))));
});

/** Counts for those of the units that are Ork psykers on the map. */
export const countsFor = (table: NetEpicTable, units: readonly Unit[]): Task[] =>
  units
    .filter((unit) => isOrkPsyker(unit.state) && !unit.state.defeated && baseOf(table, unit))
    .map(({ id }) => countMobs({ who: id }));
