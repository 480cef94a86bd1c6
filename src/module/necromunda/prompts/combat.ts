import type { NecromundaRules } from "../../../rules/necromunda";
import { chargeOdds } from "../../../rules/necromunda/combat/charge-odds";
import { reachedIn, shotOutline } from "../../../rules/necromunda/combat/outlines";
import { reachOf } from "../../../rules/necromunda/combat/reach";
import {
  emptyWeapons,
  meleeWeapons,
  rangedWeapons,
  weaponName,
  type Weapon,
} from "../../../rules/necromunda/combat/weapons";
import { areEngaged } from "../../../rules/necromunda/fighters/engagement";
import { idsOf } from "../../../rules/necromunda/fighters/ids";
import type { Fighter } from "../../../rules/necromunda/game";
import type { Profile } from "../../../rules/necromunda/items";
import { phraseOf } from "../../../rules/necromunda/lines";
import { isEngaged } from "../../../rules/necromunda/stats";
import { enemiesOf, isIndiscriminate, shotTargets, takesPoint } from "../../../rules/necromunda/targets";
import { localize } from "../../i18n";
import type { ActionPrompt, PromptView } from "../../windows";
import { profileTags } from "../tags";
import { DEFENDER_PATHS, MELEE_PATHS, shooterPaths } from "./guesses";
import { adjustCover, onlyOneSeen, shotFields, targetFields, withinFlame } from "./shot";
import { actorOf, optionFor } from "./view";

type WeaponView = PromptView<NecromundaRules, { weapon: string }>;

/** What a dialog needs in order to pick among a fighter's ranged or close combat weapons. */
function weaponPicker(weaponsOf: (who: Fighter) => Weapon[]) {
  const weapons = ({ figure }: WeaponView) => (figure ? weaponsOf(figure) : []);
  const chosen = (view: WeaponView) => weapons(view).find(({ id }) => id === view.input.weapon)?.profile;
  return {
    chosen,
    initial: (view: WeaponView) => ({ weapon: weapons(view)[0]?.id ?? "" }),
    context(view: WeaponView) {
      const profile = chosen(view);
      const options = weapons(view).map((weapon) => ({ value: weapon.id, label: localize(weaponName(weapon)) }));
      return { weapons: options, tags: profile && profileTags(profile) };
    },
  };
}

const ranged = weaponPicker(rangedWeapons);
const melee = weaponPicker(meleeWeapons);

function areaKind({ traits, long, blast }: Profile) {
  if (traits.template) return "template";
  if (traits.reckless) return long ? "radius" : null;
  return blast ? "marker" : null;
}

export const shoot: ActionPrompt<NecromundaRules, "shoot"> = {
  template: "necromunda/attack",
  initial: ranged.initial,
  adjust(view, path) {
    const { table, figure, input } = view;
    const profile = ranged.chosen(view);
    const takesSeveral = profile && ((profile.rapidFire && !profile.blast) || isIndiscriminate(profile));
    if (!takesSeveral) input.targets = input.targets.slice(-1);
    if (!figure) return;
    if (!profile || !takesPoint(profile)) input.at = null;
    adjustCover(view, figure);
    if (!path && !input.at && input.targets.length === 0) input.targets = onlyOneSeen(view, enemiesOf(table, figure));
  },
  shortlist: (view, _, targets) =>
    ranged.chosen(view)?.traits.template ? withinFlame(view, actorOf(view), targets) : [...targets],
  context(view) {
    const [who, profile] = [actorOf(view), ranged.chosen(view)];
    const listed = shotTargets(view.table, who, profile).length;
    const targets = targetFields(view, who, profile ? areaKind(profile) : null, listed);
    return { ...ranged.context(view), targets, shot: profile && shotFields(view, who, profile) };
  },
  guess: {
    about(view) {
      const [known, profile, { id }] = [view.known(), ranged.chosen(view), actorOf(view)];
      const outline = profile ? shotOutline(known, known.figure(id), profile, view.input) : null;
      return [id, ...idsOf(reachedIn(known, outline, view.input))];
    },
    paths(view, figure) {
      const profile = ranged.chosen(view);
      if (!profile) return [];
      return figure === actorOf(view).id ? shooterPaths(profile) : DEFENDER_PATHS;
    },
  },
};

export const fight: ActionPrompt<NecromundaRules, "fight"> = {
  template: "necromunda/attack",
  initial(view) {
    const target = view.figure && isEngaged(view.figure.state) && view.figure.state.foes[0];
    return { ...melee.initial(view), ...(target && { target }) };
  },
  context(view) {
    const who = actorOf(view);
    const [profile, target] = [melee.chosen(view), view.table.find(view.input.target)];
    const isUnmeasured = target && !areEngaged(who, target) && view.table.distance(who, target) === null;
    return { ...melee.context(view), melee: true, reach: isUnmeasured && profile && reachOf(profile) > 0 };
  },
  guess: { paths: MELEE_PATHS, about: (view) => [actorOf(view).id, view.input.target] },
};

export const charge: ActionPrompt<NecromundaRules, "charge"> = {
  guess: {
    about: (view) => [actorOf(view).id, view.input.target],
    paths: (view, figure) => (figure === actorOf(view).id ? ["stats.movement", ...MELEE_PATHS] : MELEE_PATHS),
  },
  odds(view) {
    const bars = chargeOdds(actorOf(view)).map(({ inches, chance }) => ({
      label: phraseOf("tag.range", { range: inches }),
      chance,
    }));
    return { charts: [{ label: phraseOf("odds.reach"), bars }] };
  },
};

export const reload: ActionPrompt<NecromundaRules, "reload"> = {
  template: "necromunda/reload",
  initial: ({ figure }) => ({ weapon: (figure && emptyWeapons(figure)[0]?.id) ?? "" }),
  context: (view) => ({ weapons: emptyWeapons(actorOf(view)).map(optionFor) }),
};
