// The charts of the time between games, which a GM can edit.
import { flag, group, initialOf, list, maybe, oneOf, text, whole, type Value } from "../../core";
import { stat } from "../fighters/characteristics";
import { advanceKind, characteristic, CHARACTERISTICS, injuryKind, rank } from "./record";
import type { AdvanceKind, Characteristic, Rank } from "./record";

const injuryRow = group({
  from: whole(11, 66),
  to: whole(11, 66),
  injury: injuryKind,
  name: text(),
  leaves: oneOf(["fit", "inRecovery", "critical", "dead"], "necromunda.fitness"),
  worsens: maybe(stat),
  alsoWorsens: maybe(stat),
  /** It gives D3 XP. */
  teaches: flag(),
  attackerGains: whole(0, 99),
});
export type InjuryRow = Value<typeof injuryRow>;

function injuryAt(from: number, to: number, injury: InjuryRow["injury"], rest?: Partial<InjuryRow>): InjuryRow {
  return { ...initialOf(injuryRow), from, to, injury, leaves: "inRecovery", ...rest };
}

const lastingInjuries = list(injuryRow, [
  injuryAt(11, 11, "lessonLearned", { teaches: true }),
  injuryAt(12, 26, "outCold", { leaves: "fit" }),
  injuryAt(31, 45, "grievous"),
  injuryAt(46, 46, "humiliated", { worsens: "leadership", alsoWorsens: "cool" }),
  injuryAt(51, 51, "head", { worsens: "intelligence", alsoWorsens: "willpower" }),
  injuryAt(52, 52, "eye", { worsens: "ballisticSkill" }),
  injuryAt(53, 53, "hand", { worsens: "weaponSkill" }),
  injuryAt(54, 54, "hobbled", { worsens: "movement" }),
  injuryAt(55, 55, "spinal", { worsens: "strength" }),
  injuryAt(56, 56, "enfeebled", { worsens: "toughness" }),
  injuryAt(61, 65, "critical", { leaves: "critical" }),
  injuryAt(66, 66, "memorableDeath", { leaves: "dead", attackerGains: 1 }),
]);

const postBattle = group({
  succumbsUpTo: whole(0, 6, 2),
  forTakingOut: whole(0, 99, 1),
  forKill: whole(0, 99, 1),
  forRallying: whole(0, 99, 1),
  docDice: whole(0, 10, 2),
  docCredits: whole(0, 999, 10),
  docKillsUpTo: whole(0, 6, 1),
  docCuresFrom: whole(1, 7, 6),
});

const priced = (experience: number, credits: number, ...kinds: AdvanceKind[]) =>
  kinds.map((advance) => ({ advance, experience, credits }));

const advances = list(group({ advance: advanceKind, experience: whole(0, 999), credits: whole(0, 9999) }), [
  ...priced(3, 5, "willpower", "intelligence"),
  ...priced(4, 10, "leadership", "cool"),
  ...priced(5, 10, "initiative", "movement"),
  ...priced(6, 20, "weaponSkill", "ballisticSkill"),
  ...priced(8, 30, "strength", "toughness"),
  ...priced(12, 45, "wounds", "attacks"),
  ...priced(6, 20, "randomPrimary"),
  ...priced(9, 20, "chosenPrimary"),
  ...priced(9, 35, "randomSecondary"),
  ...priced(15, 50, "randomSkill"),
  ...priced(12, 45, "mastery"),
  ...priced(0, 0, "power"),
]);

type Rolled = Value<typeof characteristic> | null;
const rolled = (from: number, to: number, either: Rolled = null, or: Rolled = null) => ({
  from,
  to,
  either,
  or,
});

/** A row with no characteristic makes a Specialist. */
const rolledAdvances = list(
  group({ from: whole(2, 12), to: whole(2, 12), either: maybe(characteristic), or: maybe(characteristic) }),
  [
    rolled(2, 2),
    rolled(3, 4, "weaponSkill", "ballisticSkill"),
    rolled(5, 6, "strength", "toughness"),
    rolled(7, 7, "initiative", "movement"),
    rolled(8, 9, "willpower", "intelligence"),
    rolled(10, 11, "leadership", "cool"),
    rolled(12, 12),
  ],
);

const limited = (worst: number, best: number, mostGained: number | null, ...which: Characteristic[]) =>
  which.map((characteristic) => ({ characteristic, worst, best, mostGained }));

const limits = list(
  group({
    characteristic: oneOf(CHARACTERISTICS, "necromunda.stat"),
    worst: whole(1, 20),
    best: whole(1, 20),
    mostGained: maybe(whole(0, 20)),
  }),
  [
    ...limited(1, 8, 2, "movement"),
    ...limited(6, 2, null, "weaponSkill", "ballisticSkill", "initiative"),
    ...limited(1, 6, 2, "strength", "toughness"),
    ...limited(1, 6, 1, "wounds"),
    ...limited(1, 10, 1, "attacks"),
    ...limited(10, 3, null, "leadership", "cool", "willpower", "intelligence"),
    ...limited(1, 10, null, "mastery"),
  ],
);

const rankRow = group({
  rank,
  /** What a rolled advance costs. Without it, the fighter chooses. */
  rollsFor: maybe(whole(0, 99)),
  repeatAdds: whole(0, 99, 2),
  /** More XP for whoever puts it Out of Action. */
  attackerGains: whole(0, 99),
  leads: whole(0, 6),
  /** The inches within which one who passes its test to flee keeps its friends too. */
  steadies: whole(0, 99),
});
type RankRow = Value<typeof rankRow>;

const rankWith = (rank: Rank, rest?: Partial<RankRow>): RankRow => ({ ...initialOf(rankRow), rank, ...rest });

const ranks = list(rankRow, [
  rankWith("leader", { attackerGains: 1, leads: 2, steadies: 12 }),
  rankWith("champion", { attackerGains: 1, leads: 1, steadies: 6 }),
  rankWith("specialist"),
  rankWith("ganger", { rollsFor: 6 }),
  rankWith("juve", { repeatAdds: 0 }),
  rankWith("hiredGun"),
  rankWith("pet", { rollsFor: 6 }),
]);

export const campaignCharts = { lastingInjuries, postBattle, advances, rolledAdvances, limits, ranks };

/** A rank that the chart lacks is like a Specialist. */
export const rankRowOf = ({ ranks }: { ranks: readonly RankRow[] }, rank: Rank): RankRow =>
  ranks.find((row) => row.rank === rank) ?? rankWith(rank);

export const rowAt = <Row extends { from: number; to: number }>(rows: readonly Row[], roll: number): Row | undefined =>
  rows.find(({ from, to }) => from <= roll && roll <= to);
