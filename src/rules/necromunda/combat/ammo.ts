import { flag, optional, text } from "../../core";
import { hopeToReach, rollTask } from "../dice/rerolls";
import { phraseOf, say } from "../lines";

export const ammoCheck = rollTask(
  "ammoCheck",
  {
    weapon: text(),
    /** Passing it reloads the weapon. */
    reload: optional(flag()),
    /** Failing it jams a weapon that is already out of ammo. */
    jams: optional(flag()),
    rival: optional(text()),
  },
  (table, who, { weapon, reload, jams, rival }) => {
    const gun = who.findItem("weapon", weapon);
    const needs = gun?.state.profile.ammo;
    if (!gun || !needs) return;
    const { name, state } = gun;
    return hopeToReach({
      label: phraseOf("roll.ammo", { weapon: name, needs }),
      needs,
      rival,
      apply(passed) {
        table.report({ type: "ammoChecked", figure: who.id, passed, reloading: !!reload });
        if (passed) {
          if (reload) state.outOfAmmo = false;
          return say(table, "ammoHolds", who, { weapon: name }, "good");
        }
        if (jams && state.outOfAmmo) state.jammed = true;
        state.outOfAmmo = true;
        say(table, state.jammed ? "jammed" : "outOfAmmo", who, { weapon: name }, "bad");
      },
    });
  },
);
