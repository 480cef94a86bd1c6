import { checkSight, figureId, flag, group, itemId, mention, refuse, refuseIncomplete, whole } from "../../core";
import { endTurnIfOver } from "../activation/end";
import { blows, chargeRange, chargeRoll } from "../combat/melee";
import { contactRange, gapBetween, reachOf } from "../combat/reach";
import { meleeWeapons, weaponName } from "../combat/weapons";
import { areEngaged, engage } from "../fighters/engagement";
import { action, type Fighter, type NecromundaTable } from "../game";
import { forbid, phraseOf } from "../lines";
import { isInAction } from "../stats";
import { attackTargets } from "../targets";
import { actionName, payFor, type OrdinaryAction } from "./ordinary";

export function checkTarget(table: NecromundaTable, who: Fighter, id: string, attack: OrdinaryAction): Fighter {
  const power = actionName(attack);
  const target = id ? table.figure(id) : refuseIncomplete("necromunda.no.target", { power });
  if (target === who) refuse("necromunda.no.notSelf", { who: mention(who), power });
  if (!isInAction(target.state)) forbid(table, "targetOut", target);
  return target;
}

export const withEach = (weapons: readonly { id: string }[]) => weapons.map(({ id }) => ({ weapon: id }));

/** The gap that an attack crosses. One that the GM allows from too far is in base contact. */
function gapToStrike(table: NecromundaTable, who: Fighter, target: Fighter, reach: number, atReach: boolean): number {
  if (areEngaged(who, target)) return 0;
  const gap = gapBetween(table, who, target) ?? (atReach ? reach : 0);
  if (gap <= reach) return gap;
  forbid(table, "outOfReach", target, { distance: table.distance(who, target) ?? gap });
  return 0;
}

export const fight = action(
  group({
    weapon: itemId("weapon"),
    target: figureId(),
    hitModifier: whole(-10, 10),
    /** Counts only for a Versatile weapon, where the distance can't be measured. */
    atReach: flag(),
  }),
  (table, who, input) => {
    const weapon = meleeWeapons(who).find(({ id }) => id === input.weapon) ?? refuse("necromunda.no.closeWeapon");
    payFor(table, who, "fight");
    const target = checkTarget(table, who, input.target, "fight");
    table.title = phraseOf("title.fight", { weapon: weaponName(weapon) });
    const gap = gapToStrike(table, who, target, reachOf(weapon.profile), input.atReach);
    if (gap) checkSight(table, who, target);
    else engage(who, target);
    return [
      blows({ who: who.id, target: target.id, weapon: weapon.id, modifier: input.hitModifier, gap }),
      endTurnIfOver({ who: who.id }),
    ];
  },
  {
    variants: (_, who) => withEach(meleeWeapons(who)),
    targets: (table, who) => ({ target: attackTargets(table, who) }),
    aiming(table, who, { weapon }) {
      const profile = meleeWeapons(who).find(({ id }) => id === weapon)?.profile;
      return [{ range: Math.max(profile ? reachOf(profile) : 0, contactRange(table)), needsSight: true }];
    },
  },
);

export const charge = action(
  group({ target: figureId() }),
  (table, who, input) => {
    payFor(table, who, "charge");
    const target = checkTarget(table, who, input.target, "charge");
    return [chargeRoll({ who: who.id, target: target.id }), endTurnIfOver({ who: who.id })];
  },
  {
    targets: (table, who) => ({ target: attackTargets(table, who) }),
    aiming: (_, who) => [{ range: chargeRange(who, 6) }],
  },
);
