import type { Aiming, Point, Task, Value } from "../../core";
import { checkSight, figureId, flag, group, itemId, list, mention, refuse, sum, text } from "../../core";
import { spendAction, type Cost } from "../activation/cost";
import { endTurnIfOver } from "../activation/end";
import { hasAimed } from "../combat/aiming";
import { checksAfterFiring } from "../combat/ammo";
import { catchIn } from "../combat/area";
import { outlineAiming, pulledBack, shotOutline } from "../combat/outlines";
import { fire } from "../combat/shooting";
import { hitModifiers, shotChoices, type Shot, type ShotChoices } from "../combat/shot";
import { checkFlame, checkLineOfFire } from "../combat/sight";
import type { Weapon } from "../combat/weapons";
import {
  ammoOf,
  canFire,
  findProfile,
  forceOf,
  gunInput,
  gunName,
  loadedGuns,
  rangedProfiles,
  rangedWeapons,
} from "../combat/weapons";
import { findAll, idsOf } from "../fighters/ids";
import { othersThan } from "../fighters/sides";
import { action, type Fighter, type NecromundaTable } from "../game";
import { forbid, phraseOf, say } from "../lines";
import { byName, isIndiscriminate, isPlaced, requireRange, shotTargets, takesPoint } from "../targets";
import { checkTarget } from "./attacks";
import { actionName, COSTS, payFor } from "./ordinary";

/** How far from the first target the other hits of Rapid Fire may go. */
const RAPID_FIRE_SPREAD = 3;

const shootInput = group({
  weapon: itemId("weapon"),
  /** The id or the name of one of its profiles. With none, the first. */
  profile: text(),
  /** A second Sidearm, which may be another of the same item's quantity, and its profile. */
  second: itemId("weapon"),
  secondProfile: text(),
  blind: flag(),
  /** A Demolition grenade is set against scenery, and not thrown. */
  plant: flag(),
  ...shotChoices,
  /** These two count only where the map can't tell. */
  inLine: list(figureId()),
  cornered: flag(),
  /** A dialog lists those who could be `inLine`. */
  listsInLine: flag(),
});
type ShootInput = Value<typeof shootInput>;

export const profilesToFire = (who: Fighter, weapon: string): Weapon[] =>
  rangedWeapons(who).flatMap((each) => (each.id === weapon ? rangedProfiles(who, each) : []));

export const findGun = (who: Fighter, { weapon, profile }: Pick<ShootInput, "weapon" | "profile">) =>
  findProfile(profilesToFire(who, weapon), profile);

/** The input that fires a profile as the fighter is now, once a target is added. */
export const shotInput = (who: Fighter, gun: Weapon) => ({
  ...gunInput(gun),
  ...(who.state.status === "pinned" && { blind: true }),
});

const isPistol = ({ profile }: Weapon) => profile.traits.sidearm && !takesPoint(profile) && !isIndiscriminate(profile);

const canPair = (who: Fighter, gun: Weapon, other: Weapon): boolean =>
  isPistol(gun) && isPistol(other) && (other.id !== gun.id || !!ammoOf(who, gun)?.spares);

/** The pistols that could be fired along with this one. */
export const secondPistols = (who: Fighter, gun: Weapon): Weapon[] =>
  loadedGuns(who).filter((other) => canPair(who, gun, other));

function checkGun(table: NecromundaTable, who: Fighter, weapon: string, profile: string): Weapon {
  const [first = refuse("necromunda.no.gun")] = profilesToFire(who, weapon);
  const data = { weapon: first.name };
  const gun = findGun(who, { weapon, profile }) ?? refuse("necromunda.no.profile", data);
  if (ammoOf(who, gun)?.usedUp) forbid(table, "usedUp", who, data);
  else if (!canFire(who, gun)) forbid(table, whyEmpty(gun), who, data);
  return gun;
}

const whyEmpty = ({ profile: { traits } }: Weapon) => (traits.grenade ? "grenade" : traits.scarce ? "scarce" : "ammo");

/** Unwieldy makes it a Double action, which still counts as the activation's Shoot. */
function payForShot(table: NecromundaTable, who: Fighter, gun: Weapon, blind: boolean): void {
  const id = blind ? "blindFire" : "shoot";
  const cost: Cost = gun.profile.traits.unwieldy ? { ...COSTS[id], type: "double" } : COSTS[id];
  spendAction(table, who, { id, name: actionName(id) }, cost);
}

function checkTargets(table: NecromundaTable, who: Fighter, guns: Weapon[], { targets, cover }: ShotChoices): string[] {
  const named = (targets.length ? [...new Set(targets)] : [""]).map((id) => checkTarget(table, who, id, "shoot"));
  const [first = who, ...others] = named;
  if (others.length && guns.length > 1) refuse("necromunda.no.pistolTargets");
  for (const { name, profile } of guns) {
    const isSpread = profile.rapidFire && !profile.blast;
    if (others.length && !isSpread) refuse("necromunda.no.tooManyTargets", { power: name, count: 1 });
    requireRange(table, who, first, profile.long);
  }
  for (const other of others) requireRange(table, first, other, RAPID_FIRE_SPREAD);
  for (const target of named) checkLineOfFire(table, who, target, cover);
  return idsOf(named);
}

