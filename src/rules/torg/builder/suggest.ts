// Finds the smallest sets of limitations that bring a power to a goal: fewest limitations, then fewest points.
import { ALWAYS, chance, DAY, HOUR, MINUTE, range, WEEK, type Chance } from "../../core";
import { DEPTHS, type Character } from "../figure";
import { LIMITATIONS, type Build, type Option, type OptionType } from "../items";
import { chanceToActivate } from "../odds";
import { isSleep, psychicOf, type Psychic } from "../stats";
import { balanced, optionOf, withOption } from "./editing";
import { ledgerOf } from "./ledger";
import { assess } from "./legality";
import { findOption, gateOf, OPTIONS } from "./options";

export const MOST_SUGGESTIONS = 4;
/** The most points of difficulty that a search takes off. */
const MOST_CUT = 200;

type Goal = { difficulty: number } | { percent: number };

interface SuggestRequest {
  build: Build;
  goal: Goal;
  accepted: readonly OptionType[];
  /** Needed for a goal in percent, and to check ranges. */
  character: Character | null;
  /** The axiom adjustment. */
  shift: number;
}

/** Limitations that are chosen together, and the points of difficulty that they take off. */
interface Variant {
  options: Option[];
  cut: number;
}
/** One way to fill a slot, mildest variant first. Rivals, and limitations that price each other, share a slot. */
interface Candidate {
  types: OptionType[];
  variants: Variant[];
  most: number;
}

const amounts = (list: readonly number[]) => list.map((amount) => ({ amount }));

/** The forms of a limitation that are worth suggesting, mildest first. */
export function formsOf(type: OptionType, build: Build): Option[] {
  const { chart, guide } = OPTIONS[type];
  const { effect, duration } = ledgerOf(build, null).stats;
  const lowered = (stat: string, from: number | null) =>
    range(1, Math.min(5, (from ?? 0) - 1)).map((amount) => ({ stat, amount }));
  const forms: Partial<Record<OptionType, object[]>> = {
    lower: [...lowered("duration", duration), ...lowered("effect", effect)],
    extraConcentration: amounts([2, 4, 6, 10, 15, 25, 40, 60]),
    shorterRange: ["value", "adds", "touch"].map((to) => ({ to })),
    increasedStrain: amounts(range(1, 5)),
    reducedArea: amounts(range(1, Math.min(5, build.base.radius ?? 0))),
    strongTrace: amounts(range(1, 10)),
    selectiveWeakness: amounts(range(1, Math.min(5, Math.floor((effect ?? 0) / 2))).map((half) => 2 * half)),
    recharge: amounts([
      MINUTE,
      2 * MINUTE,
      5 * MINUTE,
      10 * MINUTE,
      15 * MINUTE,
      30 * MINUTE,
      HOUR,
      4 * HOUR,
      DAY,
      WEEK,
    ]),
    difficult: amounts(range(1, 10)),
    trance: DEPTHS.map((depth) => ({ depth })),
  };
  const listed = chart ? amounts(Object.keys(chart).map(Number)) : guide && amounts(range(...guide));
  const blank = optionOf({ id: `+${type}`, type });
  return (forms[type] ?? listed ?? [{}]).map((form) => ({ ...blank, ...form }));
}

function candidateOf(types: OptionType[], build: Build, psychic: Psychic | null): Candidate {
  const start = ledgerOf(build, psychic).raw.difficulty;
  const sets = types.reduce<Option[][]>(
    (soFar, type) => soFar.flatMap((set) => formsOf(type, build).map((form) => [...set, form])),
    [[]],
  );
  const variants = sets.flatMap((options) => {
    const together = withOption(build, ...options);
    // Only Range changes what another option is worth.
    const { raw, problems } = assess(types.includes("shorterRange") ? balanced(together) : together, psychic);
    return problems.length || raw.difficulty >= start ? [] : [{ options, cut: start - raw.difficulty }];
  });
  return { types, variants: variants.sort((a, b) => a.cut - b.cut), most: variants.at(-1)?.cut ?? 0 };
}

