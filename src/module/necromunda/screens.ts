import type { NecromundaRules } from "../../rules/necromunda";
import type { Screens } from "../windows";
import { combatPrompts } from "./combat-prompts";
import { encounter } from "./encounter";
import { items } from "./items";
import { psychicPrompts } from "./psychic-prompts";
import { sheet } from "./sheet";
import { tablePrompts } from "./table-prompts";

export const screens: Screens<NecromundaRules> = {
  partials: ["necromunda/turn", "necromunda/sighting", "necromunda/perils"],
  sheet,
  items,
  actions: { ...psychicPrompts, ...combatPrompts, ...tablePrompts },
  stages: { ...psychicPrompts, ...combatPrompts, ...tablePrompts },
  encounter,
};
