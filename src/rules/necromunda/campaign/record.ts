// What a fighter takes from one game to the next.
import { amount, group, list, oneOf, recordFrom, text, whole, type Value } from "../../core";
import { stat, STATS } from "../fighters/characteristics";

export const RANKS = ["leader", "champion", "specialist", "ganger", "juve", "hiredGun", "pet"] as const;
export type Rank = (typeof RANKS)[number];
export const rank = oneOf(RANKS, "necromunda.rank", "ganger");

export const PROFILE = [...STATS, "wounds"] as const;
export const CHARACTERISTICS = [...PROFILE, "mastery"] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];
/** Mastery has an action of its own. */
export const characteristic = oneOf(PROFILE, "necromunda.stat");

const LESSONS = ["power", "randomPrimary", "chosenPrimary", "randomSecondary", "randomSkill"] as const;
export const advanceKind = oneOf([...CHARACTERISTICS, ...LESSONS], "necromunda.advance");
export type AdvanceKind = Value<typeof advanceKind>;

export const injuryKind = oneOf(
  [
    "other",
    "lessonLearned",
    "outCold",
    "grievous",
    "humiliated",
    "head",
    "eye",
    "hand",
    "hobbled",
    "spinal",
    "enfeebled",
    "critical",
    "memorableDeath",
  ],
  "necromunda.lastingInjury",
);

export const SKILL_SETS = ["psychic", "agility", "ferocity", "leadership", "shooting"] as const;
export type SkillSet = (typeof SKILL_SETS)[number];
export const skillSet = oneOf(SKILL_SETS, "necromunda.skillSet");

const FIRST_PRIMARY: readonly SkillSet[] = ["psychic", "ferocity", "shooting"];
const access = (set: SkillSet) =>
  oneOf(["primary", "secondary", "none"], "necromunda.access", FIRST_PRIMARY.includes(set) ? "primary" : "secondary");

export const UNFIT = ["inRecovery", "critical", "dead"] as const;

export const recordFields = {
  rank,
  /** Counts only for the pet rank. */
  owner: text(),
  /** Any but a fit fighter is Out of Action from the start of a game. */
  fitness: oneOf(["fit", ...UNFIT], "necromunda.fitness"),
  /** The statline has their changes in it already. `worsened` has what each one changed. */
  injuries: list(group({ id: text(), injury: injuryKind, name: text(), worsened: list(stat) })),
  /** Likewise. `name` is that of a skill or a power. */
  advances: list(group({ id: text(), advance: advanceKind, name: text(), credits: whole(0, 9999) })),
  skillSets: group(recordFrom(SKILL_SETS, access)),
  /** In credits, without gear or advances. */
  hireCost: whole(0, 99_999),
};

/** What this game's cards have recorded, for the post-battle sequence. */
export const battleFields = {
  /** The enemies that it has put Out of Action. They may be deleted before the game ends. */
  takenOut: list(group({ id: text(), rank })),
  takenOutBy: text(),
  rallies: amount(0, 99),
};
