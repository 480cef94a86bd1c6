import { checkSight, group, itemId, refuse, type Aiming, type Point } from "../../core";
import { endTurnIfOver } from "../activation/end";
import { catchIn } from "../combat/area";
import { outlineAiming, shotOutline } from "../combat/outlines";
import { fire, shotChoices, type ShotChoices } from "../combat/shooting";
import { checkFlame, checkLineOfFire } from "../combat/sight";
import { isOutOfAmmo, rangedWeapons, type Weapon } from "../combat/weapons";
import { idsOf } from "../fighters/ids";
import { action, type Fighter, type NecromundaTable } from "../game";
import { forbid, phraseOf } from "../lines";
import { isIndiscriminate, isPlaced, requireRange, shotTargets, takesPoint } from "../targets";
import { checkTarget, withEach } from "./attacks";
import { payFor } from "./ordinary";

/** How far from the first target the other hits of Rapid Fire may go. */
const RAPID_FIRE_SPREAD = 3;

const findGun = (who: Fighter, weapon: string) => rangedWeapons(who).find(({ id }) => id === weapon);

function checkTargets(table: NecromundaTable, who: Fighter, gun: Weapon, { targets, cover }: ShotChoices): string[] {
  const { long, rapidFire, blast } = gun.profile;
  const named = (targets.length ? [...new Set(targets)] : [""]).map((id) => checkTarget(table, who, id, "shoot"));
  const [first = who, ...others] = named;
  if (others.length && (blast || !rapidFire)) refuse("necromunda.no.tooManyTargets", { power: gun.name, count: 1 });
  requireRange(table, who, first, long);
  for (const other of others) requireRange(table, first, other, RAPID_FIRE_SPREAD);
  for (const target of named) checkLineOfFire(table, who, target, cover);
  return idsOf(named);
}

function checkPoint(table: NecromundaTable, who: Fighter, { profile }: Weapon, at: Point): void {
  requireRange(table, who, at, profile.long);
  checkSight(table, who, at);
}

function shotAiming(table: NecromundaTable, who: Fighter, { profile }: Weapon, input: ShotChoices): Aiming {
  return {
    range: (!profile.traits.template && profile.long) || null,
    needsSight: true,
    ...(takesPoint(profile) ? { point: "at" } : profile.traits.reckless && { target: "" }),
    ...outlineAiming(table, shotOutline(table, who, profile, input)),
  };
}

export const shoot = action(
  group({ weapon: itemId("weapon"), ...shotChoices }),
  (table, who, input) => {
    const gun = findGun(who, input.weapon) ?? refuse("necromunda.no.gun");
    const { name, profile } = gun;
    if (isOutOfAmmo(who, input.weapon)) forbid(table, "ammo", who, { weapon: name });
    payFor(table, who, "shoot");
    table.title = phraseOf("title.shoot", { weapon: name });
    const at = takesPoint(profile) && isPlaced(table, who) ? input.at : null;
    const shot = { ...input, at, who: who.id, name, profile };
    const end = endTurnIfOver({ who: who.id });
    const outline = isIndiscriminate(profile) && shotOutline(table, who, profile, shot);
    if (outline) {
      for (const id of input.targets) checkTarget(table, who, id, "shoot");
      if (profile.traits.template) checkFlame(table, who, outline, shot);
      return [...catchIn(table, who, outline, shot, fire({ ...shot, at: null })), end];
    }
    if (at) checkPoint(table, who, gun, at);
    return [fire({ ...shot, targets: at ? [] : checkTargets(table, who, gun, input) }), end];
  },
  {
    variants: (_, who) => withEach(rangedWeapons(who)),
    targets: (table, who, { weapon }) => ({ targets: shotTargets(table, who, findGun(who, weapon)?.profile) }),
    aiming(table, who, input) {
      const gun = findGun(who, input.weapon);
      return gun ? [shotAiming(table, who, gun, input)] : [];
    },
  },
);
