// The charts for the time between sessions, which the GM may edit.
import { group, list, oneOf, whole, type Value } from "../../core";
import { STANDARD_SKILLS } from "../skills";

const difficulty = (initial: number) => whole(0, 99, initial);
const time = (initial: number) => whole(1, 100_000, initial);
const price = (initial: number) => whole(0, 999, initial);

const byWounds = (wound: number, heavy: number, mortal: number) => ({
  wound: difficulty(wound),
  heavy: difficulty(heavy),
  mortal: difficulty(mortal),
});

export const campaignCharts = {
  healing: group({
    shockMinutes: time(1),
    oMinutes: time(1),
    kMinutes: time(30),
    woundHours: time(24),
    ...byWounds(8, 12, 15),
    /** For each point of Toughness. With 0, nobody bleeds. */
    bleedingRounds: whole(0, 100_000, 1),
  }),
  firstAid: group({ shock: difficulty(8), mark: difficulty(10), ...byWounds(12, 13, 15), dying: difficulty(18) }),
  medicine: group(byWounds(15, 17, 20)),
  medicineBonus: list(
    group({ points: whole(0, 99), bonus: whole(0, 99) }),
    [0, 3, 6, 9, 12, 15].map((points, row) => ({ points, bonus: row + 1 })),
  ),
  prices: group({
    skill: price(1),
    attribute: price(3),
    taught: price(2),
    alone: price(5),
    barredTaught: price(5),
    barredAlone: price(10),
    power: price(1),
    group: price(1),
    foreign: whole(1, 99, 2),
  }),
  specialisation: group({
    type: group({ bonus: whole(0, 99, 1), price: price(1) }),
    trademark: group({ bonus: whole(0, 99, 2), price: price(2) }),
  }),
  unskilled: group({ barred: list(oneOf(STANDARD_SKILLS, "torg.skills")) }),
};

export type CampaignCharts = { [K in keyof typeof campaignCharts]: Value<(typeof campaignCharts)[K]> };

/** A chart's difficulty for a wound level. Undefined for the unwounded and the dead. */
export const woundDifficulty = ({ wound, heavy, mortal }: CampaignCharts["medicine"], wounds: number) =>
  [wound, heavy, mortal][wounds - 1];
