// Finds the smallest sets of limitations that bring a power to a goal: fewest limitations, then fewest points.
import { ALWAYS, chance, DAY, HOUR, MINUTE, range, WEEK, type Chance } from "../../core";
import { DEPTHS, type Character } from "../figure";
import { LIMITATIONS, type Build, type Option, type OptionType } from "../items";
import { chanceToActivate } from "../odds";
import { psychicOf } from "../stats";
import { balanced, optionOf, withOption } from "./editing";
import { ledgerOf, type Psychic } from "./ledger";
import { assess } from "./legality";
import { findOption, OPTIONS } from "./options";

export const MOST_SUGGESTIONS = 4;
/** The most points of difficulty that a search takes off. */
export const MOST_CUT = 200;

export type Goal = { difficulty: number } | { percent: number };

export interface Wish {
  build: Build;
  goal: Goal;
  accepted: readonly OptionType[];
  /** Needed for a goal in percent, and to check ranges. */
  character: Character | null;
  /** The axiom adjustment. */
  shift: number;
}

/** Limitations that are chosen together, and the points of difficulty that they take off. */
interface Rung {
  options: Option[];
  cut: number;
}
/** One way to fill a slot, mildest rung first. Rivals, and limitations that price each other, share a slot. */
interface Ladder {
  types: OptionType[];
  rungs: Rung[];
  most: number;
}

const amounts = (list: readonly number[]) => list.map((amount) => ({ amount }));

/** The forms of a limitation that are worth suggesting, mildest first. */
export function formsOf(type: OptionType, build: Build): Option[] {
  const { table, guide } = OPTIONS[type];
  const { effect, duration } = ledgerOf(build, null).figures;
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
  const listed = table ? amounts(Object.keys(table).map(Number)) : guide && amounts(range(...guide));
  const blank = optionOf({ id: `+${type}`, type });
  return (forms[type] ?? listed ?? [{}]).map((form) => ({ ...blank, ...form }));
}

function ladderOf(types: OptionType[], build: Build, psychic: Psychic | null): Ladder {
  const start = ledgerOf(build, psychic).raw.difficulty;
  const sets = types.reduce<Option[][]>(
    (sofar, type) => sofar.flatMap((set) => formsOf(type, build).map((form) => [...set, form])),
    [[]],
  );
  const rungs = sets.flatMap((options) => {
    const together = withOption(build, ...options);
    // Only Range changes what another option is worth.
    const { raw, problems } = assess(types.includes("shorterRange") ? balanced(together) : together, psychic);
    return problems.length || raw.difficulty >= start ? [] : [{ options, cut: start - raw.difficulty }];
  });
  return { types, rungs: rungs.sort((a, b) => a.cut - b.cut), most: rungs.at(-1)?.cut ?? 0 };
}

