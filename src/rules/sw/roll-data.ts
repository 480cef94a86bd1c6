import { ofKind, type Item } from "../core";
import { ATTRIBUTES, bonusOf } from "./charts";
import { armourFrom } from "./combat/armour";
import { ownBonus } from "./combat/arms";
import type { State } from "./figure";
import type { Settings, Sw } from "./game";
import { focusOf, focusScores, fuelOf, saveOf } from "./stats";

export function rollData(state: State, settings: Settings, items: () => readonly Item<Sw>[]): Record<string, number> {
  const { bonusTable } = settings;
  const attributes = ATTRIBUTES.flatMap((name) => {
    const [short, { value, max }] = [name.slice(0, 3), state[name]];
    return [
      [name, value] as const,
      [short, value] as const,
      [`${short}Bonus`, max && bonusOf(value, bonusTable)] as const,
    ];
  });
  return {
    ...Object.fromEntries(attributes),
    hp: state.hitPoints.value,
    hitPoints: state.hitPoints.value,
    ac: armourFrom(state, ofKind(items(), "armour"), settings),
    save: saveOf(state, settings),
    toHit: ownBonus(state, settings),
    fuelLeft: fuelOf(state),
    focusBonus: focusOf(focusScores(state), bonusTable),
  };
}
