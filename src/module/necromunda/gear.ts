// A fighter's weapons and armour, as the sheet and the token bar list them.
import type { NecromundaRules } from "../../rules/necromunda";
import { shotInput } from "../../rules/necromunda/actions/shoot";
import { isSidearm } from "../../rules/necromunda/combat/close-weapons";
import { profilesOf, weaponName, weaponsOf, type Weapon } from "../../rules/necromunda/combat/weapons";
import { isEngaged } from "../../rules/necromunda/stats";
import { gearView, type SheetView } from "../windows";
import { ammoTags, armourTags, profileTags } from "./tags";

type View = SheetView<NecromundaRules>;

function profileRow(view: View, weapon: Weapon) {
  const { id, profile, profileName } = weapon;
  const call =
    profile.traits.melee || (isSidearm(weapon) && isEngaged(view.figure.state))
      ? ({ action: "fight", input: { weapon: id } } as const)
      : ({ action: "shoot", input: shotInput(view.figure, weapon) } as const);
  return {
    weapon,
    call,
    profileName,
    button: view.button(call.action, call.input),
    tags: profileTags(profile),
    warnings: ammoTags(view.figure, weapon),
  };
}

export function weaponRows(view: View) {
  const { figure } = view;
  const usable = weaponsOf(figure);
  const carried = figure
    .items("weapon")
    .map((item) => ({ ...gearView(item), profile: item.state.profile, item: true }));
  const others = usable.filter(({ id }) => !figure.findItem("weapon", id));
  return [...carried, ...others].map((weapon) => {
    const profiles = profilesOf(figure, weapon).map((each) => profileRow(view, each));
    return {
      ...weapon,
      label: weaponName(weapon),
      stowed: !usable.some(({ id }) => id === weapon.id),
      profiles,
      only: profiles.length === 1 && profiles[0],
    };
  });
}

export const armourRows = ({ figure }: View) =>
  figure.items("armour").map((item) => ({ ...gearView(item), tags: armourTags(item.state) }));
