import type { NecromundaRules } from "../../../rules/necromunda";
import { chargeOdds } from "../../../rules/necromunda/combat/charge-odds";
import { reachOf } from "../../../rules/necromunda/combat/reach";
import { meleeWeapons, weaponName } from "../../../rules/necromunda/combat/weapons";
import { areEngaged } from "../../../rules/necromunda/fighters/engagement";
import { phraseOf } from "../../../rules/necromunda/lines";
import { isEngaged } from "../../../rules/necromunda/stats";
import { localize } from "../../i18n";
import type { ActionPrompt, PromptView } from "../../windows";
import { profileTags } from "../tags";
import { MELEE_PATHS } from "./guesses";
import { actorOf } from "./view";

type WeaponView = PromptView<NecromundaRules, { weapon: string }>;

const weaponsIn = ({ figure }: WeaponView) => (figure ? meleeWeapons(figure) : []);
const chosenProfile = (view: WeaponView) => weaponsIn(view).find(({ id }) => id === view.input.weapon)?.profile;

export const fight: ActionPrompt<NecromundaRules, "fight"> = {
  template: "necromunda/attack",
  initial(view) {
    const target = view.figure && isEngaged(view.figure.state) && view.figure.state.foes[0];
    return { weapon: weaponsIn(view)[0]?.id ?? "", ...(target && { target }) };
  },
  context(view) {
    const who = actorOf(view);
    const [profile, target] = [chosenProfile(view), view.table.find(view.input.target)];
    const isUnmeasured = target && !areEngaged(who, target) && view.table.distance(who, target) === null;
    const weapons = weaponsIn(view).map((weapon) => ({ value: weapon.id, label: localize(weaponName(weapon)) }));
    return { weapons, tags: profile && profileTags(profile), reach: isUnmeasured && profile && reachOf(profile) > 0 };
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
