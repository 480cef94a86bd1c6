import { mention, phrase } from "../../core";
import { action, type NetEpicTable, type Unit } from "../game";
import { sayOrkDice } from "../lines";
import { standingOnMap } from "../powers/areas";
import { cast } from "../powers/cast";
import type { Casting } from "../powers/casting";
import { gearBonuses, orkDice, spendDice, startingBacklash, unusedDice } from "../stats";
import { possibleTargets, suits } from "../targets";
import { declarationAiming } from "./aiming";
import { checkDeclaration } from "./checks";
import { declarationShape, diceDealt, POINT } from "./input";

function sayDeclared(table: NetEpicTable, caster: Unit, castings: readonly Casting[]): void {
  if (orkDice(caster.state)) sayOrkDice(table, caster);
  table.say("netepic.card.declares", {
    who: mention(caster),
    powers: castings.map(({ name, dice }) => phrase("netepic.card.dealt", { power: name, count: dice })),
  });
  const count = caster.state.dice.value;
  if (castings.some(({ anyDispel }) => anyDispel)) table.say("netepic.card.anyDispel", {}, { tone: "quiet" });
  if (count) table.say("netepic.card.keeps", { count }, { tone: "quiet", only: caster.id });
}

/** Each power by itself with all the dice, at each unit that it suits and at a point. */
function singlePowers(table: NetEpicTable, caster: Unit) {
  const dice = unusedDice(caster);
  const units = possibleTargets(table, caster);
  return caster.items("power").flatMap(({ id: power, state }) => {
    const suited = units.filter((unit) => suits(state, caster, unit)).map(({ id }) => id);
    return [...suited, POINT].map((target) => ({ powers: [{ power, dice, target }] }));
  });
}

/** A psyker declares all of the turn's powers, which are then rolled in order. */
export const activate = action(
  declarationShape,
  (table, caster, declaration) => {
    const { state } = caster;
    if (state.race === "ork") state.powerPoints = declaration.powerPoints ?? state.powerPoints;
    const castings = checkDeclaration(table, caster, declaration);
    spendDice(caster, diceDealt(declaration));
    state.declared = true;
    state.backlash = startingBacklash(state, table.settings.backlash);
    sayDeclared(table, caster, castings);
    const gear = gearBonuses(caster.allItems);
    return castings.map((casting, at) => cast({ who: caster.id, casting, gear, powersLeft: castings.length - 1 - at }));
  },
  {
    variants: singlePowers,
    aiming: declarationAiming,
    targets(table, caster, { powers }) {
      const units = possibleTargets(table, caster);
      const lists = powers.flatMap(({ caught }, at): [string, Unit[]][] => {
        const target: [string, Unit[]] = [`powers.${at}.target`, units];
        return caught ? [target, [`powers.${at}.caught`, standingOnMap(table)]] : [target];
      });
      return Object.fromEntries(lists);
    },
  },
);
