// What facing, range and a charge do to an attack.
import { group, whole, type Value } from "../core";

export const attackChart = group({
  side: whole(0, 20, 2),
  rear: whole(0, 20, 4),
  thrownPenalty: whole(0, 20, 1),
  megahex: whole(1, 99, 3),
  freeMegahexes: whole(0, 99, 2),
  megahexesAStep: whole(1, 99, 2),
  chargeHexes: whole(1, 99, 3),
  chargeDice: whole(0, 10, 1),
});
export type AttackChart = Value<typeof attackChart>;

export type Arc = "front" | "side" | "rear";
export type Manner = "melee" | "thrown" | "missile" | "anyRange";

/** Only a blow gains by facing. */
export const arcBonus = (chart: AttackChart, manner: Manner, arc: Arc): number =>
  manner === "melee" && arc !== "front" ? chart[arc] : 0;

/** What a distance takes from adjDX. A throw covers at least a hex. */
export function rangePenalty(chart: AttackChart, manner: Manner, hexes: number): number {
  if (manner !== "missile") return manner === "thrown" ? Math.max(1, Math.round(hexes)) * chart.thrownPenalty : 0;
  const megahexes = Math.ceil(Math.round(hexes) / chart.megahex);
  return Math.max(0, Math.ceil((megahexes - chart.freeMegahexes) / chart.megahexesAStep));
}
