import { asFraction, oneOf, rollOne, run, scripted, validate, whole } from "../../src/rules/core";
import { optionOf } from "../../src/rules/torg/builder/editing";
import { legalLedger } from "../../src/rules/torg/builder/legality";
import { measureOf, valueOf } from "../../src/rules/torg/charts";
import { rollDie, rollPossibility } from "../../src/rules/torg/checks/chains";
import { bonusOf, levelOf } from "../../src/rules/torg/checks/die";
import { characterShape } from "../../src/rules/torg/figure";
import { baseShape, powerShape } from "../../src/rules/torg/items";
import { chanceToReach } from "../../src/rules/torg/odds";
import { gateResult } from "../../src/rules/torg/powers/activation";
import { profileOf } from "../../src/rules/torg/powers/profile";

interface Rolled {
  possibilityRated: boolean;
  skilled: boolean;
}
interface GivenOption {
  type: string;
  pay?: Record<string, number>;
  [field: string]: unknown;
}
interface GivenBuild {
  power: { effect: number | "variable"; rangeRank: string };
  psychic: { adds: number; skillValue: number };
  options: GivenOption[];
}

const anyWhole = whole(-1e6, 1e6);
const rollerOf = ({ possibilityRated, skilled }: Rolled) => ({ rated: possibilityRated, skilled });

function optionFrom({ amount, metres, rounds, seconds, worksOn, willpower, pay, ...rest }: GivenOption) {
  const size = amount ?? metres ?? rounds ?? seconds ?? worksOn ?? willpower;
  return optionOf({ ...rest, amount: size, pay: pay ? { difficulty: 0, ...pay } : undefined });
}

function buildWith(option: GivenOption, difficulty?: number) {
  const build = { base: validate(baseShape, { difficulty }), options: [optionFrom(option)] };
  legalLedger(build, null);
  return build;
}

export const answers: Record<string, (given: never) => object> = {
  "torg.value": ({ measure }: { measure: number }) => ({ value: valueOf(measure) }),
  "torg.measure": ({ value }: { value: number }) => ({ measure: measureOf(value) }),

  "torg.roll"(given: Rolled & { possibility: boolean; dice: number[] }) {
    const dice = scripted(given.dice);
    const roller = rollerOf(given);
    const dieTotal = run(rollDie(roller), dice) + (given.possibility ? run(rollPossibility(roller), dice) : 0);
    return { dieTotal, bonus: bonusOf(dieTotal) };
  },

  "torg.success": ({ total, difficulty }: { total: number; difficulty: number }) => ({
    level: levelOf(validate(anyWhole, total) - validate(anyWhole, difficulty)),
  }),

  "torg.odds": (given: Rolled & { skillValue: number; difficulty: number }) => ({
    success: asFraction(
      chanceToReach(
        { ...rollerOf(given), value: validate(anyWhole, given.skillValue) },
        validate(anyWhole, given.difficulty),
      ),
    ),
  }),

  "torg.difficult"({ difficulty, reduction, use }: { difficulty: number; reduction: number; use: number }) {
    const state = validate(powerShape, { build: buildWith({ type: "difficult", amount: reduction }, difficulty) });
    const character = validate(characterShape, { usage: [{ id: "power", today: use - 1 }] });
    return { difficulty: profileOf(character, { id: "power", name: "", kind: "power", state }).difficulty };
  },

  "torg.gate"({ limitation, worksOn, dice }: { limitation: string; worksOn: number; dice: number[] }) {
    buildWith({ type: validate(oneOf(["fickle", "unreliable"], ""), limitation), worksOn });
    return gateResult(limitation, worksOn, run(rollOne(20), scripted(dice)));
  },

  "torg.build"({ power, psychic, options }: GivenBuild) {
    const base = validate(baseShape, {
      ...power,
      rank: power.rangeRank,
      effect: power.effect === "variable" ? null : power.effect,
    });
    const build = { base, options: options.map(optionFrom) };
    const { stats } = legalLedger(build, { adds: psychic.adds, value: psychic.skillValue });
    const { difficulty, strain, effect, duration, rank, rangeMetres, radius } = stats;
    return {
      refused: false,
      difficulty,
      strain,
      effect: effect ?? "variable",
      duration,
      rangeRank: rank,
      rangeMetres,
      radius,
    };
  },
};
