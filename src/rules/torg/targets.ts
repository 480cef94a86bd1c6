import { baseOf, checkRange, checkSight, checkTouch, mention, phrase, refuse } from "../core";
import type { Aiming, Localizable, RangeCheck, Targets } from "../core";
import { EYE_CONTACT_METRES, findOption } from "./builder/options";
import type { PowerZone, Use } from "./figure";
import type { Power, Torg, TorgFigure, TorgTable } from "./game";
import { metres } from "./lines";
import { aimOf, isAroundPsychic, isInTouch, needsEyeContact, radiusAround, reachOf } from "./powers/aim";
import { profileAt, type UseProfile } from "./powers/profile";

export const hitsMany = ({ stats }: UseProfile): boolean => stats.radius !== null || stats.aura;
export const hasCentre = (profile: UseProfile): boolean => hitsMany(profile) && !isAroundPsychic(profile.stats);
export const isSelfOnly = (profile: UseProfile): boolean => profile.stats.rank === "self" && !hitsMany(profile);
export const isShareable = ({ build }: UseProfile): boolean => !!findOption(build.options, "share");
export const canSpare = ({ build }: UseProfile): boolean => !!findOption(build.options, "improvedControl");

/** How a use lies on the map. */
export function aiming(table: TorgTable, psychic: TorgFigure, use: Use): Aiming[] {
  const power = psychic.findItem("power", use.power);
  const profile = power && profileAt(table, psychic, power, use);
  if (!profile || isSelfOnly(profile)) return [];
  const { stats } = profile;
  const { zone } = aimOf(table, psychic, power, use, profile);
  return [
    {
      target: "targets",
      range: reachOf(stats.rank, stats.rangeMetres),
      needsSight: needsEyeContact(profile) || stats.rank === "touch",
      ...(hasCentre(profile) ? { point: "at" } : { many: hitsMany(profile) }),
      ...(zone && { areas: [zone.area] }),
      ...(zone?.catches && { caught: zone.targets }),
    },
  ];
}

/** Those whom the area would catch if nobody were left out, and those who already are. */
export function sparable(table: TorgTable, psychic: TorgFigure, use: Use): TorgFigure[] {
  const caught = aiming(table, psychic, { ...use, spared: [] })[0]?.caught;
  return caught ? table.findAll([...new Set([...caught, ...use.spared])]) : [];
}

/** Whom a use may name. */
export function useTargets(table: TorgTable, psychic: TorgFigure, use: Use): Targets<Torg, Use> {
  const others = table.inPlay().filter(({ id }) => id !== psychic.id);
  return { targets: others, shared: others, spared: sparable(table, psychic, use) };
}

function rangeCheck(who: Localizable, range: number, power: Power, profile: UseProfile): RangeCheck {
  const data = { who, reach: metres(range) };
  const longest = needsEyeContact(profile) ? EYE_CONTACT_METRES : Infinity;
  // The roll's bonus may yet make the range long enough.
  const mayReach = (distance: number) =>
    power.state.bonusTo === "range" && profile.stats.rangeMetres && distance <= longest;
  return {
    range,
    tooFar: (distance) =>
      phrase(mayReach(distance) ? "torg.refusal.mayReach" : "torg.refusal.tooFar", {
        ...data,
        distance: metres(distance),
      }),
    firmness: (distance) => (mayReach(distance) ? "warning" : "rule"),
    unmeasured: phrase("torg.use.unmeasured", data),
  };
}

function checkTarget(
  table: TorgTable,
  psychic: TorgFigure,
  target: TorgFigure,
  power: Power,
  profile: UseProfile,
): void {
  const { stats } = profile;
  if (isSelfOnly(profile) && target !== psychic) return table.forbid("torg.refusal.selfOnly");
  if (isInTouch(table, psychic, target, profile)) return;
  const range = radiusAround(stats, stats.rangeMetres);
  checkRange(table, psychic, target, rangeCheck(mention(target), range, power, profile));
  if (needsEyeContact(profile)) checkSight(table, psychic, target);
  else if (stats.rank === "touch" && !hitsMany(profile)) checkTouch(table, psychic, target);
}

/** The centre must be in range, and those who are named must be in the circle. */
function checkArea(
  table: TorgTable,
  psychic: TorgFigure,
  power: Power,
  use: Use,
  profile: UseProfile,
  zone: PowerZone,
) {
  const { rank, rangeMetres } = profile.stats;
  if (use.at) {
    const check = rangeCheck(phrase("torg.area.centre"), reachOf(rank, rangeMetres), power, profile);
    checkRange(table, psychic, use.at, check);
    checkSight(table, psychic, use.at);
  }
  for (const target of table.findAll(use.targets)) {
    if (!baseOf(table, target) || [...zone.targets, ...use.spared].includes(target.id)) continue;
    table.forbid("torg.refusal.outside", { who: mention(target), radius: metres(zone.radius) });
  }
}

/** Refuses targets that the power can't have. */
export function checkTargets(table: TorgTable, psychic: TorgFigure, power: Power, use: Use, profile: UseProfile): void {
  if (use.targets.length > 1 && !hitsMany(profile)) table.forbid("torg.refusal.oneTarget");
  if (use.shared && !isShareable(profile)) table.forbid("torg.refusal.notShared");
  if (use.shared && !table.find(use.shared)) refuse("refusal.noFigure");
  if (use.at && !hasCentre(profile)) refuse("torg.refusal.noCentre");
  if (use.spared.length && !canSpare(profile) && !table.sender.isGM) table.forbid("torg.refusal.notSpared");
  for (const id of use.targets) checkTarget(table, psychic, table.figure(id), power, profile);
  const { zone } = aimOf(table, psychic, power, use, profile);
  if (zone && !zone.carried) checkArea(table, psychic, power, use, profile, zone);
}
