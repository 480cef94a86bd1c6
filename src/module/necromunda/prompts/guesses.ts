// The paths of a guess that a dialog's ending depends on.
import type { PowerStep, Profile } from "../../../rules/necromunda/items";
import type { PowerCopy } from "../../../rules/necromunda/powers/cast";

/** For harm that armour can't stop. */
const HEALTH_PATHS = ["stats.toughness", "wounds"];
export const DEFENDER_PATHS = [...HEALTH_PATHS, "save"];
/** In close combat, both fighters strike and both are struck. */
export const MELEE_PATHS = ["stats.weaponSkill", "stats.attacks", "stats.strength", ...DEFENDER_PATHS];

const strengthPaths = ({ addsStrength }: Profile) => (addsStrength ? ["stats.strength"] : []);

/** A player who only controls the shooter for a turn must guess at these too. */
export const shooterPaths = (profile: Profile): string[] => [
  ...(profile.traits.template ? [] : ["stats.ballisticSkill"]),
  ...strengthPaths(profile),
];

function stepPaths({ kind, stat, profile }: PowerStep): string[] {
  if (kind === "test") return [`stats.${stat}`];
  if (kind === "attack" || kind === "hit") return profile.strength > 0 || profile.addsStrength ? DEFENDER_PATHS : [];
  if (kind === "wound") return ["wounds"];
  return kind === "ammo" ? ["ammo"] : [];
}

const pathsOn = ({ steps }: PowerCopy, on: PowerStep["on"]) =>
  steps.filter((step) => step.on === on).flatMap(stepPaths);

export const targetPaths = (power: PowerCopy): string[] => [
  ...new Set([...(power.target === "daemon" ? ["daemonic"] : []), ...pathsOn(power, "target")]),
];

/** For a power's effect, once it has been manifested. */
export const effectPaths = (power: PowerCopy): string[] => [
  ...new Set([
    ...power.steps.flatMap(({ kind, profile }) =>
      kind === "attack" ? shooterPaths(profile) : kind === "hit" ? strengthPaths(profile) : [],
    ),
    ...power.steps.flatMap(({ plus }) => (plus === "margin" ? ["stats.willpower"] : [])),
    ...pathsOn(power, "psyker"),
  ]),
];

/** For the roll to manifest and its Perils too. */
export const casterPaths = (power: PowerCopy): string[] => [
  ...new Set(["stats.willpower", ...effectPaths(power), ...HEALTH_PATHS]),
];
