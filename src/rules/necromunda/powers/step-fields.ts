// Which of a step's fields count. Its sheet shows these, and play reads no others.
import { initialOf, setAt, valueAt } from "../../core";
import { powerStep, TRAITS, type PowerStep } from "../items";

const inProfile = (fields: readonly string[], traits: readonly (typeof TRAITS)[number][]) =>
  [...fields, ...traits.map((trait) => `traits.${trait}`)].map((field) => `profile.${field}`);

const AMOUNT = ["amount", "die", "plus"];
const FORCE = ["strength", "addsStrength", "ap", "damage"];
const ACCURACY = ["shortAccuracy", "longAccuracy"];
const HARMFUL_TRAITS = ["blaze", "melta", "pulverise"] as const;

const HIT = inProfile(FORCE, HARMFUL_TRAITS);
/** The power's own range is the long one. */
const SHOT = inProfile(
  ["short", ...ACCURACY, ...FORCE, "rapidFire", "blast"],
  [...HARMFUL_TRAITS, "template", "reckless", "shock", "unstable"],
);

const TOKEN_FIELDS: Record<PowerStep["token"], readonly string[]> = {
  reroll: AMOUNT,
  ward: AMOUNT,
  machinery: AMOUNT,
  unarmed: inProfile(["strength", "ap", "damage"], [...HARMFUL_TRAITS, "shock"]),
  weapon: ["text", ...inProfile(["short", "long", ...ACCURACY, ...FORCE, "rapidFire", "blast"], TRAITS)],
  aloft: [],
  pet: [],
};

function ownFieldsOf({ kind, collision, zone, token }: PowerStep): readonly string[] {
  switch (kind) {
    case "note":
      return ["text", ...AMOUNT];
    case "test":
      return ["stat", "amount", "opposed"];
    case "attack":
      return SHOT;
    case "hit":
      return [...AMOUNT, ...HIT];
    case "wound":
    case "heal":
      return AMOUNT;
    case "status":
      return ["status"];
    case "modifier":
      return ["stat", "orStat", ...AMOUNT];
    case "actions":
      return [...AMOUNT, "pinAfter"];
    case "move":
      return [...AMOUNT, "collision", "ledge", ...(collision === "profile" ? HIT : [])];
    case "zone":
      return ["zone", "amount", "plus", ...(zone === "sanctuary" ? HIT : [])];
    case "token":
      return ["token", ...TOKEN_FIELDS[token]];
    case "ammo":
      return [];
  }
}

/** As paths within the step. */
export const fieldsOf = (step: PowerStep): string[] => [
  "kind",
  ...(step.kind === "zone" ? [] : ["when", "on"]),
  ...ownFieldsOf(step),
];

/** A step without what is left in it from another kind. The item keeps that, in case the kind is changed back. */
export function asShown(step: PowerStep): PowerStep {
  const shown = initialOf(powerStep);
  for (const path of fieldsOf(step)) setAt(shown, path, valueAt(step, path));
  return shown;
}

/** Whether a step does anything with this amount. */
export function worksWith({ kind, token }: PowerStep, amount: number): boolean {
  switch (kind === "token" ? token : kind) {
    case "ward":
      return amount > 0 && amount <= 6;
    case "modifier":
    case "machinery":
      return amount !== 0;
    case "wound":
    case "heal":
    case "actions":
    case "move":
    case "zone":
    case "reroll":
      return amount > 0;
    default:
      return true;
  }
}

/** A test or an attack, which decides whether the power lands. */
export const isRolledFor = ({ kind }: PowerStep): boolean => kind === "test" || kind === "attack";