/** The hardest difficulty, as built, that meets the goal, or null if none does. */
function hardestAllowed({ goal, character, shift }: SuggestRequest, build: Build): number | null {
  if ("difficulty" in goal) return goal.difficulty;
  if (!character) return null;
  const wanted: Chance = chance(Math.round(goal.percent * 10), 1000);
  const meets = (built: number) =>
    chanceToActivate(character, { build, difficulty: Math.max(0, built + shift) }).gte(wanted);
  if (wanted.gt(ALWAYS) || !meets(0)) return null;
  let [low, high] = [0, 128];
  while (high - low > 1) {
    const middle = (low + high) / 2;
    if (meets(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/** These lower the chance of a try by themselves, so a goal in percent needs a bigger cut beside them. */
const isChancy = ({ options }: Variant) => !!gateOf({ options }) || isSleep(findOption(options, "trance")?.depth);

/** The mildest variants, one from each candidate, that cut exactly `total`. */
function mildestOf(candidates: readonly Candidate[], total: number): Option[] {
  let best = new Map<number, { severity: number; options: Option[] }>([[0, { severity: 0, options: [] }]]);
  for (const { variants, most } of candidates) {
    const next: typeof best = new Map();
    for (const [soFar, way] of best) {
      for (const { cut, options } of variants) {
        const severity = way.severity + (cut / most) ** 2;
        if (soFar + cut > total || severity >= (next.get(soFar + cut)?.severity ?? Infinity)) continue;
        next.set(soFar + cut, { severity, options: [...way.options, ...options] });
      }
    }
    best = next;
  }
  return best.get(total)?.options ?? [];
}

interface Found {
  candidates: Candidate[];
  types: OptionType[];
  cut: number;
  spare: number;
}

/** Every choice of candidates with `size` limitations in all that can cut `need`, until `found` gives true. */
function search(
  slots: Candidate[][],
  size: number,
  need: number,
  found: (candidates: Candidate[], cut: number) => boolean,
): void {
  const most = slots.map((slot) => Math.max(...slot.map((candidate) => candidate.most)));
  // `cuts` has a bit for each total that the candidates so far can make.
  const walk = (from: number, left: number, chosen: Candidate[], cuts: bigint, reach: number): boolean => {
    if (left === 0) {
      if (reach < need) return false;
      let cut = Math.max(0, need);
      while (!((cuts >> BigInt(cut)) & 1n)) cut++;
      return found(chosen, cut);
    }
    for (let at = from; at < slots.length; at++) {
      if (most.slice(at, at + left).reduce((a, b) => a + b, reach) < need) break;
      for (const candidate of slots[at] ?? []) {
        if (candidate.types.length > left) continue;
        const more = candidate.variants.reduce((bits, { cut }) => bits | (cuts << BigInt(cut)), 0n);
        if (walk(at + 1, left - candidate.types.length, [...chosen, candidate], more, reach + candidate.most))
          return true;
      }
    }
    return false;
  };
  walk(0, size, [], 1n, 0);
}

function slotsOf({ build, accepted, character }: SuggestRequest): Candidate[][] {
  const psychic = character && psychicOf(character);
  const shared: OptionType[][][] = [
    [["fickle"], ["unreliable"]],
    [["shorterRange"], ["eyeContact"], ["shorterRange", "eyeContact"]],
  ];
  const alone = LIMITATIONS.filter((type) => !shared.flat(2).includes(type)).map((type) => [[type]]);
  return [...shared, ...alone].map((slot) =>
    slot
      .filter((types) => types.every((type) => accepted.includes(type)))
      .map((types) => candidateOf(types, build, psychic))
      .filter(({ most }) => most),
  );
}

/** Each way to take the chancy variants, with the cut that the other slots must then make. */
function startsOf(request: SuggestRequest, slots: Candidate[][]) {
  const inPercent = "percent" in request.goal;
  let starts: { fixed: Candidate[]; slots: Candidate[][] }[] = [{ fixed: [], slots: [] }];
  for (const slot of slots) {
    const chancy = slot.flatMap(({ types, variants }) =>
      variants
        .filter((variant) => inPercent && isChancy(variant))
        .map((variant) => ({ types, variants: [variant], most: variant.cut })),
    );
    const steady = slot.flatMap(({ types, variants: all }) => {
      const variants = all.filter((variant) => !(inPercent && isChancy(variant)));
      return variants.length ? [{ types, variants, most: variants.at(-1)?.cut ?? 0 }] : [];
    });
    starts = starts.flatMap((start) => [
      { ...start, slots: steady.length ? [...start.slots, steady] : start.slots },
      ...chancy.map((candidate) => ({ ...start, fixed: [...start.fixed, candidate] })),
    ]);
  }
  const now = ledgerOf(request.build, null).raw.difficulty;
  const strongest = (slot: Candidate[]) => Math.max(...slot.map(({ most }) => most));
  return starts.flatMap(({ fixed, slots }) => {
    const taken = fixed.flatMap(({ variants }) => variants.flatMap(({ options }) => options));
    const hardest = hardestAllowed(request, withOption(request.build, ...taken));
    if (hardest === null) return [];
    const fixedCut = fixed.reduce((total, { most }) => total + most, 0);
    return [
      { fixed, fixedCut, need: now - hardest - fixedCut, slots: slots.toSorted((a, b) => strongest(b) - strongest(a)) },
    ];
  });
}

/** Empty if nothing reaches the goal, and one empty set if the build is there already. No set holds another. */
export function suggest(request: SuggestRequest): Option[][] {
  const starts = startsOf(request, slotsOf(request)).filter(({ need }) => need <= MOST_CUT);
  const sets: Found[] = [];
  for (let size = 0; size <= request.accepted.length && sets.length < MOST_SUGGESTIONS; size++) {
    const room = MOST_SUGGESTIONS - sets.length;
    const best = new Map<string, Found>();
    let exact = 0;
    for (const { fixed, fixedCut, need, slots } of starts) {
      if (exact >= room || fixed.length > size) continue;
      search(slots, size - fixed.length, need, (chosen, cut) => {
        const candidates = [...fixed, ...chosen];
        const types = candidates.flatMap((candidate) => candidate.types).sort();
        const spare = cut - need;
        const rival = best.get(types.join());
        if (sets.some((small) => small.types.every((type) => types.includes(type)))) return false;
        if (rival && rival.spare <= spare) return false;
        best.set(types.join(), { candidates, types, cut: fixedCut + cut, spare });
        return spare === 0 && ++exact >= room;
      });
    }
    sets.push(...[...best.values()].sort((a, b) => a.spare - b.spare).slice(0, room));
    if (size === 0 && sets.length) break;
  }
  return sets.map(({ candidates, cut }) => mildestOf(candidates, cut));
}
