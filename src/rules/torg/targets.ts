import { checkRange, mention, phrase, refuse, type Targets } from "../core";
import { EYE_CONTACT_METRES, findOption } from "./builder/options";
import type { Use } from "./figure";
import type { Power, Torg, TorgFigure, TorgTable } from "./game";
import { metres } from "./lines";
import type { UseProfile } from "./powers/profile";

/** Tokens that stand side by side are this far apart at most. */
const TOUCH_METRES = 2;

export const hitsMany = ({ stats }: UseProfile): boolean => stats.radius !== null || stats.aura;
export const isSelfOnly = (profile: UseProfile): boolean => profile.stats.rank === "self" && !hitsMany(profile);
export const isShareable = ({ build }: UseProfile): boolean => !!findOption(build.options, "share");

/** Whom a use may name. */
export function useTargets(table: TorgTable, psychic: TorgFigure): Targets<Torg, Use> {
  const others = table.inPlay().filter(({ id }) => id !== psychic.id);
  return { targets: others, shared: others };
}

/** How far away a target may stand: an area may be centred at the very end of the range. */
const reachOf = ({ stats }: UseProfile): number =>
  (stats.rank === "touch" ? TOUCH_METRES : (stats.rangeMetres ?? 0)) + (stats.radiusMetres ?? 0);

function checkTarget(
  table: TorgTable,
  psychic: TorgFigure,
  target: TorgFigure,
  power: Power,
  profile: UseProfile,
): void {
  if (isSelfOnly(profile) && target !== psychic) return table.forbid("torg.refusal.selfOnly");
  const range = reachOf(profile);
  const data = { who: mention(target), reach: metres(range) };
  const longest = findOption(profile.build.options, "eyeContact") ? EYE_CONTACT_METRES : Infinity;
  // The roll's bonus may yet make the range long enough.
  const mayReach = (distance: number) =>
    power.state.bonusTo === "range" && profile.stats.rangeMetres && distance <= longest;
  checkRange(table, psychic, target, {
    range,
    tooFar: (distance) =>
      phrase(mayReach(distance) ? "torg.refusal.mayReach" : "torg.refusal.tooFar", {
        ...data,
        distance: metres(distance),
      }),
    firmness: (distance) => (mayReach(distance) ? "warning" : "rule"),
    unmeasured: phrase("torg.use.unmeasured", data),
  });
}

/** Refuses targets that the power can't have. */
export function checkTargets(table: TorgTable, psychic: TorgFigure, power: Power, use: Use, profile: UseProfile): void {
  if (use.targets.length > 1 && !hitsMany(profile)) table.forbid("torg.refusal.oneTarget");
  if (use.shared && !isShareable(profile)) table.forbid("torg.refusal.notShared");
  if (use.shared && !table.find(use.shared)) refuse("refusal.noFigure");
  for (const id of use.targets) checkTarget(table, psychic, table.figure(id), power, profile);
}
