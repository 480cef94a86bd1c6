// The dialogs for Shoot and Reload.
import type { ActionInput } from "../../../rules/core";
import type { NecromundaRules } from "../../../rules/necromunda";
import { findGun, profilesToFire, secondPistols, unplacedBystanders } from "../../../rules/necromunda/actions/shoot";
import { hasAimed } from "../../../rules/necromunda/combat/aiming";
import { reloadable } from "../../../rules/necromunda/combat/ammo";
import { reachedIn, shotOutline } from "../../../rules/necromunda/combat/outlines";
import { bystanders } from "../../../rules/necromunda/combat/strays";
import { canFire, findProfile, loadedGuns, rangedWeapons, type Weapon } from "../../../rules/necromunda/combat/weapons";
import { findAll, idsOf } from "../../../rules/necromunda/fighters/ids";
import type { Fighter } from "../../../rules/necromunda/game";
import type { Profile } from "../../../rules/necromunda/items";
import { phraseOf } from "../../../rules/necromunda/lines";
import { enemiesOf, isIndiscriminate, isPlaced, shotTargets, takesPoint } from "../../../rules/necromunda/targets";
import { t } from "../../i18n";
import type { ActionPrompt, FieldOption, PromptView } from "../../windows";
import { ammoTags, profileTags } from "../tags";
import { DEFENDER_PATHS, shooterPaths } from "./guesses";
import { adjustCover, onlyOneSeen, shotFields, targetFields, withinFlame } from "./shot";
import { actorOf, optionFor } from "./view";

type ShootView = PromptView<NecromundaRules, ActionInput<NecromundaRules, "shoot">>;

const chosenGun = ({ figure, input }: ShootView) => figure && findGun(figure, input);

const weaponOptions = (guns: readonly Weapon[]): FieldOption[] =>
  guns.filter((gun, at) => guns.findIndex(({ id }) => id === gun.id) === at).map(optionFor);

/** False where there is no choice to make. */
function profileOptions(guns: readonly Weapon[], weapon: string): FieldOption[] | false {
  const options = guns
    .filter(({ id }) => id === weapon)
    .map(({ profileId = "", profileName }, at) => ({
      value: profileId,
      label: profileName || t("necromunda.weaponSheet.profile", { number: at + 1 }),
    }));
  return options.length > 1 && options;
}

/** The id of the profile that is `wanted`, or else of the weapon's first among these. */
function profileAmong(guns: readonly Weapon[], weapon: string, wanted: string): string | undefined {
  const profiles = guns.filter(({ id }) => id === weapon);
  return (findProfile(profiles, wanted) ?? profiles[0])?.profileId;
}

function areaKind({ traits, long, blast }: Profile) {
  if (traits.template) return "template";
  if (traits.reckless) return long ? "radius" : null;
  return blast ? "marker" : null;
}

/** A weapon that has just been picked starts at a profile that can fire. */
function adjustGuns({ input }: ShootView, who: Fighter, path: string): void {
  if (path === "weapon") input.profile = "";
  const isLeftToUs = path === "weapon" || (!path && !input.profile);
  const guns = isLeftToUs ? loadedGuns(who) : profilesToFire(who, input.weapon);
  input.profile = profileAmong(guns, input.weapon, input.profile) ?? "";
  const gun = findGun(who, input);
  const seconds = gun ? secondPistols(who, gun) : [];
  if (!seconds.some(({ id }) => id === input.second)) input.second = "";
  input.secondProfile = profileAmong(seconds, input.second, input.secondProfile) ?? "";
  input.plant &&= !!gun?.profile.traits.demolition;
  input.cornered &&= !!gun?.profile.traits.knockback;
  if (!path && who.state.status === "pinned") input.blind = true;
}

