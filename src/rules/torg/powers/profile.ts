import { phrase, signed, sum, timeSpan, type Phrase, type PhraseData } from "../../core";
import { assess, type Assessment } from "../builder/legality";
import { concentrationPoints, findOption, OPTIONS } from "../builder/options";
import { DEPTHS, type Character, type Use } from "../figure";
import type { Power } from "../game";
import type { Build } from "../items";
import { depthOf, findRating, isDead, isOut, isSleep, psychicOf, usageOf } from "../stats";

/** One use of a power, with every figure worked out. */
export interface Plan extends Assessment {
  /** Less the enhancements that are switched off. */
  build: Build;
  difficulty: number;
  /** The parts of the difficulty. */
  terms: Phrase[];
  effect: number;
  /** A Selective Weakness has left no effect. */
  useless: boolean;
  strain: number;
  rounds: number;
  recharge: number;
  /** What its trace adds to Sense Trace, or null if it leaves none. */
  trace: number | null;
}

export const difficultRise = (reduction: number, usesToday: number): number => 2 * Math.min(usesToday, reduction);

/** The secret d20 of Fickle and Unreliable. */
export const gateResult = (type: string, worksOn: number, face: number) => ({
  works: face >= worksOn,
  lockoutMinutes: type === "unreliable" ? Math.max(0, worksOn - face) : 0,
});

export const resistanceOf = (target: Character, power: Pick<Power["state"], "resistedBy" | "resistSkill">) =>
  findRating(target, power.resistSkill) ?? findRating(target, power.resistedBy);

export function axiomShift(state: Character, { axiom, axiomKind }: Power["state"]): number {
  const own = state.axioms[axiomKind];
  return axiom === null || own === null ? 0 : axiom - own;
}

export function planOf(state: Character, power: Power, use: Partial<Use> = {}, traceModifier = 0): Plan {
  const { base, options: all } = power.state.build;
  const options = all.filter(({ id, switchable }) => !(switchable && use.off?.includes(id)));
  const build = { base, options };
  const psychic = psychicOf(state);
  const assessment = assess(build, psychic);
  const { figures, raw } = assessment;
  const amountOf = (type: Parameters<typeof findOption>[1]) => findOption(options, type)?.amount ?? 0;

  const required = Math.ceil(amountOf("extraConcentration")) || 1;
  const rounds = Math.max(required, use.rounds ?? 1);
  const rise = difficultRise(amountOf("difficult"), usageOf(state, power.id).today);
  const shifts = {
    // Difficult climbs from where the build left it, even if that was below zero.
    difficult: Math.max(0, raw.difficulty + rise) - figures.difficulty,
    axiom: axiomShift(state, power.state),
    concentration: concentrationPoints(required) - concentrationPoints(rounds),
    trace: traceModifier,
  };
  const terms = Object.entries(shifts).flatMap(([key, shift]) =>
    shift ? [phrase(`torg.sum.${key}`, { shift: signed(shift) })] : [],
  );

  const applied = options.filter(({ id, type }) => OPTIONS[type].selective && use.applies?.includes(id));
  const selective = sum(applied.map(({ type, amount }) => (type === "selectiveWeakness" ? -amount : amount)));
  const effect = Math.max(0, Math.round((figures.effect ?? use.effect ?? psychic.value) + selective));
  return {
    ...assessment,
    build,
    difficulty: Math.max(0, figures.difficulty + sum(Object.values(shifts))),
    terms: [phrase("torg.sum.built", { difficulty: figures.difficulty }), ...terms],
    effect,
    useless: selective < 0 && effect === 0,
    strain: figures.strain + (base.strainAddsEffect ? effect : 0) + (use.extraStrain ?? 0),
    rounds,
    recharge: amountOf("recharge"),
    trace: findOption(options, "noTrace") ? null : amountOf("weakTrace") - amountOf("strongTrace"),
  };
}

/** Why the character can't use a power now. It never tells how long Unreliable's lock-out has to run. */
export function hindranceOf(state: Character, power: Power, time: number, inEncounter: boolean): Phrase | null {
  const because = (key: string, data?: PhraseData) => phrase(`torg.hindrance.${key}`, data);
  const { options } = power.state.build;
  const { rechargedAt, lockedUntil, balkedAt } = usageOf(state, power.id);
  const needed = findOption(options, "trance")?.depth;
  const depth = depthOf(state, time);
  const { under, focus } = state;
  if (isDead(state)) return because("dead");
  if (!psychicOf(state).adds) return because("unskilled");
  if (!needed && isSleep(depth)) return because(isOut(state) ? "out" : "asleep");
  if (state.outbreaks.some(({ id }) => id === power.id)) return because("outbreak");
  if (focus) return because("concentrating", { name: focus.name });
  if (time < (lockedUntil ?? time)) return because("locked");
  if (inEncounter && time === balkedAt) return because("balked");
  if (state.running.some((each) => each.power === power.id && each.recharge)) return because("running");
  if (rechargedAt !== null && time < rechargedAt) return because("recharging", { left: timeSpan(rechargedAt - time) });
  if (!needed) return null;
  if (under && !depth) return because("dozing", { left: timeSpan(under.from - time) });
  if (!depth || DEPTHS.indexOf(depth) < DEPTHS.indexOf(needed)) {
    return because("depth", { depth: phrase(`torg.depths.${needed}`) });
  }
  return under?.tried.includes(power.id) ? because("tried") : null;
}