/** The hardest difficulty, as built, that meets the goal, or null if none does. */
function ceilingOf({ goal, character, shift }: Wish, build: Build): number | null {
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
const isChancy = ({ options }: Rung) =>
  !!findOption(options, "fickle", "unreliable") || !!findOption(options, "trance")?.depth.endsWith("Sleep");

/** The mildest rungs, one from each ladder, that cut exactly `total`. */
function climb(ladders: readonly Ladder[], total: number): Option[] {
  let best = new Map([[0, { harshness: 0, options: [] as Option[] }]]);
  for (const { rungs, most } of ladders) {
    const next: typeof best = new Map();
    for (const [sofar, way] of best) {
      for (const { cut, options } of rungs) {
        const harshness = way.harshness + (cut / most) ** 2;
        if (sofar + cut > total || harshness >= (next.get(sofar + cut)?.harshness ?? Infinity)) continue;
        next.set(sofar + cut, { harshness, options: [...way.options, ...options] });
      }
    }
    best = next;
  }
  return best.get(total)?.options ?? [];
}

interface Found {
  ladders: Ladder[];
  types: OptionType[];
  cut: number;
  spare: number;
}

/** Every choice of ladders with `size` limitations in all that can cut `need`, stopping when `enough` says so. */
function search(
  slots: Ladder[][],
  size: number,
  need: number,
  found: (ladders: Ladder[], cut: number) => boolean,
): void {
  const most = slots.map((slot) => Math.max(...slot.map((ladder) => ladder.most)));
  // `cuts` has a bit for each total that the ladders so far can make.
  const walk = (from: number, left: number, chosen: Ladder[], cuts: bigint, reach: number): boolean => {
    if (left === 0) {
      if (reach < need) return false;
      let cut = Math.max(0, need);
      while (!((cuts >> BigInt(cut)) & 1n)) cut++;
      return found(chosen, cut);
    }
    for (let at = from; at < slots.length; at++) {
      if (most.slice(at, at + left).reduce((a, b) => a + b, reach) < need) break;
      for (const ladder of slots[at] ?? []) {
        if (ladder.types.length > left) continue;
        const more = ladder.rungs.reduce((bits, { cut }) => bits | (cuts << BigInt(cut)), 0n);
        if (walk(at + 1, left - ladder.types.length, [...chosen, ladder], more, reach + ladder.most)) return true;
      }
    }
    return false;
  };
  walk(0, size, [], 1n, 0);
}

function slotsOf({ build, accepted, character }: Wish): Ladder[][] {
  const psychic = character && psychicOf(character);
  const shared: OptionType[][][] = [
    [["fickle"], ["unreliable"]],
    [["shorterRange"], ["eyeContact"], ["shorterRange", "eyeContact"]],
  ];
  const alone = LIMITATIONS.filter((type) => !shared.flat(2).includes(type)).map((type) => [[type]]);
  return [...shared, ...alone].map((slot) =>
    slot
      .filter((types) => types.every((type) => accepted.includes(type)))
      .map((types) => ladderOf(types, build, psychic))
      .filter(({ most }) => most),
  );
}

/** Each way to take the chancy rungs, with the cut that the other slots must then make. */
function startsOf(wish: Wish, slots: Ladder[][]) {
  const inPercent = "percent" in wish.goal;
  let starts = [{ fixed: [] as Ladder[], slots: [] as Ladder[][] }];
  for (const slot of slots) {
    const chancy = slot.flatMap(({ types, rungs }) =>
      rungs.filter((rung) => inPercent && isChancy(rung)).map((rung) => ({ types, rungs: [rung], most: rung.cut })),
    );
    const steady = slot.flatMap(({ types, rungs: all }) => {
      const rungs = all.filter((rung) => !(inPercent && isChancy(rung)));
      return rungs.length ? [{ types, rungs, most: rungs.at(-1)?.cut ?? 0 }] : [];
    });
    starts = starts.flatMap((start) => [
      { ...start, slots: steady.length ? [...start.slots, steady] : start.slots },
      ...chancy.map((ladder) => ({ ...start, fixed: [...start.fixed, ladder] })),
    ]);
  }
  const now = ledgerOf(wish.build, null).raw.difficulty;
  const strongest = (slot: Ladder[]) => Math.max(...slot.map(({ most }) => most));
  return starts.flatMap(({ fixed, slots }) => {
    const taken = fixed.flatMap(({ rungs }) => rungs.flatMap(({ options }) => options));
    const ceiling = ceilingOf(wish, withOption(wish.build, ...taken));
    if (ceiling === null) return [];
    const head = fixed.reduce((total, { most }) => total + most, 0);
    return [{ fixed, head, need: now - ceiling - head, slots: slots.toSorted((a, b) => strongest(b) - strongest(a)) }];
  });
}

/** Empty if nothing reaches the goal, and one empty set if the build is there already. No set holds another. */
export function suggest(wish: Wish): Option[][] {
  const starts = startsOf(wish, slotsOf(wish)).filter(({ need }) => need <= MOST_CUT);
  const kept: Found[] = [];
  for (let size = 0; size <= wish.accepted.length && kept.length < MOST_SUGGESTIONS; size++) {
    const room = MOST_SUGGESTIONS - kept.length;
    const best = new Map<string, Found>();
    let exact = 0;
    for (const { fixed, head, need, slots } of starts) {
      if (exact >= room || fixed.length > size) continue;
      search(slots, size - fixed.length, need, (chosen, cut) => {
        const ladders = [...fixed, ...chosen];
        const types = ladders.flatMap((ladder) => ladder.types).sort();
        const spare = cut - need;
        const rival = best.get(types.join());
        if (kept.some((small) => small.types.every((type) => types.includes(type)))) return false;
        if (rival && rival.spare <= spare) return false;
        best.set(types.join(), { ladders, types, cut: head + cut, spare });
        return spare === 0 && ++exact >= room;
      });
    }
    kept.push(...[...best.values()].sort((a, b) => a.spare - b.spare).slice(0, room));
    if (size === 0 && kept.length) break;
  }
  return kept.map(({ ladders, cut }) => climb(ladders, cut));
}