function gunFields(view: ShootView, who: Fighter, gun: Weapon) {
  const { table, input } = view;
  const seconds = secondPistols(who, gun);
  const none = { value: "", label: t("form.none") };
  const aim = !input.blind && hasAimed(table, who) ? [phraseOf("tag.aimed")] : [];
  return {
    profiles: profileOptions(profilesToFire(who, gun.id), gun.id),
    seconds: seconds.length > 0 && [none, ...weaponOptions(seconds)],
    secondProfiles: profileOptions(seconds, input.second),
    tags: [...profileTags(gun.profile), ...aim],
    ammo: { tags: ammoTags(who, gun), isEmpty: !canFire(who, gun) },
    blind: input.blind || who.state.status === "pinned",
    demolition: gun.profile.traits.demolition,
  };
}

/** What the map would answer, if it could. */
function unmappedFields(view: ShootView, who: Fighter, { traits, blast }: Profile) {
  const { table, input } = view;
  const known = view.known();
  const isMapped = [who, ...findAll(table, input.targets)].every((each) => isPlaced(table, each));
  return {
    cornered: traits.knockback && !isMapped,
    isListed: input.listsInLine,
    inLine: !blast && !traits.template && unplacedBystanders(known, known.figure(who.id), input).length > 0,
  };
}

export const shoot: ActionPrompt<NecromundaRules, "shoot"> = {
  template: "necromunda/shoot",
  initial: ({ figure }) => ({
    weapon: (figure && (loadedGuns(figure)[0] ?? rangedWeapons(figure)[0])?.id) ?? "",
    inLine: [],
  }),
  adjust(view, path) {
    const { table, figure, input } = view;
    if (!figure) return;
    adjustGuns(view, figure, path);
    const profile = chosenGun(view)?.profile;
    const spreads = profile?.rapidFire && !profile.blast && !input.second;
    if (!spreads && !(profile && isIndiscriminate(profile))) input.targets = input.targets.slice(-1);
    if (!profile || !takesPoint(profile)) input.at = null;
    if (path === "listsInLine") input.inLine = [];
    input.listsInLine ||= input.inLine.length > 0;
    adjustCover(view, figure);
    if (!path && !input.at && input.targets.length === 0) input.targets = onlyOneSeen(view, enemiesOf(table, figure));
  },
  shortlist: (view, _, targets) =>
    chosenGun(view)?.profile.traits.template ? withinFlame(view, actorOf(view), targets) : [...targets],
  uncompared: ["inLine"],
  context(view) {
    const [who, gun] = [actorOf(view), chosenGun(view)];
    const weapons = weaponOptions(rangedWeapons(who));
    if (!gun || view.input.plant) return { weapons, gun: gun && gunFields(view, who, gun) };
    const { profile } = gun;
    return {
      weapons,
      gun: gunFields(view, who, gun),
      targets: targetFields(view, who, areaKind(profile), shotTargets(view.table, who, profile).length),
      shot: shotFields(view, who, profile),
      unmapped: unmappedFields(view, who, profile),
    };
  },
  guess: {
    about(view) {
      const [known, profile, { input }] = [view.known(), chosenGun(view)?.profile, view];
      const who = known.figure(actorOf(view).id);
      if (!profile || input.plant) return [who.id];
      const reached = reachedIn(known, shotOutline(known, who, profile, input), input);
      const [target] = findAll(known, input.targets);
      const atRisk = target ? bystanders(known, who, target, { profile, inLine: input.inLine }) : [];
      return idsOf([...new Set([who, ...reached, ...atRisk])]);
    },
    paths(view, figure) {
      const profile = chosenGun(view)?.profile;
      if (!profile) return [];
      if (figure === actorOf(view).id) return shooterPaths(profile);
      return profile.traits.knockback ? ["stats.strength", ...DEFENDER_PATHS] : DEFENDER_PATHS;
    },
  },
};

export const reload: ActionPrompt<NecromundaRules, "reload"> = {
  template: "necromunda/reload",
  initial: ({ figure }) => ({ weapon: (figure && reloadable(figure)[0]?.id) ?? "" }),
  adjust({ figure, input }) {
    input.profile = (figure && profileAmong(reloadable(figure), input.weapon, input.profile)) ?? "";
  },
  context(view) {
    const guns = reloadable(actorOf(view));
    return { weapons: weaponOptions(guns), profiles: profileOptions(guns, view.input.weapon) };
  },
};
