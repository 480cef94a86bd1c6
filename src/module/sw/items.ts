import type { SwRules } from "../../rules/sw";
import { spellOf } from "../../rules/sw/charts";
import { areIdle } from "../../rules/sw/powers/spells";
import type { ItemScreen } from "../windows";
import { descendingForm } from "./gear";

export const power: ItemScreen<SwRules, "power"> = {
  template: "sw/power",
  height: 580,
  context: ({
    isGM,
    item: {
      state: { dice, spells, sustained },
    },
  }) => ({
    // What a power does to others is the referee's to change.
    locked: !isGM,
    idleDice: areIdle(dice),
    neverHeld: sustained && spells.length > 0 && spells.every((spell) => spellOf(spell).instant),
  }),
  use: ({ id }) => ({ action: "use", input: { power: id } }),
};

export const weapon: ItemScreen<SwRules, "weapon"> = {
  template: "sw/weapon",
  height: 640,
  use: ({ id }) => ({ action: "strike", input: { weapon: id } }),
};

export const armour: ItemScreen<SwRules, "armour"> = {
  template: "sw/armour",
  context: ({ item }) => ({ isBody: item.state.kind === "body" }),
  forms: ({ item, editable, edit }) => ({
    other: descendingForm(item.state.armourClass, editable, (value) => edit((state) => (state.armourClass = value))),
  }),
};