/** Rapid Fire's other hits are for those who are no harder to hit than the first target. */
function checkSpread(table: NecromundaTable, who: Fighter, shot: Shot): void {
  const [first, ...others] = findAll(table, shot.targets);
  const bonusAt = (target: Fighter) => sum(hitModifiers(table, who, target, shot).map(([, value]) => value));
  const harder = first && others.find((other) => bonusAt(other) < bonusAt(first));
  if (harder) table.remind("necromunda.no.harderToHit", { who: mention(harder), first: mention(first) });
}

/** The point that a template or a Blast is aimed at, if it isn't at a fighter. */
function pointAimedAt(table: NecromundaTable, who: Fighter, { profile }: Weapon, input: ShotChoices): Point | null {
  if (!takesPoint(profile) || !isPlaced(table, who)) return null;
  const nearer = pulledBack(table, who, profile, input);
  if (nearer) say(table, "pulledBack", who, { inches: profile.long }, "warn");
  return nearer ?? input.at;
}

function shotAiming(table: NecromundaTable, who: Fighter, { profile }: Weapon, input: ShotChoices): Aiming {
  return {
    range: (!profile.traits.template && profile.long) || null,
    needsSight: true,
    ...(takesPoint(profile) ? { point: "at" } : profile.traits.reckless && { target: "" }),
    ...outlineAiming(table, shotOutline(table, who, profile, input)),
  };
}

/** Scenery has no sheet, so the card gives the hit's figures. */
function plantCharge(table: NecromundaTable, who: Fighter, gun: Weapon): Task[] {
  if (!gun.profile.traits.demolition) refuse("necromunda.no.demolition", { weapon: gun.name });
  payFor(table, who, "fight");
  table.title = phraseOf("title.plant", { weapon: gunName(gun) });
  const { strength, ap, damage } = forceOf(who, gun.profile);
  say(table, "plants", who, { weapon: gun.name, strength, ap: ap || "–", damage });
  return checksAfterFiring(who, gunOf(gun), 1);
}

const gunOf = ({ id, name, profile, profileId = "" }: Weapon) => ({ weapon: id, name, profile, profileId });

function shootWith(table: NecromundaTable, who: Fighter, gun: Weapon, input: ShootInput): Task[] {
  const { profile } = gun;
  const other = input.second ? checkGun(table, who, input.second, input.secondProfile) : null;
  if (other && !canPair(who, gun, other)) refuse("necromunda.no.twoPistols");
  const aimed = !input.blind && hasAimed(table, who);
  payForShot(table, who, gun, input.blind);
  const weapon = other ? phraseOf("bothWeapons", { first: gunName(gun), second: gunName(other) }) : gunName(gun);
  table.title = phraseOf(input.blind ? "title.blindFire" : "title.shoot", { weapon });
  const at = pointAimedAt(table, who, gun, input);
  const shot = { ...input, ...gunOf(gun), at, aimed, who: who.id };
  const outline = isIndiscriminate(profile) && shotOutline(table, who, profile, shot);
  if (outline) {
    for (const id of input.targets) checkTarget(table, who, id, "shoot");
    if (profile.traits.template) checkFlame(table, who, outline, shot);
    return catchIn(table, who, outline, shot, fire({ ...shot, at: null }));
  }
  if (at) checkSight(table, who, at);
  const targets = at ? [] : checkTargets(table, who, other ? [gun, other] : [gun], input);
  checkSpread(table, who, { ...shot, targets });
  return [fire({ ...shot, targets, ...(other && { twoGuns: true, other: gunOf(other) }) })];
}

/** Those whom the map can't place against the line of fire. */
export function unplacedBystanders(table: NecromundaTable, who: Fighter, { targets }: ShootInput): Fighter[] {
  if (targets.length === 0) return [];
  const isMapped = [who.id, ...targets.slice(0, 1)].every((id) => isPlaced(table, { id }));
  const isListed = (other: Fighter) => other.id !== targets[0] && !(isMapped && isPlaced(table, other));
  return byName(othersThan(table, who).filter(isListed));
}

export const shoot = action(
  shootInput,
  (table, who, input) => {
    const gun = checkGun(table, who, input.weapon, input.profile);
    const tasks = input.plant ? plantCharge(table, who, gun) : shootWith(table, who, gun, input);
    return [...tasks, endTurnIfOver({ who: who.id })];
  },
  {
    variants: (_, who) =>
      rangedWeapons(who).flatMap((weapon) => rangedProfiles(who, weapon).map((gun) => shotInput(who, gun))),
    targets: (table, who, input) => ({
      targets: input.plant ? [] : shotTargets(table, who, findGun(who, input)?.profile),
      inLine: input.listsInLine ? unplacedBystanders(table, who, input) : [],
    }),
    aiming(table, who, input) {
      const gun = findGun(who, input);
      return gun && !input.plant ? [shotAiming(table, who, gun, input)] : [];
    },
  },
);
