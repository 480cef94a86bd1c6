import { sum } from "../../core";
import { measureOf } from "../charts";
import type { Base, Build, Option, Rank, Stat } from "../items";
import type { Psychic } from "../stats";
import { EYE_CONTACT_METRES, findOption, isEnhancement, OPTIONS, radiusBought, RANK_HEIGHT } from "./options";

type ByStat = Record<Stat, number>;

/** What one option costs, which stats settle that, and how far each stat moves in all. */
export interface Entry {
  option: Option;
  /** Above zero for an enhancement, below for a limitation. */
  points: number;
  paid: ByStat;
  moved: ByStat;
}

/** A power's numbers, with its options applied. */
export interface PowerStats extends Base {
  /** Added to the number that the rank reads. */
  rangeShift: number;
  /** Null without a psychic to read it from. */
  rangeMetres: number | null;
  radiusMetres: number | null;
}

export interface Ledger {
  entries: Entry[];
  stats: PowerStats;
  /** Each stat before it is held at zero. */
  raw: ByStat;
}

/** Spelled out because Suggest works out a ledger for every limitation that it tries. */
const byStat = (each: (stat: Stat) => number): ByStat => ({
  difficulty: each("difficulty"),
  strain: each("strain"),
  effect: each("effect"),
  range: each("range"),
  duration: each("duration"),
});

const finalRank = ({ base, options }: Build): Rank => findOption(options, "shorterRange")?.to ?? base.rank;

export function entryOf(option: Option, build: Build): Entry {
  const { points: price, moves } = OPTIONS[option.type];
  const size = price(option, { base: build.base.rank, final: finalRank(build) });
  const sign = isEnhancement(option.type) ? 1 : -1;
  const paid = byStat((stat) => option.pay[stat] ?? 0);
  if (option.pay.difficulty === null) paid.difficulty = Math.max(0, size - sum(Object.values(paid)));
  // A cost makes a power harder or weaker, and a refund the reverse.
  const moved = byStat((stat) => paid[stat] * (stat === "difficulty" || stat === "strain" ? sign : -sign) + 0);
  if (moves) moved[moves[0] === "chosen" ? option.stat : moves[0]] += moves[1] * option.amount;
  return { option, points: size * sign + 0, paid, moved };
}

const rangeNumber = (rank: Rank, psychic: Psychic): number => (rank === "adds" ? psychic.adds : psychic.value);

export function rangeOf({ options }: Build, rank: Rank, shift: number, psychic: Psychic): number {
  if (!RANK_HEIGHT[rank]) return 0;
  const read = Math.max(0, rangeNumber(rank, psychic) + shift);
  const reach = rank === "measure" ? measureOf(Math.min(read, 999)) : read;
  return findOption(options, "eyeContact") ? Math.min(reach, EYE_CONTACT_METRES) : reach;
}

function areaOf({ base, options }: Build): Pick<PowerStats, "radius" | "radiusMetres"> {
  const bought = findOption(options, "areaEffect")?.amount;
  if (bought) return { radius: radiusBought(bought), radiusMetres: bought };
  const cut = Math.ceil(findOption(options, "reducedArea")?.amount ?? 0);
  const radius = base.radius !== null && base.radius > cut ? base.radius - cut : null;
  return { radius, radiusMetres: radius && measureOf(radius) };
}

/** Works out any build, legal or not. */
export function ledgerOf(build: Build, psychic: Psychic | null): Ledger {
  const { base } = build;
  const entries = build.options.map((option) => entryOf(option, build));
  const shift = byStat((stat) => Math.round(sum(entries.map(({ moved }) => moved[stat]))));
  const rank = finalRank(build);
  // With no psychic, no range is known to fall below zero.
  const start = { ...base, range: psychic ? rangeNumber(rank, psychic) : Math.abs(shift.range) };
  const raw = byStat((stat) => (start[stat] ?? 0) + shift[stat]);
  const held = byStat((stat) => Math.max(0, raw[stat]));
  const stats: PowerStats = {
    ...base,
    ...areaOf(build),
    difficulty: held.difficulty,
    strain: held.strain,
    effect: base.effect === null ? null : held.effect,
    duration: base.duration === null ? null : held.duration,
    rank,
    rangeShift: shift.range,
    rangeMetres: psychic && rangeOf(build, rank, shift.range, psychic),
    runsOut: base.runsOut || !!findOption(build.options, "setDuration"),
  };
  return { entries, stats, raw };
}
