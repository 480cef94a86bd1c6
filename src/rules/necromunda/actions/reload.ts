import { group, itemId, refuse, text } from "../../core";
import { endTurnIfOver } from "../activation/end";
import { ammoCheck, passCheck, reloadable, reloadObjection } from "../combat/ammo";
import { carriedProfiles, findProfile, gunInput } from "../combat/weapons";
import { action } from "../game";
import { forbid } from "../lines";
import { payFor } from "./ordinary";

export const reload = action(
  group({
    weapon: itemId("weapon"),
    /** With none, it is the first that needs it and can be. */
    profile: text(),
  }),
  (table, who, input) => {
    const { id, name } = who.item("weapon", input.weapon);
    const profiles = carriedProfiles(who, id);
    const empty = profiles.filter((each) => reloadObjection(who, each) !== "loaded");
    const gun = input.profile
      ? findProfile(profiles, input.profile)
      : (empty.find((each) => !reloadObjection(who, each)) ?? empty[0]);
    if (input.profile && !gun) refuse("necromunda.no.profile", { weapon: name });
    const objection = gun && reloadObjection(who, gun);
    if (!gun || objection === "loaded") refuse("necromunda.no.loaded", { weapon: name });
    if (objection === "usedUp") refuse("necromunda.no.usedUp", { weapon: name });
    if (objection) forbid(table, objection, who, { weapon: name });
    payFor(table, who, "reload");
    const end = endTurnIfOver({ who: who.id });
    if (!gun.profile.traits.plentiful) {
      return [ammoCheck({ who: who.id, weapon: id, profileId: gun.profileId, reload: true }), end];
    }
    passCheck(table, who, gun, true);
    return [end];
  },
  { unnoticed: true, variants: (_, who) => reloadable(who).map(gunInput) },
);
