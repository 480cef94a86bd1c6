import type { TorgRules } from "../../rules/torg";
import { kindOf, usesStrength } from "../../rules/torg/combat/gear";
import type { ItemScreen } from "../windows";

export const weapon: ItemScreen<TorgRules, "weapon"> = {
  template: "torg/weapon",
  context: ({ item: { state } }) => ({ shoots: kindOf(state) === "shots", usesStrength: usesStrength(state) }),
  use: ({ id }) => ({ action: "attack", input: { weapon: id } }),
};

export const armour: ItemScreen<TorgRules, "armour"> = { template: "torg/armour" };
