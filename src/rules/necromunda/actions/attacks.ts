import {
  checkSight,
  checkTouch,
  figureId,
  flag,
  group,
  itemId,
  mention,
  refuse,
  refuseIncomplete,
  whole,
} from "../../core";
import { endTurnIfOver } from "../activation/end";
import { chargeRange, chargeRoll } from "../combat/charge";
import { closeWeapons, secondWeapons } from "../combat/close-weapons";
import { COUP_RANGE, coupTargets, finishOff } from "../combat/coup";
import { attacks } from "../combat/melee";
import { contactRange, gapToCross, reachOf } from "../combat/reach";
import { weaponName } from "../combat/weapons";
import { engage } from "../fighters/engagement";
import { areFriends } from "../fighters/sides";
import { action, type Fighter, type NecromundaTable } from "../game";
import { forbid, phraseOf } from "../lines";
import { isInAction } from "../stats";
import { attackTargets, byName, requireRange } from "../targets";
import { actionName, payFor, type OrdinaryAction } from "./ordinary";

export function checkTarget(table: NecromundaTable, who: Fighter, id: string, attack: OrdinaryAction): Fighter {
  const power = actionName(attack);
  const target = id ? table.figure(id) : refuseIncomplete("necromunda.no.target", { power });
  if (target === who) refuse("necromunda.no.notSelf", { who: mention(who), power });
  if (!isInAction(target.state)) forbid(table, "targetOut", target);
  return target;
}

const withEach = (weapons: readonly { id: string }[]) => weapons.map(({ id }) => ({ weapon: id }));

/** The gap that an attack crosses. One that the GM allows from too far is in base contact. */
function gapToStrike(table: NecromundaTable, who: Fighter, target: Fighter, reach: number, atReach: boolean): number {
  const gap = gapToCross(table, who, target, reach, atReach);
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
    /** Empty for the first that can be paired with `weapon`. */
    second: itemId("weapon"),
    oneWeapon: flag(),
    /** These three count only where the map can't tell. */
    turning: flag(),
    fromBehind: flag(),
    cornered: flag(),
  }),
  (table, who, input) => {
    const weapon = closeWeapons(who).find(({ id }) => id === input.weapon) ?? refuse("necromunda.no.closeWeapon");
    payFor(table, who, "fight");
    const target = checkTarget(table, who, input.target, "fight");
    table.title = phraseOf("title.fight", { weapon: weaponName(weapon) });
    const gap = gapToStrike(table, who, target, reachOf(weapon.profile), input.atReach);
    const { second, oneWeapon, turning, fromBehind, cornered, hitModifier: modifier } = input;
    if (second && !oneWeapon && !secondWeapons(who, weapon, gap).some(({ id }) => id === second)) {
      refuse("necromunda.no.secondWeapon", { weapon: weaponName(weapon) });
    }
    if (gap) checkSight(table, who, target);
    else engage(who, target);
    return [
      attacks({
        who: who.id,
        target: target.id,
        weapon: weapon.id,
        second,
        oneWeapon,
        turning,
        fromBehind,
        cornered,
        modifier,
        gap,
      }),
      endTurnIfOver({ who: who.id }),
    ];
  },
  {
    variants: (_, who) => withEach(closeWeapons(who)),
    targets: (table, who) => ({ target: attackTargets(table, who) }),
    aiming(table, who, { weapon }) {
      const profile = closeWeapons(who).find(({ id }) => id === weapon)?.profile;
      return [{ range: Math.max(profile ? reachOf(profile) : 0, contactRange(table)), needsSight: true }];
    },
  },
);

export const charge = action(
  group({ target: figureId(), fromBehind: flag() }),
  (table, who, input) => {
    payFor(table, who, "charge");
    const target = checkTarget(table, who, input.target, "charge");
    return [
      chargeRoll({ who: who.id, target: target.id, fromBehind: input.fromBehind }),
      endTurnIfOver({ who: who.id }),
    ];
  },
  {
    targets: (table, who) => ({ target: attackTargets(table, who) }),
    aiming: (_, who) => [{ range: chargeRange(who, 6) }],
  },
);

export const coupDeGrace = action(
  group({ target: figureId() }),
  (table, who, input) => {
    payFor(table, who, "coupDeGrace");
    const target = checkTarget(table, who, input.target, "coupDeGrace");
    if (target.state.status !== "seriouslyInjured") forbid(table, "notHelpless", target);
    if (areFriends(table, who, target)) forbid(table, "notEnemy", target, { power: actionName("coupDeGrace") });
    requireRange(table, who, target, COUP_RANGE);
    checkTouch(table, who, target);
    finishOff(table, who, target);
    return [endTurnIfOver({ who: who.id })];
  },
  { targets: (table, who) => ({ target: byName(coupTargets(table, who)) }), aiming: () => [{ range: COUP_RANGE }] },
);
